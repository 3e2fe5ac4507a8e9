package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.model.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Evaluates formulas in the states of a counterexample, with the witnesses of each step. */
final class Judge {
  final Evaluator evaluator;
  final Model.Behavior behavior;
  final Counterexample given;
  final List<int[]> states = new ArrayList<>();
  private final Map<Value, Value> registers;
  private final IdentityHashMap<Object, Compiled> compiled = new IdentityHashMap<>();
  Machine machine;

  /** Some answer rests on the engine's word about a set that cannot be listed. */
  boolean assumed;

  Judge(Evaluator evaluator, Counterexample given) {
    this.evaluator = evaluator;
    this.behavior = requireNonNull(evaluator.model().behavior());
    this.given = given;
    this.registers = new HashMap<>(evaluator.registers);
    for (State state : given.states()) {
      states.add(evaluator.encode(state));
    }
    this.machine = newMachine(Map.of());
  }

  private Machine newMachine(Map<Expr, List<Value>> witnesses) {
    Frame frame = new Frame(evaluator, true, null);
    frame.witnesses = witnesses;
    frame.registers = registers;
    compiled.clear();
    return new Machine(frame);
  }

  /** Results that were cached under other witnesses no longer hold, so their machine goes. */
  void useWitnesses(int step) {
    Map<Expr, List<Value>> witnesses =
        step < given.witnesses().size() ? given.witnesses().get(step) : Map.of();
    if (!witnesses.isEmpty() || !requireNonNull(machine.frame.witnesses).isEmpty()) {
      machine = newMachine(witnesses);
    }
  }

  Compiled compiled(Object key, Expr expr, Map<Local, Value> bindings) {
    Compiled known = compiled.get(key);
    if (known == null) {
      known = machine.compile(expr, bindings);
      compiled.put(key, known);
    }
    return known;
  }

  /** Whether some choice of {@code Gen} and {@code Guess} gives the formula that truth value. */
  boolean can(boolean truth, Compiled formula, int[] state, int[] next) {
    Frame frame = machine.frame;
    Choices choices = new Choices();
    frame.choices = choices;
    try {
      EvaluationException failure = null;
      do {
        frame.assumed = false;
        frame.trials = Frame.REPLAY_TRIALS;
        try {
          if (formula.holds(state, next) == truth) {
            assumed |= frame.assumed;
            return true;
          }
        } catch (EvaluationException e) {
          failure = e;
        }
      } while (choices.advance());
      if (failure != null) {
        throw failure;
      }
      return false;
    } finally {
      frame.choices = null;
    }
  }

  boolean allows(Formula formula, int[] state, int[] next) {
    return can(true, compiled(formula, formula.expr(), Map.of()), state, next);
  }

  void checkExpandable(int index) {
    Formula broken = brokenConstraint(index);
    if (broken != null) {
      throw new ReplayException(
          "state " + (index + 1) + " is left though it is outside " + broken.name());
    }
  }

  @Nullable Formula brokenConstraint(int index) {
    for (Formula constraint : behavior.constraints()) {
      machine.setLevel(index + 1);
      if (!allows(constraint, states.get(index), machine.frame.nothing)) {
        return constraint;
      }
    }
    for (Formula constraint : behavior.actionConstraints()) {
      machine.setLevel(index);
      if (index > 0 && !allows(constraint, states.get(index - 1), states.get(index))) {
        return constraint;
      }
    }
    return null;
  }
}
