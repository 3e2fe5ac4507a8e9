package dev.bmc.types;

import dev.bmc.frontend.ir.Spec;

/** Infers the types of a spec and checks its annotations. */
public final class TypeChecker {
  private TypeChecker() {}

  public static Typing check(Spec spec) {
    return Inference.of(spec);
  }
}
