package dev.bmc.symbolic;

import dev.bmc.eval.trace.Violation;

/**
 * A way for a check to fail, and the literal that is true when it does.
 *
 * @param topic what it is about, the same object at every step and in every strategy
 */
record Goal(int literal, Violation violation, Object topic) {
  /** Something undefined or a false assertion; replay finds out which, and where. */
  static Goal failure(int literal, Object topic) {
    return new Goal(literal, new Violation(Violation.Kind.EVALUATION_ERROR, "", null, ""), topic);
  }
}
