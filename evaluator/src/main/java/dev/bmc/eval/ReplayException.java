package dev.bmc.eval;

/** A counterexample is not one: a fault of the engine that found it. */
public final class ReplayException extends RuntimeException {
  ReplayException(String reason) {
    super(reason);
  }
}
