package dev.bmc.eval.trace;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A behavior that ends in a violation, as an engine found it.
 *
 * @param states empty for an error in the initial predicate; for any other error or assertion, up
 *     to the last whole state
 * @param loop for a lasso, the index of the state that follows the last
 * @param witnesses entry k is for the step into state k and for what is checked of that step and
 *     state; entry {@code states.size()} is for a step that fails. Each maps, by identity, a
 *     choosing expression (a quantifier, {@code x' \in S}, {@code Gen}, {@code Guess}, {@code
 *     RandomElement}) to the values to try. Entries may be missing at the end.
 */
public record Counterexample(
    List<State> states,
    @Nullable Integer loop,
    Violation violation,
    List<Map<Expr, List<Value>>> witnesses) {
  public Counterexample(List<State> states, Violation violation) {
    this(states, null, violation, List.of());
  }

  public int steps() {
    return Math.max(0, states.size() - 1);
  }
}
