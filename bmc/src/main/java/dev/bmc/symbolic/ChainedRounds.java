package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.interpret.Branch;
import dev.bmc.smt.interpret.Route;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import dev.bmc.smt.z3.Solver.Answer;
import dev.bmc.symbolic.Obligations.Arrival;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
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

  private static final int FIRST_CONFLICTS = 1000;
  private static final int MOST_NODES = 400_000;

  private final Encoder encoder;
  private final Circuit circuit;
  private final Solver solver;
  private final Obligations obligations;
  private final Unrolling unrolling;
  private final Lane lane;
  private final boolean countsLevels;
  private final Swarm swarm;
  private final int started;
  private final Set<Route> order = new LinkedHashSet<>();
  private final Set<Route> met = new HashSet<>();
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
    started = circuit.and(state.reached(), not(starts.failure()));
    solver.add(started);
    swarm = new Swarm(circuit);
    unrolling.add(state);
    state = state.where(TRUE);
    arrived(first.goals(), first.inside().reached());
  }

  @Nullable Outcome run(int length) {
    Meter meter = lane.meter(Strategy.ROUNDS, encoder);
    int conflicts = FIRST_CONFLICTS;
    int nextCheck = 1;
    for (int round = 1; ; round++) {
      int before = firings.size();
      Exits exits = offerAll(Math.min(length, MOST_LAYERS));
      boolean last =
          round >= length || firings.size() == before || circuit.nodes().size() > MOST_NODES;
      if (round < nextCheck && !last) {
        encoder.pendingWitnesses().clear();
        continue;
      }
      List<Goal> goals = new ArrayList<>(stepGoals);
      goals.addAll(obligations.invariants(state));
      goals.add(obligations.deadlock(exits));
      Goal leaving = obligations.failure(exits);
      goals.add(leaving);
      int any = obligations.any(goals);
      Answer answer = reach(any, conflicts, last, length);
      Outcome found =
          answer == Answer.SATISFIABLE
              ? trimmed(goals, leaving, length, last ? Integer.MAX_VALUE : 4 * conflicts)
              : null;
      meter.finished(round);
      if (found != null || last) {
        return found;
      }
      // Refuting a few rounds is far harder than satisfying enough of them, so no time goes there.
      nextCheck = answer == Answer.UNDECIDED ? 2 * round : round + 1 + round / 4;
      conflicts += answer == Answer.UNSATISFIABLE ? 0 : Math.min(conflicts, 1 << 20);
      encoder.pendingWitnesses().clear();
    }
  }

  private Answer reach(int goal, int conflicts, boolean last, int length) {
    for (int budget = conflicts; ; budget += Math.min(budget, 1 << 20)) {
      long began = System.nanoTime();
      Answer answer = solver.checkWithin(budget / 4, goal);
      if (answer != Answer.UNDECIDED) {
        return answer;
      }
      int[] guess = swarm.guess(circuit.and(started, goal), 32 * budget);
      answer =
          guess != null && solver.satisfiable(guess)
              ? Answer.SATISFIABLE
              : solver.checkWithin(budget, goal);
      if (answer == Answer.UNDECIDED && lane.cleared() > length / 2) {
        // Unrolling is past halfway, and deserves the core more.
        LockSupport.parkNanos(3 * (System.nanoTime() - began));
      }
      if (answer != Answer.UNDECIDED || !last) {
        return answer;
      }
    }
  }

  /**
   * @param leaving the goal that belongs to a step after the last firing
   */
  private @Nullable Outcome trimmed(List<Goal> goals, Goal leaving, int length, int conflicts) {
    int[] steps = Arrays.copyOf(firings.toArray(), firings.size() + 1);
    steps[firings.size()] = leaving.literal();
    Assignment run = new Trimming(encoder, obligations.any(goals), steps).within(length, conflicts);
    for (Goal goal : goals) {
      if (run != null && run.holds(goal.literal())) {
        return new Outcome.Violated(
            unrolling.counterexample(run, goal.violation(), null), false, Strategy.ROUNDS);
      }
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

  /** Instances of one action that change the same places are rivals, and share one turn. */
  private List<Route> newRoutes(Exits exits) {
    Map<List<Object>, Route> turns = new LinkedHashMap<>();
    for (Branch branch : exits.branches()) {
      Route route = branch.route();
      if (met.add(route)) {
        turns.merge(
            List.of(route.family(), encoder.places(exits.from(), branch)), route, Route::common);
      }
    }
    List<Route> fresh = new ArrayList<>(turns.values());
    fresh.sort(Comparator.comparing(Route::family));
    fresh.removeIf(route -> !order.add(route));
    return fresh;
  }

  private void offer(Route route) {
    Exits exits = obligations.exits(state.where(live), route);
    if (exits.branches().isEmpty()) {
      return;
    }
    SymbolicState moved = encoder.take(exits);
    // A failure is found as a goal, in a run that ends just before it.
    int possible = circuit.and(moved.reached(), not(exits.failure()));
    int fires = circuit.input();
    solver.add(not(fires), possible);
    swarm.add(fires, possible, route.family());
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
