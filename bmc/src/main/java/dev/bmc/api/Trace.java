package dev.bmc.api;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A behavior, or the start of one. It has no states when the initial predicate itself fails.
 *
 * @param loop for a lasso, the index of the state that follows the last one
 */
public record Trace(List<State> states, @Nullable Integer loop) {
  /**
   * A state and the step into it.
   *
   * @param source the action's text
   * @param values each variable's value, in the order of declaration
   * @param shown what the cfg's {@code ALIAS} makes of the values; without one, the values
   * @param mapped after a failed refinement, the abstract spec's variables; otherwise empty
   */
  public record State(
      String action,
      List<Value> arguments,
      Span source,
      Map<String, Value> values,
      Map<String, Value> shown,
      Map<String, Value> mapped) {
    /** The action with its arguments, as in {@code Send(p1, 3)}. */
    public String label() {
      return Phrases.call(action, arguments);
    }
  }

  public int steps() {
    return Math.max(0, states.size() - 1);
  }
}
