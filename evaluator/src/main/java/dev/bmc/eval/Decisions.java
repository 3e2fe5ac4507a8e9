package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Value;
import java.util.List;

/**
 * A decision tree that is grown from recordings of one expression or action: it branches on the
 * values of some bound names and then on probes, and its leaves are results. It learns only what
 * the evaluation really looked at, so {@code pc[1] = "a" /\ ...} mostly costs one probe.
 *
 * <p>It keeps accounts. While it costs more than it saves, it sleeps, for longer each time.
 */
final class Decisions {
  /** From {@link #find}: evaluate, and then {@link #learn}. */
  static final int UNKNOWN = 0;

  /** From {@link #find}: just evaluate. */
  static final int BYPASS = -1;

  private static final int FIRST_TRIAL = 1 << 10;
  private static final int MOST_EDGES = 1 << 16;
  private static final int[] EMPTY = new int[4];

  private final Cell[] cells;
  private final int overhead;

  /**
   * Edges by open addressing, four words each: the node left, the answer, the node reached, and
   * what is there. That is a positive leaf, or the complement of a probe's index.
   */
  private int[] table = EMPTY;

  private int root;
  private int edges;
  private int trial = FIRST_TRIAL;
  private int asleep;
  private int naps;

  // The accounts since the last review, in units of one simple operation.
  private long hits;
  private long misses;
  private long steps;
  private long work;

  /** The overhead is the work of one evaluation that the trail does not see. */
  Decisions(List<Cell> cells, int overhead) {
    this.cells = cells.toArray(new Cell[0]);
    this.overhead = overhead;
  }

  boolean isEmpty() {
    return edges == 0 && root == 0;
  }

  /** A leaf, {@link #UNKNOWN} or {@link #BYPASS}. */
  int find(Frame f) {
    if (asleep > 0) {
      asleep--;
      return BYPASS;
    }
    return walk(f);
  }

  private int walk(Frame f) {
    int[] words = table;
    Trail trail = f.trail;
    int node = 0;
    int there = root;
    for (Cell cell : cells) {
      Value value = cell.value;
      if (value == null || !value.isPlain()) {
        return BYPASS;
      }
      if (node >= 0) {
        int at = slot(words, node, f.pool.id(value));
        there = words[at + 3];
        node = there == 0 ? -1 : words[at + 2];
      }
    }
    while (there < 0) {
      Probe probe = trail.probes[~there];
      int answer = probe.ask(f);
      if (trail.on) {
        trail.note(probe, answer);
      }
      int at = slot(words, node, answer);
      node = words[at + 2];
      there = words[at + 3];
    }
    hits++;
    return there;
  }

  /** Where the edge is, or else a free slot. */
  private static int slot(int[] words, int node, int answer) {
    int mask = words.length - 4;
    int at = (((node * 0x2c1b3c6d + answer) * 0x9e3779b1) >>> 10) & mask;
    while (((words[at] ^ node) | (words[at + 1] ^ answer)) != 0 && words[at + 3] != 0) {
      at = (at + 4) & mask;
    }
    return at;
  }

  /**
   * Accounts for an evaluation after {@link #UNKNOWN}, and makes room for its result.
   *
   * @return whether to {@link #learn} it
   */
  boolean wants(Frame f, int[] recording, long spent) {
    int length = cells.length + recording.length / 2;
    hits--;
    misses++;
    steps += recording == Trail.SPOILT ? 32 : length;
    work += spent;
    int words = table.length;
    while (8 * (edges + length) > words) {
      words = Math.max(32, 2 * words);
    }
    boolean full = words > 8 * MOST_EDGES || words - table.length > f.cacheBudget;
    boolean due = full || (words > table.length && edges >= trial) || misses > 2L * trial + edges;
    if (due && !pays()) {
      clear(f);
      asleep = (int) Math.min(1 << 30, (32L * trial) << Math.min(naps++, 20));
      trial = Math.min(4 * trial, MOST_EDGES);
      return false;
    }
    if (full) {
      clear(f);
      return false;
    }
    if (words > table.length) {
      resize(f, words);
    }
    return recording != Trail.SPOILT;
  }

  private boolean pays() {
    double path = (double) steps / misses;
    double evaluation = overhead + (double) work / misses;
    double lookUp = path + (edges < 1 << 12 ? 0 : edges < 1 << 14 ? 3 : 8);
    boolean pays = hits * (evaluation - lookUp) > misses * (4 + 2 * lookUp + path);
    hits = 0;
    misses = 0;
    steps = 0;
    work = 0;
    return pays;
  }

  /** The leaf is positive. */
  void learn(Frame f, int[] recording, int leaf) {
    int length = cells.length + recording.length / 2;
    int node = 0;
    if (cells.length == 0) {
      int first = length == 0 ? leaf : ~recording[0];
      if (root != 0 && root != first) {
        clear(f);
        return;
      }
      root = first;
    }
    for (int i = 0; i < length; i++) {
      int pair = 2 * (i - cells.length);
      int answer = pair < 0 ? f.pool.id(requireNonNull(cells[i].value)) : recording[pair + 1];
      int there = i == length - 1 ? leaf : pair < -2 ? 1 : ~recording[pair + 2];
      int at = slot(table, node, answer);
      if (table[at + 3] == 0) {
        table[at] = node;
        table[at + 1] = answer;
        table[at + 2] = ++edges;
        table[at + 3] = there;
      } else if (table[at + 3] != there) {
        // The probes came in another order than before, so the two paths cannot share a tree.
        clear(f);
        return;
      }
      node = table[at + 2];
    }
  }

  private void clear(Frame f) {
    f.cacheBudget += table.length - EMPTY.length;
    table = EMPTY;
    root = 0;
    edges = 0;
  }

  private void resize(Frame f, int words) {
    int[] old = table;
    f.cacheBudget -= words - old.length;
    table = new int[words];
    for (int at = 0; at < old.length; at += 4) {
      if (old[at + 3] != 0) {
        System.arraycopy(old, at, table, slot(table, old[at], old[at + 1]), 4);
      }
    }
  }
}
