package dev.bmc.explicit;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.Violation;
import dev.bmc.explicit.store.Log;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The safety checks of a search, one state at a time, for a caller that stores the states itself.
 * For one thread.
 */
public final class Stepper {
  /** What a fault belongs to. Among the states of one level, an earlier one is no deeper. */
  public enum Stage {
    STATE,
    DEADLOCK,
    STEP
  }

  /**
   * A violation, or else a refusal to evaluate.
   *
   * @param successor the state at fault, if it is not the one that was visited
   */
  @SuppressWarnings("ArrayRecordComponent") // A copy that nobody changes or compares.
  public record Fault(
      Stage stage,
      int @Nullable [] successor,
      @Nullable Violation violation,
      @Nullable Diagnostic refusal) {}

  /** Any stored state, which is all that an inspector asks of a parent without trace invariants. */
  private static final int SOME_PARENT = 0;

  private final Machine machine;
  private final Inspector inspector;
  private final boolean deadlocks;
  private final BitSet fired = new BitSet();
  private Stage stage = Stage.STATE;
  private int @Nullable [] inspected;

  /** Refuses a model whose checks need more than one state or step at a time. */
  public Stepper(Evaluator evaluator) {
    Model model = evaluator.model();
    for (Expr.Apply use : Plan.registerUses(model)) {
      if (use.operator() == Builtin.TLC_SET) {
        throw new UnsupportedException(use.span(), "TLCSet needs one search on one machine");
      }
    }
    Plan plan = Plan.of(evaluator, model, new SearchOptions(1, null));
    machine = evaluator.newMachine();
    inspector = new Inspector(plan, machine, (parent, last) -> List.of());
    deadlocks = model.properties().deadlock();
  }

  /** Streams the initial states within the constraints, in an array that is reused. */
  public @Nullable Fault start(Consumer<int[]> states) {
    return attempt(
        () ->
            machine.initialStates(
                initial -> {
                  inspected = initial;
                  machine.setLevel(1);
                  if (inspector.allows(initial)) {
                    states.accept(initial);
                  } else {
                    inspector.checkState(initial, Log.NO_PARENT);
                  }
                  machine.setLevel(0);
                  return passed();
                }));
  }

  /** Checks a state and its steps, and streams its successors within the constraints. */
  public @Nullable Fault visit(int[] state, int steps, Consumer<int[]> successors) {
    return attempt(
        () -> {
          stage = Stage.STATE;
          machine.setLevel(steps + 1);
          inspector.checkState(state, steps == 0 ? Log.NO_PARENT : SOME_PARENT);
          if (inspector.violations.isEmpty()) {
            leave(state, steps + 1, successors);
          }
        });
  }

  private void leave(int[] state, int level, Consumer<int[]> successors) {
    stage = Stage.STEP;
    long before = machine.generated();
    machine.successors(
        state,
        next -> {
          fired.set(machine.action());
          inspected = next;
          if (inspector.allows(state, next, level)) {
            successors.accept(next);
          } else {
            inspector.checkState(next, SOME_PARENT);
          }
          machine.setLevel(level);
          inspector.checkStep(state, next);
          return passed();
        });
    if (deadlocks && machine.generated() == before) {
      stage = Stage.DEADLOCK;
      inspector.violations.add(Violation.deadlock());
    }
  }

  private boolean passed() {
    boolean passed = inspector.violations.isEmpty();
    inspected = passed ? null : copy(inspected);
    return passed;
  }

  private @Nullable Fault attempt(Runnable work) {
    inspected = null;
    inspector.violations.clear();
    try {
      work.run();
    } catch (EvaluationException e) {
      inspector.violations.add(e.violation());
    } catch (UnsupportedException e) {
      if (inspector.violations.isEmpty()) {
        return new Fault(stage, null, null, e.diagnostic());
      }
    }
    return inspector.violations.isEmpty()
        ? null
        : new Fault(stage, copy(inspected), inspector.violations.get(0), null);
  }

  private static int @Nullable [] copy(int @Nullable [] state) {
    return state == null ? null : state.clone();
  }

  /** The states generated so far, as TLC counts them. */
  public long generated() {
    return machine.generated();
  }

  /** Which of {@link Evaluator#actions} have given a successor. */
  public BitSet fired() {
    return (BitSet) fired.clone();
  }
}
