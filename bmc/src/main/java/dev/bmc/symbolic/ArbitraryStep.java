package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.symbolic.Obligations.Arrival;
import java.util.ArrayList;
import java.util.List;

/**
 * One step from a state that need not be reachable.
 *
 * @param exits from a state that is reached where it is inside the constraints and satisfies the
 *     invariants
 * @param to reached where the step is taken and ends inside the constraints
 * @param goals all that can go wrong in leaving {@code from}, in the step, and in the state after
 *     it
 * @param choices the inputs that choose the step
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ArbitraryStep(Exits exits, SymbolicState to, List<Goal> goals, int[] choices) {
  SymbolicState from() {
    return exits.from();
  }

  /** The same step, from only the states where a lemma holds. */
  ArbitraryStep given(int lemma, Circuit circuit) {
    SymbolicState from = from().where(circuit.and(from().reached(), lemma));
    return new ArbitraryStep(
        new Exits(from, exits.branches(), exits.failure(), exits.choices()),
        to.where(circuit.and(to.reached(), lemma)),
        goals.stream()
            .map(
                goal ->
                    new Goal(circuit.and(goal.literal(), lemma), goal.violation(), goal.topic()))
            .toList(),
        choices);
  }

  /** A state as an induction may assume it. */
  static SymbolicState assumed(SymbolicState state, Obligations obligations, Circuit circuit) {
    List<Goal> broken = new ArrayList<>(obligations.invariants(state));
    SymbolicState inside = obligations.constrained(state, broken);
    return state.where(circuit.and(inside.reached(), not(obligations.any(broken))));
  }

  static ArbitraryStep from(SymbolicState from, Obligations obligations, Encoder encoder) {
    int firstChoice = encoder.choices().size();
    Exits exits = obligations.exits(from);
    Arrival arrival = obligations.step(exits);
    List<Goal> goals = new ArrayList<>(obligations.invariants(arrival.state()));
    goals.addAll(arrival.goals());
    goals.add(obligations.failure(exits));
    goals.add(obligations.deadlock(exits));
    encoder.pendingWitnesses().clear();
    return new ArbitraryStep(exits, arrival.inside(), goals, encoder.choices().from(firstChoice));
  }
}
