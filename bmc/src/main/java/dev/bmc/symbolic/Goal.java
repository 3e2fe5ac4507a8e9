package dev.bmc.symbolic;

import dev.bmc.eval.trace.Violation;

/** A way for a check to fail, and the literal that is true when it does. */
record Goal(int literal, Violation violation) {
  /** Something undefined or a false assertion; replay finds out which, and where. */
  static Goal failure(int literal) {
    return new Goal(literal, new Violation(Violation.Kind.EVALUATION_ERROR, "", null, ""));
  }
}
