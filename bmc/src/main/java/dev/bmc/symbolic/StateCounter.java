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

/** Lists reachable states as the solver's models of the unrolling that {@code check} uses. */
final class StateCounter {
  private static final int MOST_STATES = 1_000_000;

  private final Encoder encoder;
  private final Solver solver;
  private final Obligations obligations;
  private final Set<State> seen = new HashSet<>();

  StateCounter(Problem problem, Encoder encoder) {
    this.encoder = encoder;
    this.solver = encoder.solver();
    this.obligations = new Obligations(problem, encoder);
  }

  /** Entry k holds the states inside the constraints that k steps reach, and no fewer do. */
  List<List<State>> run(int length) {
    List<List<State>> levels = new ArrayList<>();
    Exits exits = obligations.starts();
    for (int depth = 0; depth <= length; depth++) {
      Arrival arrival = depth == 0 ? obligations.first(exits) : obligations.step(exits);
      SymbolicState state = arrival.inside();
      solver.add(state.reached());
      solver.add(not(exits.failure()));
      for (State earlier : seen) {
        // A shortest path visits no state that fewer steps reach, so this holds from here on.
        solver.add(not(encoder.equal(state, encoder.constant(earlier))));
      }
      levels.add(enumerate(state));
      if (depth < length) {
        exits = obligations.exits(state);
      }
    }
    return levels;
  }

  private List<State> enumerate(SymbolicState state) {
    List<State> found = new ArrayList<>();
    int counting = encoder.circuit().input();
    while (solver.satisfiable(counting, state.reached())) {
      State concrete = encoder.decode(state, solver.assignment());
      if (!seen.add(concrete)) {
        throw new IllegalStateException("the solver gave a state twice: " + concrete);
      }
      if (seen.size() > MOST_STATES) {
        throw new UnsupportedException(
            null, "there are more than " + MOST_STATES + " states to list");
      }
      found.add(concrete);
      solver.add(not(counting), not(encoder.equal(state, encoder.constant(concrete))));
    }
    solver.add(not(counting));
    return found;
  }
}
