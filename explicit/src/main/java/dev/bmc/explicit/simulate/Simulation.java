package dev.bmc.explicit.simulate;

import java.util.Map;
import java.util.SplittableRandom;

/**
 * How to simulate. A run is a function of the seed and its number, whichever thread makes it.
 *
 * @param length the most steps in one run
 * @param weights how likely each named action is to be tried first; 1 for the others
 * @param pctDepth if positive, processes run by priority, and priorities change one time fewer
 */
public record Simulation(
    long seed, long runs, int length, Map<String, Integer> weights, int pctDepth) {
  public static final Simulation DEFAULT = new Simulation(0, 10_000, 100, Map.of(), 0);

  public Simulation {
    weights = Map.copyOf(weights);
    if (runs < 1 || length < 0 || pctDepth < 0 || weights.values().stream().anyMatch(w -> w < 0)) {
      throw new IllegalArgumentException("runs must be positive, and no other number negative");
    }
  }

  /** Neighbouring seeds and runs give unrelated streams. */
  public static SplittableRandom random(long seed, long run) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + run).split();
  }
}
