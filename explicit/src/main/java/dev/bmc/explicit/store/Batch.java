package dev.bmc.explicit.store;

import java.util.Arrays;

/**
 * The successors of a run of consecutive states, in the order in which they were generated, and
 * their keys grouped by shard. Different threads may serve different shards at once.
 */
public final class Batch {
  private final Rows states = new Rows();
  private final Rows keys;
  private final Rows grouped = new Rows();
  private final int[] shardEnds;
  private final int[] addedByShard;
  private int[] parents = new int[16];
  private int[] actions = new int[16];
  private long[] hashes = {};
  private int[] places = {};
  private int[] groupedHashes = {};
  private boolean[] added = {};

  /**
   * @param keyed whether states have keys other than themselves
   */
  public Batch(int shards, boolean keyed) {
    keys = keyed ? new Rows() : states;
    shardEnds = new int[shards];
    addedByShard = new int[shards];
  }

  public Rows states() {
    return states;
  }

  public Rows keys() {
    return keys;
  }

  public int size() {
    return states.size();
  }

  public void clear() {
    states.resize(0);
    keys.resize(0);
  }

  /** Says where the state that was appended last came from. */
  public void link(int parent, int action) {
    if (size() > parents.length) {
      parents = Arrays.copyOf(parents, 2 * parents.length);
      actions = Arrays.copyOf(actions, parents.length);
    }
    parents[size() - 1] = parent;
    actions[size() - 1] = action;
  }

  public int parent(int index) {
    return parents[index];
  }

  public int action(int index) {
    return actions[index];
  }

  /** A stable counting sort of the keys by shard. */
  public void group() {
    int size = size();
    if (places.length < size) {
      hashes = new long[parents.length];
      places = new int[parents.length];
      groupedHashes = new int[parents.length];
      added = new boolean[parents.length];
    }
    Arrays.fill(shardEnds, 0);
    for (int i = 0; i < size; i++) {
      hashes[i] = keys.hash(i);
      shardEnds[shard(hashes[i], shardEnds.length)]++;
    }
    for (int shard = 0, start = 0; shard < shardEnds.length; shard++) {
      int count = shardEnds[shard];
      shardEnds[shard] = start;
      start += count;
    }
    grouped.widen(keys.width());
    grouped.resize(size);
    for (int i = 0; i < size; i++) {
      int place = shardEnds[shard(hashes[i], shardEnds.length)]++;
      places[i] = place;
      groupedHashes[place] = (int) hashes[i];
      grouped.set(place, keys, i);
    }
  }

  /** The number of shards is a power of two. */
  static int shard(long hash, int shards) {
    return (int) (hash >>> 32) & (shards - 1);
  }

  void addTo(RowSet set, int shard) {
    int start = shard == 0 ? 0 : shardEnds[shard - 1];
    addedByShard[shard] = set.addAll(grouped, groupedHashes, start, shardEnds[shard], added);
  }

  /** Once every shard is served: whether this is the first state with its key. */
  public boolean isNew(int index) {
    return added[places[index]];
  }

  public int countNew() {
    int count = 0;
    for (int each : addedByShard) {
      count += each;
    }
    return count;
  }
}
