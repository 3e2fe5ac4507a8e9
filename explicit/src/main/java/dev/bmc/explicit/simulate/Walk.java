package dev.bmc.explicit.simulate;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.Compiled;
import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One behavior at a time, grown step by step and checked as it grows. For one thread. */
final class Walk implements Machine.Sink {
  /** Why an attempt to add a step ended as it did. */
  enum Attempt {
    TAKEN,
    /** The action is disabled, or the successor is outside a constraint. */
    BLOCKED,
    VIOLATED
  }

  private record Check(Compiled formula, Violation violation) {}

  final Evaluator evaluator;
  private final Machine machine;
  private final Properties properties;
  private final Check[] constraints;
  private final Check[] actionConstraints;
  private final Check[] invariants;
  private final Check[] initial;
  private final Check[] actionInvariants;
  private final Check[] actionProperties;

  private int[][] states = new int[16][];
  private int[] actions = new int[16];
  private int size;
  private @Nullable Violation violation;

  // What the sink works with.
  private int[] picked = {};
  private int offered;
  private boolean moves;
  private int bestLikeness;
  private SplittableRandom random = new SplittableRandom(0);
  private int @Nullable [] wanted;

  Walk(Evaluator evaluator) {
    this.evaluator = evaluator;
    machine = evaluator.newMachine();
    properties = evaluator.model().properties();
    Model.Behavior behavior = requireNonNull(evaluator.model().behavior());
    constraints = compile(behavior.constraints(), Violation.Kind.INVARIANT);
    actionConstraints = compile(behavior.actionConstraints(), Violation.Kind.INVARIANT);
    invariants = compile(properties.invariants(), Violation.Kind.INVARIANT);
    initial = compile(properties.initial(), Violation.Kind.PROPERTY);
    actionInvariants = compile(properties.actionInvariants(), Violation.Kind.INVARIANT);
    actionProperties = compile(properties.actions(), Violation.Kind.PROPERTY);
  }

  private Check[] compile(List<Formula> formulas, Violation.Kind kind) {
    Check[] checks = new Check[formulas.size()];
    for (int i = 0; i < checks.length; i++) {
      checks[i] =
          new Check(machine.compile(formulas.get(i).expr()), Violation.of(kind, formulas.get(i)));
    }
    return checks;
  }

  int steps() {
    return size - 1;
  }

  int[] state(int index) {
    return states[index];
  }

  /** The instance that took the step into a state. */
  int action(int index) {
    return actions[index];
  }

  @Nullable Violation violation() {
    return violation;
  }

  List<State> states() {
    List<State> decoded = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      decoded.add(evaluator.decode(states[i]));
    }
    return decoded;
  }

  Attempt start(int[] state, SplittableRandom choices) {
    random = choices;
    violation = null;
    size = 0;
    System.arraycopy(state, 0, reserve(state.length), 0, state.length);
    return enter();
  }

  /** Takes a random successor by the action or, given a state, the successor most like it. */
  Attempt step(int action, int @Nullable [] like) {
    picked = reserve(states[0].length);
    wanted = like;
    offered = 0;
    bestLikeness = -1;
    machine.setLevel(size);
    try {
      machine.successors(action, states[size - 1], this);
    } catch (EvaluationException e) {
      violation = e.violation();
      return Attempt.VIOLATED;
    }
    actions[size] = action;
    return offered == 0 ? Attempt.BLOCKED : enter();
  }

  @Override
  public boolean accept(int[] successor) {
    offered++;
    boolean take;
    if (wanted == null) {
      take = offered == 1 || random.nextInt(offered) == 0;
    } else {
      int likeness = 0;
      for (int i = 0; i < wanted.length; i++) {
        likeness += successor[i] == wanted[i] ? 1 : 0;
      }
      take = likeness > bestLikeness;
      bestLikeness = Math.max(likeness, bestLikeness);
    }
    if (take) {
      System.arraycopy(successor, 0, picked, 0, picked.length);
    }
    return true;
  }

  boolean stuttered() {
    return size > 1 && Arrays.equals(states[size - 1], states[size - 2]);
  }

  /** Whether a step could change the last state. Finds a deadlock, or an error on the way out. */
  boolean canMove() {
    int[] last = states[size - 1];
    offered = 0;
    moves = false;
    machine.setLevel(size);
    try {
      machine.successors(
          last,
          next -> {
            offered++;
            moves |= !Arrays.equals(next, last);
            return true;
          });
      if (offered == 0 && properties.deadlock()) {
        violation = Violation.deadlock();
      }
      return moves;
    } catch (EvaluationException e) {
      violation = e.violation();
      return false;
    }
  }

  private int[] reserve(int width) {
    if (size == states.length) {
      states = Arrays.copyOf(states, 2 * size);
      actions = Arrays.copyOf(actions, 2 * size);
    }
    if (states[size] == null) {
      states[size] = new int[width];
    }
    return states[size];
  }

  /** A state outside a constraint is checked, but is not kept. */
  private Attempt enter() {
    int[] state = states[size++];
    try {
      machine.setLevel(size);
      boolean allowed = firstFalse(constraints, state, null) == null;
      violation = firstFalse(invariants, state, null);
      if (violation == null && !properties.traceInvariants().isEmpty()) {
        violation = falseTraceInvariant(state);
      }
      if (violation == null && size == 1) {
        violation = firstFalse(initial, state, null);
      } else if (violation == null) {
        int[] before = states[size - 2];
        machine.setLevel(size - 1);
        allowed = allowed && firstFalse(actionConstraints, before, state) == null;
        violation = firstFalse(actionInvariants, before, state);
        violation = violation != null ? violation : firstFalse(actionProperties, before, state);
      }
      if (violation == null && !allowed) {
        size--;
        return Attempt.BLOCKED;
      }
    } catch (EvaluationException e) {
      violation = e.violation();
    }
    return violation == null ? Attempt.TAKEN : Attempt.VIOLATED;
  }

  private static @Nullable Violation firstFalse(
      Check[] checks, int[] state, int @Nullable [] next) {
    for (Check check : checks) {
      if (!(next == null ? check.formula().holds(state) : check.formula().holds(state, next))) {
        return check.violation();
      }
    }
    return null;
  }

  private @Nullable Violation falseTraceInvariant(int[] last) {
    Value trace = FunctionValue.tuple(states().stream().map(evaluator::record).toList());
    for (Definition invariant : properties.traceInvariants()) {
      if (!machine
          .compile(invariant.body(), Map.of(invariant.parameters().get(0), trace))
          .holds(last)) {
        return new Violation(Violation.Kind.INVARIANT, invariant.name(), invariant.span(), "");
      }
    }
    return null;
  }
}
