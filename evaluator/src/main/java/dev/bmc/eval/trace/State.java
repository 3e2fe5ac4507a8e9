package dev.bmc.eval.trace;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Variable;
import java.util.List;

/** A value for each variable, by {@link Variable#index}. */
public record State(List<Value> values) {
  public State {
    values = List.copyOf(values);
  }

  public Value get(Variable variable) {
    return values.get(variable.index());
  }
}
