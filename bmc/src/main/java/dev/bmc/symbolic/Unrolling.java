package dev.bmc.symbolic;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.interpret.Interpreter.Witness;
import dev.bmc.smt.z3.Assignment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sequence of symbolic states, with the choices made on the way into each. */
final class Unrolling {
  private final Encoder encoder;
  private final List<SymbolicState> states = new ArrayList<>();
  private final List<List<Witness>> witnesses = new ArrayList<>();

  Unrolling(Encoder encoder) {
    this.encoder = encoder;
  }

  List<SymbolicState> states() {
    return states;
  }

  /** Call it once the state and what is checked of it are encoded, before its exits are. */
  void add(SymbolicState state) {
    states.add(state);
    witnesses.add(encoder.takeWitnesses());
  }

  /** Gives the last state the choices made since it was added. */
  void attachWitnesses() {
    witnesses.get(witnesses.size() - 1).addAll(encoder.takeWitnesses());
  }

  /** The states that the assignment reaches; choices not yet given to a state follow them. */
  Counterexample counterexample(
      Assignment assignment, Violation violation, @Nullable Integer loop) {
    List<State> trace = new ArrayList<>();
    List<Map<Expr, List<Value>>> chosen = new ArrayList<>();
    List<Witness> pending = new ArrayList<>();
    for (int i = 0; i < states.size(); i++) {
      pending.addAll(witnesses.get(i));
      if (assignment.holds(states.get(i).reached())) {
        trace.add(encoder.decode(states.get(i), assignment));
        chosen.add(encoder.decode(pending, assignment));
        pending.clear();
      }
    }
    pending.addAll(encoder.pendingWitnesses());
    Map<Expr, List<Value>> last = encoder.decode(pending, assignment);
    if (!chosen.isEmpty()) {
      // They may be for what is checked of the last state, or for a step out of it.
      last.forEach(
          (site, values) ->
              chosen
                  .get(chosen.size() - 1)
                  .computeIfAbsent(site, s -> new ArrayList<>())
                  .addAll(values));
    }
    chosen.add(last);
    return new Counterexample(trace, loop, violation, chosen);
  }
}
