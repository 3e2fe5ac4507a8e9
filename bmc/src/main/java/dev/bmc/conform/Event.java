package dev.bmc.conform;

import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one step, or of an initial state.
 *
 * @param line where the log says so
 * @param action null when it is not known
 * @param arguments the first few, with null for one that is not known
 * @param values of some variables after the step, by their index
 */
public record Event(
    long line,
    @Nullable String action,
    List<@Nullable Value> arguments,
    Map<Integer, Value> values) {
  public static Event of(String action) {
    return new Event(0, action, List.of(), Map.of());
  }

  boolean agreesWith(State state) {
    for (Map.Entry<Integer, Value> value : values.entrySet()) {
      if (!state.values().get(value.getKey()).is(value.getValue())) {
        return false;
      }
    }
    return true;
  }

  /** As in {@code Put("a", _)}. */
  public String label() {
    List<String> shown = new ArrayList<>();
    for (Value argument : arguments) {
      shown.add(argument == null ? "_" : argument.brief());
    }
    return (action == null ? "a step" : action)
        + (shown.isEmpty() ? "" : "(" + String.join(", ", shown) + ")");
  }
}
