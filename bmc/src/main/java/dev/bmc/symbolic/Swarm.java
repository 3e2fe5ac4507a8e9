package dev.bmc.symbolic;

import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Sampler;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Guesses runs of chained rounds for the solver to confirm. The solver is good at making many
 * processes meet and poor at long repetitions, which random runs are good at, provided that each
 * run does some actions always, some rarely and some never (swarm testing, after Groce et al.).
 */
final class Swarm {
  private static final int PATIENCE = 20;

  private record Firing(int input, int possible, int family) {}

  private final Circuit circuit;
  private final List<Firing> firings = new ArrayList<>();
  private final List<String> families = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(0);

  Swarm(Circuit circuit) {
    this.circuit = circuit;
  }

  /** An input that may be true only where an older literal is. */
  void add(int input, int possible, String family) {
    if (!families.contains(family)) {
      families.add(family);
    }
    firings.add(new Firing(input, possible, families.indexOf(family)));
  }

  /** The inputs of a short run that reaches the goal; null if none of the tries does. */
  int @Nullable [] guess(int goal, int tries) {
    if (firings.isEmpty() || !Sampler.supports(circuit)) {
      return null;
    }
    Sampler sampler = new Sampler(circuit);
    for (int i = 0; i < tries; i += Long.SIZE) {
      sampler.run(new Runs(sampler)::input);
      if (sampler.value(goal) != 0) {
        return shrink(sampler, goal);
      }
    }
    return null;
  }

  /** Leaves out a few firings at a time. What they enabled then drops out by itself. */
  private int[] shrink(Sampler sampler, int goal) {
    int[] best = {};
    int fewest = Integer.MAX_VALUE;
    for (int idle = 0; idle < PATIENCE; idle++) {
      for (long runs = sampler.value(goal); runs != 0; runs &= runs - 1) {
        int run = Long.numberOfTrailingZeros(runs);
        int steps = 0;
        for (Firing firing : firings) {
          steps += (int) (sampler.value(firing.input) >>> run & 1);
        }
        if (steps < fewest) {
          fewest = steps;
          best = sampler.inputs(run);
          idle = 0;
        }
      }
      sampler.run(new Variations(sampler, best, fewest)::input);
    }
    return best;
  }

  /** Sixty-four runs that each lack about two of one run's firings. */
  private final class Variations {
    private final Sampler sampler;
    private final int[] inputs;
    private final int steps;
    private int nextInput;
    private int next;

    Variations(Sampler sampler, int[] inputs, int steps) {
      this.sampler = sampler;
      this.inputs = inputs;
      this.steps = steps;
    }

    long input(int term) {
      long value = inputs[nextInput++] == term ? -1 : 0;
      if (next == firings.size() || firings.get(next).input != term) {
        return value;
      }
      for (int i = 0; value != 0 && i <= 2 * Long.SIZE / steps; i++) {
        value &= ~(1L << random.nextInt(Long.SIZE));
      }
      return value & sampler.value(firings.get(next++).possible);
    }
  }

  /** Sixty-four runs, one to a bit. */
  private final class Runs {
    private final Sampler sampler;

    /** For each family, the runs in which it is frequent; of those, most have it always. */
    private final long[] eager = random.longs(families.size()).toArray();

    private final long[] steady =
        random.longs(families.size()).map(bits -> bits | random.nextLong()).toArray();

    /** Of the other runs, those in which it fires at all. */
    private final long[] allowed = random.longs(families.size()).toArray();

    /** Only the last state is checked, so half of the runs stop somewhere on the way. */
    private final long[] stops = new long[firings.size()];

    private long running = -1;
    private int next;

    Runs(Sampler sampler) {
      this.sampler = sampler;
      for (int bit = 0; bit < Long.SIZE / 4; bit++) {
        stops[random.nextInt(stops.length)] |= 1L << bit;
      }
    }

    long input(int term) {
      long coin = random.nextLong();
      if (next == firings.size() || firings.get(next).input != term) {
        return coin;
      }
      Firing firing = firings.get(next);
      running &= ~stops[next++];
      long rarely = coin & random.nextLong() & random.nextLong() & random.nextLong();
      long often = eager[firing.family];
      long sure = steady[firing.family];
      long wanted = (often & (sure | coin)) | (~often & allowed[firing.family] & rarely);
      return wanted & running & sampler.value(firing.possible);
    }
  }
}
