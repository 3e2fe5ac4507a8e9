package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Value;
import java.util.Arrays;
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

  private static final int FIRST_TRIAL = 1 << 12;
  private static final int MOST_WORDS = 1 << 19;

  // A fork is a probe's index, its source, a mask, a count, and then pairs of an answer and a link,
  // by open addressing. A link is a positive leaf, the complement of a fork's place, or zero.
  private static final int SOURCE = 1;
  private static final int MASK = 2;
  private static final int COUNT = 3;
  private static final int HEADER = 4;

  /** In place of a probe's index: the fork is on the next cell. */
  private static final int CELL = -1;

  private final Cell[] cells;
  private final int overhead;

  /** Word zero links to the root. */
  private int[] words = new int[1];

  private int used = 1;
  private int trial = FIRST_TRIAL;
  private int asleep;
  private int naps;

  // The accounts since the last review, in units of one probe.
  private long visits;
  private long misses;
  private long steps;
  private long work;

  /** The overhead is the work of one evaluation that the trail does not see. */
  Decisions(List<Cell> cells, int overhead) {
    this.cells = cells.toArray(new Cell[0]);
    this.overhead = overhead;
  }

  boolean isEmpty() {
    return used == 1;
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
    int[] tree = words;
    Trail trail = f.trail;
    int link = tree[0];
    for (Cell cell : cells) {
      Value value = cell.value;
      if (value == null || !value.isPlain()) {
        return BYPASS;
      }
      if (link < 0) {
        link = tree[slot(tree, ~link, f.pool.id(value)) + 1];
      }
    }
    while (link < 0) {
      int probe = tree[~link];
      int answer = trail.ask(f, probe, tree[~link + SOURCE]);
      if (trail.on) {
        trail.note(trail.probes[probe], answer);
      }
      link = tree[slot(tree, ~link, answer) + 1];
    }
    if (trail.on) {
      trail.work += 1 + cells.length;
    }
    visits++;
    return link;
  }

  /** Where a fork has the answer, or else a free pair. */
  private static int slot(int[] tree, int fork, int answer) {
    int mask = tree[fork + MASK];
    for (int i = answer; ; i++) {
      int at = fork + HEADER + 2 * (i & mask);
      if (tree[at] == answer || tree[at + 1] == 0) {
        return at;
      }
    }
  }

  /**
   * Accounts for an evaluation after {@link #UNKNOWN}.
   *
   * @return whether to {@link #learn} its result
   */
  boolean wants(Frame f, int[] recording, long spent) {
    misses++;
    steps += recording == Trail.SPOILT ? 32 : cells.length + recording.length / 2;
    work += spent;
    boolean full = used > MOST_WORDS || (f.cacheBudget < 0 && used > FIRST_TRIAL);
    if (full || used > trial || misses > trial / 4) {
      boolean pays = pays();
      if (!pays) {
        asleep = (int) Math.min(1 << 30, (8L * trial) << Math.min(naps++, 20));
      }
      trial = Math.min((pays ? 2 : 4) * trial, MOST_WORDS);
      if (full || !pays) {
        clear(f);
        return false;
      }
    }
    return recording != Trail.SPOILT;
  }

  private boolean pays() {
    double path = (double) steps / misses;
    double evaluation = overhead + (double) work / misses;
    // A larger tree is further from the processor.
    double lookUp = used < 1 << 12 ? path : used < 1 << 15 ? 1.5 * path : 2 + 3 * path;
    boolean pays = (visits - misses) * (evaluation - lookUp) > misses * (6 + lookUp + 2 * path);
    visits = 0;
    misses = 0;
    steps = 0;
    work = 0;
    return pays;
  }

  /** The leaf is positive. */
  void learn(Frame f, int[] recording, int leaf) {
    int from = 0;
    for (int i = -cells.length; i < recording.length / 2; i++) {
      int probe = i < 0 ? CELL : recording[2 * i];
      int answer =
          i < 0 ? f.pool.id(requireNonNull(cells[cells.length + i].value)) : recording[2 * i + 1];
      if (words[from] == 0) {
        int fork = newFork(f, probe, 2);
        words[from] = ~fork;
      } else if (words[from] > 0 || words[~words[from]] != probe) {
        // The probes came in another order than before, so the two paths cannot share a tree.
        clear(f);
        return;
      }
      from = edge(f, from, answer) + 1;
    }
    words[from] = leaf;
  }

  /** The pair for the answer in the fork that is linked from there. */
  private int edge(Frame f, int from, int answer) {
    int fork = ~words[from];
    int at = slot(words, fork, answer);
    if (words[at + 1] != 0) {
      return at;
    }
    int count = ++words[fork + COUNT];
    int size = words[fork + MASK] + 1;
    // An answer that is not in its first slot costs a mispredicted branch at each look-up.
    boolean displaced = at != fork + HEADER + 2 * (answer & (size - 1));
    if (4 * count > 3 * size || (displaced && size < (count < 16 ? 4 : 2) * count)) {
      int wider = newFork(f, words[fork], 2 * size);
      for (int old = fork + HEADER; old < fork + HEADER + 2 * size; old += 2) {
        if (words[old + 1] != 0) {
          System.arraycopy(words, old, words, slot(words, wider, words[old]), 2);
        }
      }
      words[wider + COUNT] = count;
      words[from] = ~wider;
      at = slot(words, wider, answer);
    }
    words[at] = answer;
    return at;
  }

  private int newFork(Frame f, int probe, int size) {
    int fork = used;
    used += HEADER + 2 * size;
    if (used > words.length) {
      f.cacheBudget -= used + used / 2 - words.length;
      words = Arrays.copyOf(words, used + used / 2);
    }
    words[fork] = probe;
    words[fork + SOURCE] = probe == CELL ? 0 : f.trail.probes[probe].source();
    words[fork + MASK] = size - 1;
    return fork;
  }

  private void clear(Frame f) {
    f.cacheBudget += words.length - 1;
    words = new int[1];
    used = 1;
  }
}
