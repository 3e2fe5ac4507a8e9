package dev.bmc.explicit.store;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The states found so far, numbered in the order in which one worker would find them, and the set
 * of their keys. A state is its own key unless the store is keyed.
 *
 * <p>After a {@link Spill} the set has forgotten the keys so far. States that are added then are
 * provisional, until the next spill drops those that were known.
 */
public final class Store implements AutoCloseable {
  private final Layout stateLayout;
  private final Layout keyLayout;
  private final Log states = new Log();
  private final Log keys;
  private final RowSet[] shards;
  private @Nullable PageFile file;

  /** The keys of the states before this one are in no shard. */
  private int forgotten;

  /**
   * @param keyLength the number of values in a key; null unless the store is keyed
   */
  public Store(int variables, @Nullable Integer keyLength, int workers) {
    stateLayout = new Layout(variables);
    keyLayout = keyLength == null ? stateLayout : new Layout(keyLength);
    keys = keyLength == null ? states : new Log();
    shards = new RowSet[Math.max(32, 2 * Integer.highestOneBit(workers))];
    forget();
  }

  public Layout stateLayout() {
    return stateLayout;
  }

  public Layout keyLayout() {
    return keyLayout;
  }

  public Log states() {
    return states;
  }

  public Log keys() {
    return keys;
  }

  public int size() {
    return states.size();
  }

  public int shards() {
    return shards.length;
  }

  public Batch newBatch() {
    return new Batch(shards.length, keyed());
  }

  /** Marks the new states of grouped batches, within one shard. Shards may be served at once. */
  public void sift(List<Batch> batches, int shard) {
    for (int i = 0; i < batches.size(); i++) {
      batches.get(i).addTo(shards[shard], shard);
    }
  }

  /** Makes room for the new states of a sifted batch, and returns the number of the first. */
  public int reserve(Batch batch) {
    int first = size();
    int count = batch.countNew();
    states.extend(count, batch.states().width());
    if (keyed()) {
      keys.extend(count, batch.keys().width());
    }
    return first;
  }

  public void set(int state, Batch batch, int index) {
    states.set(state, batch.states(), index, batch.parent(index));
    if (keyed()) {
      keys.set(state, batch.keys(), index, batch.parent(index));
    }
  }

  public long bytes() {
    return setBytes() + states.bytes() + (keyed() ? keys.bytes() : 0);
  }

  /** What it may take soon: the shards double at about the same time. */
  public long bytesAfterGrowth() {
    return bytes() + setBytes();
  }

  public boolean hasProvisionalStates() {
    return forgotten > 0 && forgotten < size();
  }

  public Spill startSpill() {
    return new Spill();
  }

  /** Compares the keys in memory with those on disk, and then moves them there too. */
  public final class Spill {
    private static final int STRETCH = 16 * Log.PAGE;

    private final boolean[][] known = new boolean[shards.length][];

    private Spill() {
      for (int shard = 0; shard < known.length; shard++) {
        known[shard] = new boolean[shards[shard].capacity()];
      }
    }

    public int stretches() {
      return hasProvisionalStates() ? (forgotten - 1) / STRETCH + 1 : 0;
    }

    /** Stretches may be scanned at once. */
    public void scan(int stretch) {
      Log.Reader reader = keys.reader();
      int end = (int) Math.min(forgotten, (stretch + 1L) * STRETCH);
      for (int state = stretch * STRETCH; state < end; state++) {
        mark(reader.rows(state), Log.offset(state));
      }
    }

    /** Marks a key if it is in memory, and returns whether it was marked before. */
    private boolean mark(Rows rows, int index) {
      long hash = rows.hash(index);
      int shard = Batch.shard(hash, shards.length);
      int place = shards[shard].place(rows, index, (int) hash);
      if (place < 0) {
        return false;
      }
      boolean before = known[shard][place];
      known[shard][place] = true;
      return before;
    }

    /** Once every stretch is scanned. */
    public void dropKnown() {
      Log.Reader reader = keys.reader();
      int kept = hasProvisionalStates() ? forgotten : size();
      for (int state = kept; state < size(); state++) {
        if (!mark(reader.rows(state), Log.offset(state))) {
          states.copy(state, kept);
          if (keyed()) {
            keys.copy(state, kept);
          }
          kept++;
        }
      }
      states.truncate(kept);
      keys.truncate(kept);
      forget();
    }
  }

  /** Moves the states to disk, after a spill. */
  public void evict(Path directory) {
    if (file == null) {
      file = new PageFile(directory);
    }
    states.evict(file);
    keys.evict(file);
  }

  private void forget() {
    for (int shard = 0; shard < shards.length; shard++) {
      shards[shard] = new RowSet();
    }
    forgotten = size();
  }

  private long setBytes() {
    long bytes = 0;
    for (RowSet shard : shards) {
      bytes += shard.bytes();
    }
    return bytes;
  }

  private boolean keyed() {
    return keys != states;
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }
}
