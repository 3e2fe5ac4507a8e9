package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Records which probes an evaluation depends on, in order, with their answers. Recordings nest, and
 * an outer one takes in what the inner ones saw.
 */
final class Trail {
  private static final int MOST_PROBES = 1 << 16;
  private static final int WINDOW = (1 << 10) - 1;
  private static final int BLOCK = 8;
  private static final int LONGEST = 128;

  /** The result of a recording that does not tell all that was read. */
  static final int[] SPOILT = new int[0];

  boolean on;

  /** Simple operations so far, roughly. */
  long work;

  Probe[] probes;
  private int probeCount;

  /** For each variable, the next index in its block; indexes are handed out in blocks. */
  private final int[] nextIndex;

  private final int variables;

  /** Pairs of a probe's index and its answer. A recording holds each probe once. */
  private int[] log = new int[256];

  /**
   * Pairs of a variable's value and a probe's answer for it. No two probes have the same place for
   * one value, and those of one variable lie side by side.
   */
  private final int[] answers = new int[2 * MOST_PROBES];

  private int size;
  private int start;
  private boolean spoilt;

  Trail(int variables) {
    this.variables = variables;
    probes = new Probe[2 * variables + 16];
    for (; probeCount < 2 * variables; probeCount++) {
      Probe.Kind kind = probeCount < variables ? Probe.Kind.CURRENT : Probe.Kind.NEXT;
      probes[probeCount] = new Probe(probeCount, kind, probeCount % variables, null, kind);
    }
    probeCount = (probeCount / BLOCK + 1) * BLOCK;
    nextIndex = new int[variables];
  }

  Probe variable(int index, boolean primed) {
    return probes[primed ? variables + index : index];
  }

  /**
   * The probe that asks more about the whole. If there is none, the whole is noted instead.
   *
   * @param parent null if the whole has been noted already
   */
  @Nullable Probe narrow(Frame f, @Nullable Probe parent, Probe.Kind kind, Object operand) {
    if (parent == null) {
      return null;
    }
    boolean plain = !(operand instanceof Value value) || value.isPlain();
    Probe child = plain ? parent.children.get(operand) : null;
    if (child == null && plain && probeCount < MOST_PROBES) {
      Object key = operand instanceof Value value ? f.pool.intern(value) : operand;
      child = new Probe(newIndex(parent.variable), kind, parent.variable, parent, key);
      probes[child.index] = child;
      parent.children.put(key, child);
    }
    if (child == null || child.kind != kind) {
      note(f, parent);
      return null;
    }
    return child;
  }

  private int newIndex(int variable) {
    if (nextIndex[variable] % BLOCK == 0) {
      nextIndex[variable] = probeCount;
      probeCount += BLOCK;
      if (probeCount > probes.length) {
        probes = Arrays.copyOf(probes, 2 * probeCount);
      }
    }
    return nextIndex[variable]++;
  }

  /** The answer of a probe, given with its {@link Probe#source}. */
  int ask(Frame f, int probe, int source) {
    return about(f, probe, source < 0 ? f.next[~source] : f.current[source]);
  }

  /** The answer of a probe when its variable has the given value. */
  int about(Frame f, int probe, int root) {
    if (probe < 2 * variables) {
      return root;
    }
    int at = 2 * (((root & WINDOW) * 0x9e38 + probe) & (MOST_PROBES - 1));
    return answers[at] == root ? answers[at + 1] : learn(f, probe, root, at);
  }

  private int learn(Frame f, int probe, int root, int at) {
    int answer = probes[probe].answer(f, root);
    answers[at] = root;
    answers[at + 1] = answer;
    return answer;
  }

  void note(Frame f, @Nullable Probe probe) {
    if (probe != null) {
      note(probe, probe.ask(f));
    }
  }

  void note(Probe probe, int answer) {
    work++;
    if (has(probe) || has(probe.parent)) {
      return;
    }
    if (size - start == 2 * LONGEST) {
      spoilt = true;
      return;
    }
    if (size == log.length) {
      log = Arrays.copyOf(log, 2 * size);
    }
    probe.position = size;
    log[size++] = probe.index;
    log[size++] = answer;
  }

  private boolean has(Probe probe) {
    return probe.position >= start && probe.position < size && log[probe.position] == probe.index;
  }

  /** Notes whole variables, for an evaluation whose own reads cannot be followed. */
  void note(Frame f, Reads reads) {
    for (int variable : Reads.indexes(reads.current())) {
      note(f, variable(variable, false));
    }
    for (int variable : Reads.indexes(reads.next())) {
      note(f, variable(variable, true));
    }
  }

  void noteAll(int[] recording) {
    spoilt |= recording == SPOILT;
    for (int i = 0; i < recording.length; i += 2) {
      note(probes[recording[i]], recording[i + 1]);
    }
  }

  void spoil() {
    spoilt |= on;
  }

  /** Starts a recording; the result is for {@link #close}, which must follow. */
  int open() {
    int outer = start << 2 | (spoilt ? 2 : 0) | (on ? 1 : 0);
    start = size;
    spoilt = false;
    on = true;
    return outer;
  }

  /** Ends a recording, and returns its pairs of a probe's index and an answer. */
  int[] close(int outer) {
    int[] recording = spoilt ? SPOILT : Arrays.copyOfRange(log, start, size);
    size = start;
    start = outer >>> 2;
    spoilt = (outer & 2) != 0;
    on = (outer & 1) != 0;
    if (on) {
      // The inner recording has moved the marks of probes that this one holds too.
      for (int at = start; at < size; at += 2) {
        probes[log[at]].position = at;
      }
      long done = work;
      noteAll(recording);
      work = done;
    }
    return recording;
  }
}
