package dev.bmc.explicit;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.Violation;
import dev.bmc.explicit.store.Batch;
import dev.bmc.explicit.store.Cursor;
import dev.bmc.explicit.store.Log;
import dev.bmc.explicit.store.Store;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thread's part of a search: it generates successors, and stores and checks the new ones. */
final class Worker implements Machine.Sink {
  /** Past the bound, successors only show whether the graph ends there, which so many will not. */
  private static final int MAX_BEYOND_BOUND = 1 << 20;

  final Machine machine;
  final Tally tally;

  /** A constraint has kept a state or a step out. */
  boolean constrained;

  private final Search search;
  private final Plan plan;
  private final Store store;
  private final Inspector inspector;
  private final @Nullable Keys keys;
  private final Log.Reader states;
  private final Cursor parents;
  private final Cursor newcomers;
  private final boolean watchesSteps;
  private final boolean keepsSelfLoops;

  // The state that is being left, and where its successors go.
  private Chunk chunk;
  private int parent;
  private int[] state = {};
  private int level;
  private boolean anySuccessor;
  private boolean halted;

  Worker(Search search) {
    this.search = search;
    plan = search.plan;
    store = search.store;
    tally = new Tally(plan.evaluator().actions().size());
    machine =
        plan.profiles()
            ? plan.evaluator().newMachine(tally.expressions)
            : plan.evaluator().newMachine();
    inspector = new Inspector(plan, machine, search::trace);
    keys =
        plan.keyLength() == null
            ? null
            : new Keys(plan, machine, store.keyLayout(), search.cancellation);
    states = store.states().reader();
    parents = new Cursor(store.stateLayout());
    newcomers = new Cursor(store.stateLayout());
    watchesSteps = inspector.watchesSteps();
    keepsSelfLoops = plan.recordsSteps() || plan.history() != Plan.History.NONE;
    chunk = new Chunk(store.newBatch());
  }

  /** Makes the chunk the place for initial states. */
  void startInitial(Chunk target) {
    chunk = target;
    parent = Log.NO_PARENT;
    level = 0;
    halted = false;
    machine.setLevel(0);
  }

  /** Returns false if a finding ends the search. */
  boolean addInitial(int[] initial) {
    search.cancellation.run();
    try {
      machine.setLevel(1);
      if (inspector.allows(initial)) {
        append(initial, 0);
      } else {
        constrained = true;
        inspector.checkState(initial, parent);
      }
      report(initial);
    } catch (EvaluationException | UnsupportedException e) {
      fail(e, initial);
    }
    machine.setLevel(0);
    return !halted;
  }

  /** Adds a state of a checkpoint, which has been checked before. */
  void addSaved(int[] saved, int from, int steps, Chunk target) {
    chunk = target;
    parent = from;
    level = steps;
    machine.setLevel(steps + 1);
    append(saved, 0);
  }

  /** Leaves the states of a chunk, which are {@code steps} deep. Returns false at a finding. */
  boolean expand(Chunk target, int steps) {
    chunk = target;
    level = steps + 1;
    halted = false;
    machine.setLevel(level);
    boolean deadlocks = plan.model().properties().deadlock() && !search.atBound();
    boolean mayHalt = !(search.atBound() && plan.recordsSteps());
    long before = machine.generated();
    for (parent = target.from; parent < target.to; parent++) {
      if (!halted || !mayHalt) {
        halted = false;
        leave(deadlocks);
      }
      target.generated[parent - target.from + 1] = machine.generated() - before;
    }
    target.successors.group();
    return !halted || !mayHalt;
  }

  private void leave(boolean deadlocks) {
    search.cancellation.run();
    state = states.read(parent, parents);
    anySuccessor = false;
    try {
      if (plan.profiles()) {
        profileSuccessors();
      } else {
        machine.successors(state, this);
      }
      if (deadlocks && !anySuccessor) {
        inspector.violations.add(Violation.deadlock());
        report(null);
      }
    } catch (EvaluationException | UnsupportedException e) {
      fail(e, null);
    }
  }

  private void profileSuccessors() {
    for (int action = 0; action < tally.nanos.length && !halted; action++) {
      long before = machine.generated();
      long start = System.nanoTime();
      machine.successors(action, state, this);
      tally.nanos[action] += System.nanoTime() - start;
      tally.generated[action] += machine.generated() - before;
    }
  }

  @Override
  public boolean accept(int[] next) {
    anySuccessor = true;
    int action = machine.action();
    tally.fired[action] = true;
    if (watchesSteps || keys != null) {
      inspect(next, action);
    } else if (keepsSelfLoops || !Arrays.equals(state, next)) {
      append(next, action);
    }
    if (chunk.successors.size() > MAX_BEYOND_BOUND) {
      search.cancellation.run();
      if (search.atBound() && !plan.recordsSteps()) {
        fail(new UnsupportedException(null, "too many successors"), null);
      }
    }
    return !halted || (search.atBound() && plan.recordsSteps());
  }

  /** As in TLC, a step that a constraint keeps out is still checked, and so is its state. */
  private void inspect(int[] next, int action) {
    try {
      if (inspector.allows(state, next, level)) {
        append(next, action);
      } else {
        constrained = true;
        inspector.checkState(next, parent);
      }
      machine.setLevel(level);
      inspector.checkStep(state, next);
      report(next);
    } catch (EvaluationException | UnsupportedException e) {
      machine.setLevel(level);
      fail(e, next);
    }
  }

  private void append(int[] next, int action) {
    Batch batch = chunk.successors;
    if (keys != null) {
      keys.append(next, parent, level, batch.keys());
    }
    parents.append(next, batch.states());
    batch.link(parent, action);
  }

  /** Stores the new successors of a sifted chunk, which are {@code steps} deep, and checks them. */
  void admit(Chunk sifted, int steps, boolean check) {
    Batch batch = sifted.successors;
    boolean checking = check && inspector.watchesStates();
    boolean profiling = plan.profiles() && check && steps > 0;
    machine.setLevel(steps + 1);
    for (int i = 0, number = sifted.firstNew; i < batch.size(); i++) {
      if (batch.isNew(i)) {
        store.set(number++, batch, i);
        if (profiling) {
          tally.distinct[batch.action(i)]++;
        }
        checking = checking && check(sifted, i);
      }
    }
  }

  private boolean check(Chunk sifted, int index) {
    search.cancellation.run();
    int[] found = newcomers.read(sifted.successors.states(), index);
    int from = sifted.successors.parent(index);
    try {
      inspector.checkState(found, from);
      return inspector.violations.isEmpty() || report(sifted, from, 2 * index + 1, found);
    } catch (EvaluationException | UnsupportedException e) {
      fail(e, sifted, from, 2 * index + 1, found);
      return false;
    }
  }

  /** The first of some states that has no successor, or of which that cannot be decided. */
  @Nullable Finding firstDeadlock(int from, int to, int steps) {
    machine.setLevel(steps + 1);
    for (int number = from; number < to; number++) {
      search.cancellation.run();
      try {
        if (!machine.successors(states.read(number, parents), next -> false)) {
          return new Finding(number, 0, null, Violation.deadlock(), null);
        }
      } catch (EvaluationException e) {
        // It belongs to the next step, and makes this state no deadlock.
      } catch (UnsupportedException e) {
        search.cancellation.run();
        return new Finding(number, 0, null, null, e.diagnostic());
      }
    }
    return null;
  }

  /** A finding on a step ranks after one on the state that it has just appended. */
  private void report(int @Nullable [] successor) {
    if (!inspector.violations.isEmpty()) {
      halted |= !report(chunk, parent, 2 * chunk.successors.size(), successor);
    }
  }

  /** Returns whether the search goes on. */
  private boolean report(Chunk target, int from, int rank, int @Nullable [] successor) {
    for (Violation violation : inspector.violations) {
      target.add(new Finding(from, rank, copy(successor), violation, null));
    }
    inspector.violations.clear();
    return plan.continues();
  }

  void fail(RuntimeException cause, int @Nullable [] successor) {
    fail(cause, chunk, parent, 2 * chunk.successors.size(), successor);
    halted = true;
  }

  private void fail(
      RuntimeException cause, Chunk target, int from, int rank, int @Nullable [] successor) {
    // The evaluator answers an interrupt with a refusal, which must not pass for a finding.
    search.cancellation.run();
    report(target, from, rank, successor);
    Violation violation = cause instanceof EvaluationException e ? e.violation() : null;
    Diagnostic refusal = cause instanceof UnsupportedException e ? e.diagnostic() : null;
    target.add(new Finding(from, rank, copy(successor), violation, refusal));
  }

  private static int @Nullable [] copy(int @Nullable [] state) {
    return state == null ? null : state.clone();
  }
}
