package dev.bmc.eval.trace;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A counterexample that has been replayed, with all that a reader needs.
 *
 * @param steps one for each state
 * @param violation as replay met it: an error has its message and place
 * @param culprit the part of the violated formula that is false
 * @param calls for an error or assertion, the operators being evaluated, innermost first
 * @param assumed replay had to take the engine's word on a set that cannot be listed
 */
public record Explanation(
    List<Step> steps,
    @Nullable Integer loop,
    Violation violation,
    @Nullable Culprit culprit,
    List<Call> calls,
    boolean assumed) {
  /**
   * A state and the action that led to it: the initial predicate for the first.
   *
   * @param shown what to display, in order: the variables, or the fields of the {@code ALIAS}
   */
  public record Step(
      State state, String action, List<Value> arguments, Span span, Map<String, Value> shown) {}

  /** A false conjunct, and the values that the quantifiers around it have bound. */
  public record Culprit(Span span, Map<String, Value> bindings) {}

  /** A call of an operator. */
  public record Call(String operator, Span span) {}
}
