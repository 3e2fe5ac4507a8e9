package dev.bmc.eval;

/**
 * Part of a compiled action. It finds each way to satisfy its formula, by assigning variables of
 * the next state, runs the rest of the action for each, and takes its assignments back.
 */
abstract class Step {
  /** The end of a search for any one solution. */
  static final Step FOUND = new End(true);

  static final Step FAIL = new End(false);

  /** Returns true to stop the whole search. */
  abstract boolean run(Frame f);

  private static final class End extends Step {
    private final boolean stop;

    End(boolean stop) {
      this.stop = stop;
    }

    @Override
    boolean run(Frame f) {
      return stop;
    }
  }
}
