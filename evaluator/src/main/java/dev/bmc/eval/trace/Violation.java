package dev.bmc.eval.trace;

import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong.
 *
 * @param property the name of the formula that is false; empty where there is none
 * @param message may be empty where the kind and the name say it all
 */
public record Violation(Kind kind, String property, @Nullable Span span, String message) {
  public enum Kind {
    ASSUMPTION,
    DEADLOCK,
    /** A state, action or trace invariant. */
    INVARIANT,
    /** An initial, action or temporal property. */
    PROPERTY,
    ASSERTION,
    EVALUATION_ERROR
  }

  public static Violation of(Kind kind, Formula formula) {
    return new Violation(kind, formula.name(), formula.expr().span(), "");
  }

  public static Violation deadlock() {
    return new Violation(Kind.DEADLOCK, "", null, "");
  }
}
