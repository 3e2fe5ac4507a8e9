package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import dev.bmc.symbolic.Obligations.Arrival;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Unrolls one step at a time, and clears each length before it tries the next. */
final class BoundedSearch {
  private static final int NODES_FOR_A_WARNING = 1500;
  private static final int CONFLICTS_FOR_A_WARNING = 100;

  private final Encoder encoder;
  private final Solver solver;
  private final Obligations obligations;
  private final Unrolling unrolling;
  private final Lane lane;
  private final Strategy strategy;
  private final @Nullable Lassos lassos;

  BoundedSearch(Problem problem, Encoder encoder, Lane lane, Strategy strategy) {
    this.strategy = strategy;
    this.encoder = encoder;
    this.solver = encoder.solver();
    this.obligations = new Obligations(problem, encoder);
    this.unrolling = new Unrolling(encoder);
    this.lane = lane;
    this.lassos =
        problem.model().properties().temporal().isEmpty() ? null : new Lassos(problem, encoder);
  }

  /**
   * Searches up to a length.
   *
   * @param safetyFirst a lasso is reported only if safety holds up to the length
   * @param restriction gives the ways in which each step in turn may be taken
   */
  Outcome run(int length, boolean safetyFirst, UnaryOperator<Exits> restriction) {
    Meter meter = lane.meter(strategy, encoder);
    Exits exits = obligations.starts();
    Outcome found = violation(List.of(obligations.failure(exits)));
    Outcome lasso = null;
    Arrival arrival = obligations.first(exits);
    for (int depth = 0; found == null; depth++) {
      int reached = arrival.state().reached();
      if (isEnded(reached, depth, length)) {
        return lasso != null
            ? lasso
            : new Outcome.Holds(true, "unrolling until every behavior ends", null, depth - 1);
      }
      solver.add(reached);
      List<Goal> arriving = arrive(arrival);
      found = violation(depth == 0 ? arriving : open(arriving));
      SymbolicState inside = arrival.inside();
      if (found == null && (depth < length || obligations.checksDeadlock() || lassos != null)) {
        exits = obligations.exits(inside);
        Goal deadlock = obligations.deadlock(exits);
        found =
            violation(
                open(
                    depth < length
                        ? List.of(deadlock, obligations.failure(exits))
                        : List.of(deadlock)));
      }
      if (found == null && (depth < length || lassos != null)) {
        arrival = obligations.step(restriction.apply(exits));
      }
      if (found == null && lassos != null && lasso == null) {
        SymbolicState next = arrival.inside();
        List<Goal> goals =
            lassos.endingAt(
                inside, next.where(encoder.circuit().and(next.reached(), not(exits.failure()))));
        found = violation(List.of(lassos.failure()));
        lasso = found == null ? violation(goals, lassos) : null;
        found = found == null && !safetyFirst ? lasso : found;
      }
      meter.finished(depth);
      if (found == null && lasso == null) {
        lane.cleared(depth);
      }
      if (found == null && depth == length) {
        return lasso != null ? lasso : new Outcome.Holds(false, strategy.description(), null, null);
      }
    }
    return found;
  }

  /**
   * Whether no run is this long. It is asked only where the answer is cheap, or the only way to
   * end.
   */
  private boolean isEnded(int reached, int depth, int length) {
    if (depth == 0 || length == Integer.MAX_VALUE) {
      return !solver.satisfiable(reached);
    }
    boolean unnoticed =
        depth == length
            && !obligations.checksDeadlock()
            && encoder.circuit().nodes().size() <= NODES_FOR_A_WARNING;
    return reached == FALSE
        || (unnoticed
            && solver.checkWithin(CONFLICTS_FOR_A_WARNING, reached) == Solver.Answer.UNSATISFIABLE);
  }

  String script(int length) {
    List<Goal> goals = new ArrayList<>();
    Exits exits = obligations.starts();
    for (int depth = 0; depth <= length; depth++) {
      goals.add(obligations.failure(exits));
      Arrival arrival = depth == 0 ? obligations.first(exits) : obligations.step(exits);
      goals.addAll(arrive(arrival));
      if (depth < length || obligations.checksDeadlock()) {
        exits = obligations.exits(arrival.inside());
        goals.add(obligations.deadlock(exits));
      }
    }
    return solver.script(obligations.any(goals));
  }

  /** Without the goals that induction has ruled out, given that all earlier steps are cleared. */
  private List<Goal> open(List<Goal> goals) {
    List<Goal> open = new ArrayList<>();
    for (Goal goal : goals) {
      if (!lane.isDischarged(goal.topic())) {
        open.add(goal);
      } else {
        solver.add(not(goal.literal()));
      }
    }
    return open;
  }

  private List<Goal> arrive(Arrival arrival) {
    List<Goal> goals = new ArrayList<>(obligations.invariants(arrival.state()));
    goals.addAll(arrival.goals());
    unrolling.add(arrival.state());
    goals.addAll(obligations.traceInvariants(unrolling.states()));
    unrolling.attachWitnesses();
    return goals;
  }

  private @Nullable Outcome violation(List<Goal> goals) {
    return violation(goals, null);
  }

  /** The first goal that can be reached. Where none can, that is a lemma for the later depths. */
  private @Nullable Outcome violation(List<Goal> goals, @Nullable Lassos loops) {
    int any = obligations.any(goals);
    if (!solver.satisfiable(any)) {
      solver.add(not(any));
      return null;
    }
    List<Goal> possible = goals.stream().filter(goal -> goal.literal() != FALSE).toList();
    for (Goal goal : possible) {
      if (possible.size() == 1 || solver.satisfiable(goal.literal())) {
        Assignment assignment = solver.assignment();
        Counterexample trace =
            unrolling.counterexample(
                assignment, goal.violation(), loops == null ? null : loops.loop(assignment));
        return new Outcome.Violated(trace, true, strategy);
      }
    }
    throw new IllegalStateException("a disjunction is satisfiable, and none of its goals is");
  }
}
