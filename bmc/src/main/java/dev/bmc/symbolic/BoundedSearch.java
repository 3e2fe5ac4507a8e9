package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.z3.Solver;
import dev.bmc.symbolic.Obligations.Arrival;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unrolls one step at a time, and clears each length before it tries the next. */
final class BoundedSearch {
  private final Encoder encoder;
  private final Solver solver;
  private final Obligations obligations;
  private final Unrolling unrolling;
  private final Lane lane;

  BoundedSearch(Problem problem, Encoder encoder, Lane lane) {
    this.encoder = encoder;
    this.solver = encoder.solver();
    this.obligations = new Obligations(problem, encoder);
    this.unrolling = new Unrolling(encoder);
    this.lane = lane;
  }

  Outcome run(int length) {
    Meter meter = lane.meter(Strategy.UNROLLING, encoder);
    Exits exits = obligations.starts();
    for (int depth = 0; ; depth++) {
      Outcome found = violation(List.of(obligations.failure(exits)));
      if (found != null) {
        return found;
      }
      Arrival arrival = depth == 0 ? obligations.first(exits) : obligations.step(exits);
      // Only a run that ends early needs to know that it does; a first state is cheap to ask for.
      if (arrival.state().reached() == FALSE
          || (depth == 0 && !solver.satisfiable(arrival.state().reached()))) {
        return ended(depth - 1);
      }
      solver.add(arrival.state().reached());
      found = violation(arrive(arrival));
      if (found == null && (depth < length || obligations.checksDeadlock())) {
        exits = obligations.exits(arrival.inside());
        found = violation(List.of(obligations.deadlock(exits)));
      }
      meter.finished(depth);
      if (found != null) {
        return found;
      }
      lane.cleared(depth);
      if (depth == length) {
        return new Outcome.Holds(false, Strategy.UNROLLING.description(), null, null);
      }
      if (length == Integer.MAX_VALUE && !solver.satisfiable(arrival.state().reached())) {
        return ended(depth - 1);
      }
    }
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

  private static Outcome ended(int longest) {
    return new Outcome.Holds(true, "unrolling until every behavior ends", null, longest);
  }

  private List<Goal> arrive(Arrival arrival) {
    List<Goal> goals = new ArrayList<>(obligations.invariants(arrival.state()));
    goals.addAll(arrival.goals());
    unrolling.add(arrival.state());
    goals.addAll(obligations.traceInvariants(unrolling.states()));
    unrolling.attachWitnesses();
    return goals;
  }

  /** The first goal that can be reached. Where none can, that is a lemma for the later depths. */
  private @Nullable Outcome violation(List<Goal> goals) {
    int any = obligations.any(goals);
    if (!solver.satisfiable(any)) {
      solver.add(not(any));
      return null;
    }
    for (Goal goal : goals) {
      if (goal.literal() == any || solver.satisfiable(goal.literal())) {
        return new Outcome.Violated(
            unrolling.counterexample(solver.assignment(), goal.violation(), null),
            true,
            Strategy.UNROLLING);
      }
    }
    throw new IllegalStateException("a disjunction is satisfiable, and none of its goals is");
  }
}
