package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.Encoder.Truth;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.interpret.Route;
import dev.bmc.smt.interpret.Wanted;
import java.util.ArrayList;
import java.util.List;

/**
 * What a model asks of its states and steps, as goals in the order in which they are reported.
 * Every strategy gets its goals here. A goal includes that its state is reached.
 */
final class Obligations {
  private final Encoder encoder;
  private final Circuit circuit;
  private final Model.Behavior behavior;
  private final Properties properties;

  Obligations(Problem problem, Encoder encoder) {
    this.encoder = encoder;
    this.circuit = encoder.circuit();
    this.behavior = problem.behavior();
    this.properties = problem.model().properties();
  }

  /**
   * A state that was just reached.
   *
   * @param inside the same state, reached only where the constraints let the search go on
   * @param goals about the step into it and about the constraints
   */
  record Arrival(SymbolicState state, SymbolicState inside, List<Goal> goals) {}

  Exits starts() {
    return encoder.starts(behavior.init().expr());
  }

  Exits exits(SymbolicState from) {
    return exits(from, Route.ANY);
  }

  Exits exits(SymbolicState from, Route route) {
    return encoder.exits(behavior.next().expr(), from, route);
  }

  Arrival first(Exits starts) {
    SymbolicState state = encoder.take(starts);
    List<Goal> goals = new ArrayList<>();
    SymbolicState inside = constrained(state, goals);
    for (Formula formula : properties.initial()) {
      add(
          encoder.holds(formula.expr(), state, Wanted.FALSE),
          state,
          Violation.of(Violation.Kind.PROPERTY, formula),
          formula,
          goals);
    }
    return new Arrival(state, inside, goals);
  }

  Arrival step(Exits exits) {
    return arrive(exits.from(), encoder.take(exits));
  }

  Arrival arrive(SymbolicState from, SymbolicState to) {
    List<Goal> goals = new ArrayList<>();
    SymbolicState inside = constrained(to, goals);
    for (Formula constraint : behavior.actionConstraints()) {
      inside = within(inside, encoder.holds(constraint.expr(), from, inside, Wanted.EITHER), goals);
    }
    for (Formula formula : properties.actionInvariants()) {
      add(
          encoder.holds(formula.expr(), from, to, Wanted.FALSE),
          to,
          Violation.of(Violation.Kind.INVARIANT, formula),
          formula,
          goals);
    }
    for (Formula formula : properties.actions()) {
      add(
          encoder.holds(formula.expr(), from, to, Wanted.FALSE),
          to,
          Violation.of(Violation.Kind.PROPERTY, formula),
          formula,
          goals);
    }
    return new Arrival(to, inside, goals);
  }

  SymbolicState constrained(SymbolicState state, List<Goal> goals) {
    SymbolicState inside = state;
    for (Formula constraint : behavior.constraints()) {
      inside = within(inside, encoder.holds(constraint.expr(), inside, Wanted.EITHER), goals);
    }
    return inside;
  }

  private SymbolicState within(SymbolicState state, Truth constraint, List<Goal> goals) {
    goals.add(Goal.failure(circuit.and(state.reached(), constraint.failure()), behavior));
    return state.where(circuit.and(state.reached(), constraint.holds()));
  }

  List<Goal> invariants(SymbolicState state) {
    List<Goal> goals = new ArrayList<>();
    for (Formula formula : properties.invariants()) {
      SymbolicState sofar = state;
      for (Expr conjunct : conjuncts(formula.expr())) {
        Truth truth = encoder.holds(conjunct, sofar, Wanted.FALSE);
        add(truth, sofar, Violation.of(Violation.Kind.INVARIANT, formula), conjunct, goals);
        sofar = sofar.where(circuit.and(sofar.reached(), truth.holds()));
      }
    }
    return goals;
  }

  /** Each is a topic of its own, so that induction can settle some and unrolling the rest. */
  private static List<Expr> conjuncts(Expr formula) {
    if (formula instanceof Expr.Call call
        && call.arguments().isEmpty()
        && !call.definition().recursive()) {
      return conjuncts(call.definition().body());
    }
    if (!(formula instanceof Expr.Apply apply && apply.operator() == Builtin.AND)) {
      return List.of(formula);
    }
    List<Expr> all = new ArrayList<>();
    for (Expr operand : apply.arguments()) {
      all.addAll(conjuncts(operand));
    }
    return all;
  }

  List<Goal> traceInvariants(List<SymbolicState> trace) {
    List<Goal> goals = new ArrayList<>();
    for (Definition invariant : properties.traceInvariants()) {
      Violation violation =
          new Violation(Violation.Kind.INVARIANT, invariant.name(), invariant.span(), "");
      add(
          encoder.holds(invariant, trace),
          trace.get(trace.size() - 1),
          violation,
          invariant,
          goals);
    }
    return goals;
  }

  private void add(
      Truth truth, SymbolicState state, Violation violation, Object topic, List<Goal> goals) {
    goals.add(
        new Goal(
            circuit.all(state.reached(), not(truth.failure()), not(truth.holds())),
            violation,
            topic));
    goals.add(Goal.failure(circuit.and(state.reached(), truth.failure()), topic));
  }

  boolean checksDeadlock() {
    return properties.deadlock();
  }

  /** A state whose evaluation fails is no deadlock. */
  Goal deadlock(Exits exits) {
    int stuck =
        properties.deadlock()
            ? circuit.and(exits.from().reached(), not(encoder.enabledOrFailing(exits)))
            : FALSE;
    return new Goal(stuck, Violation.deadlock(), Violation.Kind.DEADLOCK);
  }

  Goal failure(Exits exits) {
    return Goal.failure(circuit.and(exits.from().reached(), exits.failure()), behavior.next());
  }

  int any(List<Goal> goals) {
    Ints literals = new Ints();
    for (Goal goal : goals) {
      literals.add(goal.literal());
    }
    return circuit.or(literals);
  }
}
