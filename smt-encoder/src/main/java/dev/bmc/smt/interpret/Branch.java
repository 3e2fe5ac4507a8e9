package dev.bmc.smt.interpret;

/**
 * One way to satisfy an action: when it applies, what it assigns, and the choices that led to it.
 *
 * @param fails it is no solution, but the place where a search for the first one fails
 */
public record Branch(int guard, Frame frame, Route route, boolean fails) {
  Branch(int guard, Frame frame, Route route) {
    this(guard, frame, route, false);
  }
}
