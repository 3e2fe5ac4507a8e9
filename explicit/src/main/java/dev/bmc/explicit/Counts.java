package dev.bmc.explicit;

/**
 * How far a search has come, as TLC counts it.
 *
 * @param depth levels that have a state; the initial states are level 1
 * @param queued distinct states whose successors are yet to be generated
 */
public record Counts(long distinct, long generated, int depth, long queued) {
  static final Counts NONE = new Counts(0, 0, 0, 0);
}
