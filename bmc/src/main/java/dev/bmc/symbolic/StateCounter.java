package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.eval.trace.State;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.z3.Solver;
import dev.bmc.symbolic.Obligations.Arrival;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists reachable states as the solver's models of the unrolling that {@code check} uses.
 *
 * <p>Each model costs time in proportion to the whole formula. So once that is large, the same step
 * is encoded from a symbolic choice among the states listed last, some at a time.
 */
final class StateCounter {
  private static final int MOST_STATES = 1_000_000;
  private static final int MOST_UNROLLED_NODES = 4000;
  private static final int MOST_UNROLLED_STATES = 100;
  private static final int BATCH = 8;

  private final Encoder encoder;
  private final Obligations obligations;
  private final Set<State> seen = new HashSet<>();

  StateCounter(Problem problem, Encoder encoder) {
    this.encoder = encoder;
    this.obligations = new Obligations(problem, encoder);
  }

  /** Entry k holds the states inside the constraints that k steps reach, and no fewer do. */
  List<List<State>> run(int length) {
    List<List<State>> levels = new ArrayList<>();
    Exits starts = obligations.starts();
    SymbolicState state = succeeding(starts, obligations.first(starts));
    levels.add(newStates(state));
    for (int depth = 1; depth <= length; depth++) {
      List<State> frontier = levels.get(depth - 1);
      List<State> found = new ArrayList<>();
      if (!frontier.isEmpty()
          && encoder.circuit().nodes().size() <= MOST_UNROLLED_NODES
          && seen.size() <= MOST_UNROLLED_STATES) {
        state = successors(state);
        found.addAll(newStates(state));
      } else {
        for (int from = 0; from < frontier.size(); from += BATCH) {
          List<State> batch = frontier.subList(from, Math.min(frontier.size(), from + BATCH));
          found.addAll(newStates(successors(encoder.anyOf(batch, depth))));
        }
      }
      levels.add(found);
    }
    return levels;
  }

  private SymbolicState successors(SymbolicState state) {
    Exits exits = obligations.exits(state);
    return succeeding(exits, obligations.step(exits));
  }

  private SymbolicState succeeding(Exits exits, Arrival arrival) {
    encoder.pendingWitnesses().clear();
    SymbolicState inside = arrival.inside();
    return inside.where(encoder.circuit().and(inside.reached(), not(exits.failure())));
  }

  private List<State> newStates(SymbolicState state) {
    List<State> found = new ArrayList<>();
    Set<State> listed = new HashSet<>();
    Solver solver = encoder.newSolver();
    solver.add(state.reached());
    while (solver.satisfiable()) {
      State concrete = encoder.decode(state, solver.assignment());
      if (!listed.add(concrete)) {
        throw new IllegalStateException("the solver gave a state twice: " + concrete);
      }
      if (seen.add(concrete)) {
        found.add(concrete);
      }
      if (seen.size() > MOST_STATES) {
        throw new UnsupportedException(
            null, "there are more than " + MOST_STATES + " states to list");
      }
      solver.addNot(encoder.equal(state, encoder.anyOf(List.of(concrete), 1)));
    }
    encoder.release(solver);
    return found;
  }
}
