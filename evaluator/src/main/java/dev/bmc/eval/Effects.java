package dev.bmc.eval;

import dev.bmc.frontend.ir.Variable;
import java.util.Arrays;
import java.util.List;

/**
 * What actions do, apart from the state that they do it to: a successor is the current state with a
 * few variables set or edited. It lets an action be replayed in every state that it cannot tell
 * from the one where it was recorded.
 */
final class Effects {
  /** In place of an edit's key: the variable is set to the part. */
  static final int SET = 0;

  private static final int LONGEST = 1 << 11;
  private static final int HEADER = 3;
  private static final int[] UNCHANGED = {};

  /** Takes a whole successor, which is in the frame. */
  interface Output {
    boolean emit(int action, long ways);
  }

  private final Edits[] edits;

  /** While recording, how each assigned variable got its value: pairs of a key and a part. */
  private final int[][] changes;

  /**
   * For each successor: its action, its ways, the number of words that follow, and then for each
   * change a variable, a key, a part and the number of that edit.
   */
  private final int[] log = new int[LONGEST];

  private int size;

  Effects(List<Variable> variables) {
    edits = new Edits[variables.size()];
    for (Variable variable : variables) {
      edits[variable.index()] = new Edits(variable.span());
    }
    changes = new int[variables.size()][];
  }

  Edits edits(int variable) {
    return edits[variable];
  }

  void kept(int variable) {
    changes[variable] = UNCHANGED;
  }

  void changed(int variable, int... keysAndParts) {
    changes[variable] = keysAndParts;
  }

  /** Adds the successor at hand to the recording. */
  void record(Frame f, int action, long ways) {
    int length = 0;
    for (int[] change : changes) {
      length += 2 * change.length;
    }
    f.trail.work += 2 + length / 3;
    if (size + HEADER + length > LONGEST || ways > Integer.MAX_VALUE) {
      f.trail.spoil();
      return;
    }
    log[size++] = action;
    log[size++] = (int) ways;
    log[size++] = length;
    for (int variable = 0; variable < changes.length; variable++) {
      for (int i = 0; i < changes[variable].length; i += 2) {
        int key = changes[variable][i];
        int part = changes[variable][i + 1];
        log[size++] = variable;
        log[size++] = key;
        log[size++] = part;
        log[size++] = key == SET ? 0 : edits[variable].number(key, part);
      }
    }
  }

  private boolean play(Frame f, int[] effects, int from, Output output) {
    int[] next = f.next;
    boolean stop = false;
    for (int at = from + 1, end = at + effects[from]; at < end && !stop; ) {
      System.arraycopy(f.current, 0, next, 0, next.length);
      int action = effects[at];
      long ways = f.ways * effects[at + 1];
      int first = at + HEADER;
      int last = first + effects[at + 2];
      for (at = first; at < last; at += 4) {
        int variable = effects[at];
        int key = effects[at + 1];
        int part = effects[at + 2];
        next[variable] =
            key == SET
                ? part
                : edits[variable].apply(f, next[variable], key, part, effects[at + 3]);
      }
      if (f.trail.on) {
        recordAgain(f, effects, first, last, ways);
      }
      stop = output.emit(action, ways);
    }
    Arrays.fill(next, 0);
    return stop;
  }

  private void recordAgain(Frame f, int[] effects, int first, int last, long ways) {
    int length = HEADER + last - first;
    if (size + length > LONGEST || ways > Integer.MAX_VALUE) {
      f.trail.spoil();
      return;
    }
    System.arraycopy(effects, first - HEADER, log, size, length);
    log[size + 1] = (int) ways;
    size += length;
  }

  /** Remembers the effects of the rest of an action, from a point where nothing is assigned yet. */
  static final class Remembered extends Step {
    private static final int NO_SUCCESSOR = 1;
    private static final int FIRST_LEAF = 2;

    private final Step body;
    private final Output output;
    private final Decisions decisions;

    /** A leaf is a place here: a length, and then that much of the log. */
    private int[] leaves = {};

    private int used = FIRST_LEAF;

    /** The places of recent leaves by their hash, so that equal ones are shared. */
    private int[] recent = new int[8];

    /** The cells are those of all the names bound so far. */
    Remembered(Step body, List<Cell> cells, Output output) {
      this.body = body;
      this.output = output;
      this.decisions = new Decisions(cells, 3);
    }

    @Override
    boolean run(Frame f) {
      int found = decisions.find(f);
      if (found == NO_SUCCESSOR) {
        return false;
      }
      if (found > 0) {
        return f.effects.play(f, leaves, found, output);
      }
      return found == Decisions.BYPASS ? body.run(f) : learn(f);
    }

    private boolean learn(Frame f) {
      Effects effects = f.effects;
      int from = f.trail.on ? effects.size : 0;
      effects.size = from;
      long work = f.trail.work;
      int outer = f.trail.open();
      int[] recording;
      try {
        if (body.run(f)) {
          return true;
        }
      } finally {
        recording = f.trail.close(outer);
      }
      recording = ofCurrentState(f, recording);
      if (decisions.isEmpty() && used > FIRST_LEAF) {
        recent = new int[8];
        f.cacheBudget += leaves.length;
        leaves = new int[0];
        used = FIRST_LEAF;
      }
      if (decisions.wants(f, recording, f.trail.work - work)) {
        decisions.learn(f, recording, leaf(f, Arrays.copyOfRange(effects.log, from, effects.size)));
      }
      return false;
    }

    /** A part of the next state follows from the effects, and that part of the current state. */
    private static int[] ofCurrentState(Frame f, int[] recording) {
      Trail trail = f.trail;
      boolean on = trail.on;
      trail.on = false;
      int outer = trail.open();
      for (int i = 0; i < recording.length; i += 2) {
        Probe probe = trail.probes[recording[i]];
        Probe top = probe;
        while (top.parent.parent != top.parent) {
          top = top.parent;
        }
        Probe whole = trail.variable(probe.variable, false);
        if (top.parent == whole) {
          trail.note(probe, recording[i + 1]);
        } else {
          trail.note(f, top.parent == top ? whole : trail.narrow(f, whole, top.kind, top.operand));
        }
      }
      int[] result = trail.close(outer);
      trail.on = on;
      return recording == Trail.SPOILT ? recording : result;
    }

    private int leaf(Frame f, int[] effects) {
      if (effects.length == 0) {
        return NO_SUCCESSOR;
      }
      for (int at = 0; at < effects.length; at += HEADER + effects[at + 2]) {
        effects[at + 1] /= (int) f.ways;
      }
      int hash = (Arrays.hashCode(effects) * 0x9e3779b1) >>> 12;
      int place = recent[hash & (recent.length - 1)];
      if (place > 0
          && Arrays.equals(
              leaves, place + 1, place + 1 + leaves[place], effects, 0, effects.length)) {
        return place;
      }
      if (used + 1 + effects.length > leaves.length) {
        f.cacheBudget += leaves.length;
        leaves = Arrays.copyOf(leaves, 2 * (used + 1 + effects.length));
        f.cacheBudget -= leaves.length;
        recent = new int[Math.max(8, Integer.highestOneBit(leaves.length / 4))];
      }
      recent[hash & (recent.length - 1)] = used;
      leaves[used] = effects.length;
      System.arraycopy(effects, 0, leaves, used + 1, effects.length);
      used += 1 + effects.length;
      return used - 1 - effects.length;
    }
  }
}
