package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.interpret.Branch;
import dev.bmc.smt.interpret.Route;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import dev.bmc.symbolic.Obligations.Arrival;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for deep counterexamples. A round offers every action instance once, each free to fire and
 * each seeing the effect of those before it, so a few rounds hold very long runs.
 *
 * <p>An instance joins the order when those before it can have enabled it. Since any firing may be
 * the last, states need checking only at the end of a round.
 */
final class ChainedRounds {
  /** How often a round looks for the instances that it has newly enabled. */
  private static final int MOST_LAYERS = 12;

  private final Encoder encoder;
  private final Circuit circuit;
  private final Solver solver;
  private final Obligations obligations;
  private final Unrolling unrolling;
  private final Lane lane;
  private final boolean countsLevels;
  private final Set<Route> order = new LinkedHashSet<>();
  private final Ints firings = new Ints();

  /** The goals about single steps; nothing fires after one of them is reached. */
  private final List<Goal> stepGoals = new ArrayList<>();

  private SymbolicState state;

  /** That the run so far may go on: it is inside the constraints, and has reached no goal. */
  private int live = TRUE;

  ChainedRounds(Problem problem, Encoder encoder, Lane lane) {
    this.encoder = encoder;
    this.circuit = encoder.circuit();
    this.solver = encoder.solver();
    this.obligations = new Obligations(problem, encoder);
    this.unrolling = new Unrolling(encoder);
    this.lane = lane;
    this.countsLevels = problem.mayReadLevel();
    Exits starts = obligations.starts();
    Arrival first = obligations.first(starts);
    state = first.state();
    solver.add(state.reached());
    solver.add(not(starts.failure()));
    unrolling.add(state);
    state = state.where(TRUE);
    arrived(first.goals(), first.inside().reached());
  }

  @Nullable Outcome run(int length) {
    Meter meter = lane.meter(Strategy.ROUNDS, encoder);
    Trimming trimming = new Trimming(encoder, length);
    for (int round = 1; round <= length; round++) {
      int before = firings.size();
      Exits exits = offerAll(Math.min(length, MOST_LAYERS));
      List<Goal> goals = new ArrayList<>(stepGoals);
      goals.addAll(obligations.invariants(state));
      goals.add(obligations.deadlock(exits));
      Goal leaving = obligations.failure(exits);
      goals.add(leaving);
      Assignment found =
          trimming.shortRun(obligations.any(goals), firings.toArray(), leaving.literal());
      meter.finished(round);
      if (found != null) {
        for (Goal goal : goals) {
          if (found.holds(goal.literal())) {
            Counterexample trace = unrolling.counterexample(found, goal.violation(), null);
            return new Outcome.Violated(trace, false, Strategy.ROUNDS);
          }
        }
      }
      if (firings.size() == before) {
        break;
      }
      lane.yieldToOthers();
    }
    return null;
  }

  /** Runs one round; returns the exits of the state after it. */
  private Exits offerAll(int layers) {
    List<Route> layer = new ArrayList<>(order);
    for (int depth = 0; ; depth++) {
      for (Route route : layer) {
        offer(route);
      }
      int pending = encoder.pendingWitnesses().size();
      Exits exits = obligations.exits(state.where(live));
      layer = depth == layers ? List.of() : newRoutes(exits);
      if (layer.isEmpty()) {
        return exits;
      }
      encoder.pendingWitnesses().subList(pending, encoder.pendingWitnesses().size()).clear();
    }
  }

  private List<Route> newRoutes(Exits exits) {
    Set<Route> fresh = new LinkedHashSet<>();
    for (Branch branch : exits.branches()) {
      if (!order.contains(branch.route())) {
        fresh.add(branch.route());
      }
    }
    List<Route> sorted = new ArrayList<>(fresh);
    sorted.sort(Comparator.comparing(Route::family));
    order.addAll(sorted);
    return sorted;
  }

  private void offer(Route route) {
    int fires = circuit.input();
    Exits exits = obligations.exits(state.where(fires), route);
    if (exits.branches().isEmpty()) {
      solver.add(not(fires));
      return;
    }
    SymbolicState moved = encoder.take(exits);
    solver.add(not(fires), moved.reached());
    solver.add(not(fires), live);
    // A failure is found as a goal, in a run that ends just before it.
    solver.add(not(fires), not(exits.failure()));
    Arrival arrival = obligations.arrive(state, moved.where(fires));
    unrolling.add(arrival.state());
    firings.add(fires);
    state = encoder.either(fires, moved, state, countsLevels);
    arrived(arrival.goals(), circuit.implies(fires, arrival.inside().reached()));
  }

  private void arrived(List<Goal> goals, int inside) {
    for (Goal goal : goals) {
      if (goal.literal() != FALSE) {
        stepGoals.add(goal);
      }
    }
    live = circuit.all(live, inside, not(obligations.any(goals)));
  }
}
