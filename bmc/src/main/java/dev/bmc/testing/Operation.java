package dev.bmc.testing;

import dev.bmc.conform.Event;
import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An action of the spec, with the arguments with which the implementation is to perform it. */
public record Operation(String action, List<Value> arguments) {
  public Operation {
    arguments = List.copyOf(arguments);
  }

  public int integer(int index) {
    return ((IntValue) arguments.get(index)).value().intValueExact();
  }

  /** A string, or the name of a model value. */
  public String text(int index) {
    return ((Word) arguments.get(index)).text();
  }

  public boolean bool(int index) {
    return ((BoolValue) arguments.get(index)).value();
  }

  Event event(Map<Integer, Value> observed) {
    return new Event(0, action, new ArrayList<>(arguments), observed);
  }

  @Override
  public String toString() {
    return event(Map.of()).label();
  }
}
