package dev.bmc.explicit;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.explicit.store.Cursor;
import dev.bmc.explicit.store.Log;
import dev.bmc.explicit.store.Store;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A breadth-first search, level by level, that checks the safety properties. */
final class Search implements AutoCloseable {
  private static final long PROGRESS_NANOS = 100_000_000;

  final Plan plan;
  final Store store;
  final Levels levels = new Levels();
  final Steps steps = new Steps();
  final List<Counterexample> counterexamples = new ArrayList<>();
  final Cancellation cancellation = new Cancellation();

  /** Why evaluation was refused. */
  @Nullable Diagnostic refusal;

  boolean complete;
  boolean shortest = true;

  final Waves waves;
  final @Nullable Checkpointer checkpointer;
  private final @Nullable Worker[] workers;
  private final Set<String> reported = new HashSet<>();
  private long lastProgress = System.nanoTime();
  private boolean atBound;
  private boolean ended;

  // Where the last whole wave left off: the states found, those of them left, their successors.
  private int found;
  private int expanded;
  private long generated;

  Search(Plan plan) {
    this.plan = plan;
    store = new Store(plan.model().variables().size(), plan.keyLength(), plan.workers());
    workers = new Worker[plan.workers()];
    waves = new Waves(this);
    Storage.Checkpoints checkpoints = plan.options().storage().checkpoints();
    checkpointer = checkpoints == null ? null : new Checkpointer(this, checkpoints);
  }

  /**
   * @throws CancellationException when the calling thread is interrupted
   */
  void run() {
    if (checkpointer == null) {
      addInitialStates();
    } else {
      checkpointer.start();
    }
    Integer bound = plan.options().length();
    while (!ended && expanded < found) {
      int depth = levels.finished() - 1;
      if (bound != null && depth == bound) {
        finishAtBound(depth);
        return;
      }
      expandLevel(depth);
    }
    complete = !ended;
  }

  void addInitialStates() {
    Worker worker = worker(0);
    long before = worker.machine.generated();
    waves.startFilling(0);
    Machine.Sink sink =
        new Machine.Sink() {
          @Override
          public boolean accept(int[] state) {
            generated = worker.machine.generated() - before;
            return makeRoomForInitial(worker) && worker.addInitial(state);
          }
        };
    try {
      makeRoomForInitial(worker);
      worker.machine.initialStates(sink);
    } catch (EvaluationException | UnsupportedException e) {
      cancellation.run();
      worker.fail(e, null);
    }
    generated = worker.machine.generated() - before;
    if (!ended) {
      absorbInitialStates();
    }
    finishLevel();
  }

  private boolean makeRoomForInitial(Worker worker) {
    Chunk chunk = waves.chunkToFill();
    if (chunk == null) {
      absorbInitialStates();
      waves.startFilling(0);
      return !ended && makeRoomForInitial(worker);
    }
    worker.startInitial(chunk);
    return true;
  }

  private void absorbInitialStates() {
    waves.finishFilling(true);
    Finding last = reportUpToLast(waves.findings());
    if (last != null) {
      end(last);
      // How far the initial predicate had run ahead depends on the size of a wave.
      found += waves.newBefore(last);
      generated = found;
    } else {
      commit();
    }
  }

  private void expandLevel(int depth) {
    int levelEnd = levels.end(depth);
    while (expanded < levelEnd) {
      int waveEnd = waves.advance(expanded, levelEnd, depth);
      Finding last = reportUpToLast(waves.findings());
      if (last != null) {
        endWithin(depth, last);
        return;
      }
      generated += waves.generatedThrough(waveEnd - 1);
      expanded = waveEnd;
      commit();
      if (checkpointer != null) {
        checkpointer.saveIfDue();
      }
    }
    finishLevel();
  }

  /** The counts are those of a search that stops once it has left the finding's state. */
  private void endWithin(int depth, Finding finding) {
    ended = true;
    generated += waves.generatedThrough(finding.parent());
    expanded = finding.parent() + 1;
    settle();
    Log.Reader states = store.states().reader();
    while (found > levels.end(depth) && states.parent(found - 1) > finding.parent()) {
      found--;
    }
    // A deadlock later in this level is one step shallower than anything else met on leaving it.
    Finding deadlock = finding.isDeadlock() ? null : firstDeadlock(expanded, depth);
    shortest = deadlock == null || deadlock.isDeadlock();
    if (deadlock != null && deadlock.isDeadlock() && !reported.contains(deadlock.subject())) {
      end(deadlock);
      if (!plan.continues()) {
        return;
      }
    }
    end(finding);
  }

  /** Whatever happens on leaving the last level shows only that the graph does not end there. */
  private void finishAtBound(int depth) {
    Finding deadlock = firstDeadlock(expanded, depth);
    if (deadlock != null && reportUpToLast(List.of(deadlock)) != null) {
      end(deadlock);
      return;
    }
    atBound = true;
    waves.slowDown();
    int within = found;
    long beyond = 0;
    boolean closed = true;
    for (int next = expanded; next < within && (closed || plan.recordsSteps()); ) {
      next = waves.advance(next, within, depth);
      beyond += waves.generatedThrough(next - 1);
      if (store.hasProvisionalStates()) {
        waves.spill();
      }
      closed &= store.size() == within;
      for (Finding finding : waves.findings()) {
        closed = false;
        if (finding.refusal() != null && plan.recordsSteps()) {
          // One of the steps that are missing might close a lasso.
          end(finding);
          return;
        }
      }
    }
    if (closed) {
      generated += beyond;
      expanded = within;
      complete = true;
    }
  }

  private @Nullable Finding firstDeadlock(int from, int depth) {
    return plan.model().properties().deadlock()
        ? waves.firstDeadlock(from, levels.end(depth), depth)
        : null;
  }

  /** Reports the findings that the search goes past, and returns the one that ends it. */
  private @Nullable Finding reportUpToLast(List<Finding> findings) {
    for (Finding finding : findings) {
      if (!plan.continues() || finding.isFatal()) {
        return finding;
      }
      if (reported.add(finding.subject())) {
        report(finding);
      }
    }
    return null;
  }

  private void end(Finding finding) {
    ended = true;
    report(finding);
  }

  private void report(Finding finding) {
    if (finding.violation() == null) {
      refusal = finding.refusal();
    } else {
      List<State> states = trace(finding.parent(), finding.successor());
      int place = counterexamples.size();
      while (finding.isDeadlock()
          && place > 0
          && counterexamples.get(place - 1).states().size() > states.size()) {
        place--;
      }
      counterexamples.add(place, new Counterexample(states, finding.violation()));
    }
  }

  void finishLevel() {
    if (!ended) {
      settle();
      if (found > levels.start(levels.finished())) {
        levels.finish(found);
      }
    }
  }

  /** Accepts the states of the last wave. */
  void commit() {
    found = store.size();
    if (plan.maySpill() && store.bytesAfterGrowth() > plan.options().storage().memoryBytes()) {
      spill();
    }
    if (System.nanoTime() - lastProgress > PROGRESS_NANOS) {
      plan.options().progress().accept(counts());
      lastProgress = System.nanoTime();
    }
  }

  private void settle() {
    if (store.hasProvisionalStates()) {
      spill();
    }
    found = store.size();
  }

  private void spill() {
    waves.spill();
    found = store.size();
    store.evict(plan.options().storage().spillDirectory());
  }

  void continueFrom(int state, long generatedBefore) {
    expanded = state;
    generated = generatedBefore;
  }

  BitSet firedActions() {
    BitSet fired = new BitSet();
    for (Worker worker : startedWorkers()) {
      for (int action = 0; action < worker.tally.fired.length; action++) {
        if (worker.tally.fired[action]) {
          fired.set(action);
        }
      }
    }
    return fired;
  }

  Counts counts() {
    int depth = levels.finished() + (found > levels.start(levels.finished()) ? 1 : 0);
    return new Counts(found, generated, depth, found - expanded);
  }

  /** The states up to one, if any, and then a successor, if any. */
  List<State> trace(int last, int @Nullable [] successor) {
    List<State> trace = new ArrayList<>();
    if (successor != null) {
      trace.add(plan.evaluator().decode(successor));
    }
    Log.Reader states = store.states().reader();
    Cursor cursor = new Cursor(store.stateLayout());
    for (int state = last; state != Log.NO_PARENT; state = states.parent(state)) {
      trace.add(plan.evaluator().decode(states.read(state, cursor)));
    }
    Collections.reverse(trace);
    return trace;
  }

  /** It ended at a finding. */
  boolean ended() {
    return ended;
  }

  /** The states being left are as deep as the bound allows. */
  boolean atBound() {
    return atBound;
  }

  /** Called by that worker's thread alone. */
  Worker worker(int number) {
    Worker worker = workers[number];
    if (worker == null) {
      worker = new Worker(this);
      workers[number] = worker;
    }
    return worker;
  }

  List<Worker> startedWorkers() {
    List<Worker> started = new ArrayList<>();
    for (Worker worker : workers) {
      if (worker != null) {
        started.add(worker);
      }
    }
    return started;
  }

  @Override
  public void close() {
    waves.close();
    store.close();
  }
}
