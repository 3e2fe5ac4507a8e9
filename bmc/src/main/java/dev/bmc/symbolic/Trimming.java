package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import dev.bmc.smt.z3.Solver.Answer;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds a run of chained rounds that reaches a goal with few firings. */
final class Trimming {
  private static final Duration LEAST_EFFORT = Duration.ofMillis(150);

  private final Circuit circuit;
  private final Solver solver;
  private final int length;

  Trimming(Encoder encoder, int length) {
    this.circuit = encoder.circuit();
    this.solver = encoder.solver();
    this.length = length;
  }

  /**
   * Null when none within the length was found, which proves nothing.
   *
   * @param extraStep true when the goal belongs to a step after the last firing
   */
  @Nullable Assignment shortRun(int goal, int[] firings, int extraStep) {
    if (!solver.satisfiable(goal)) {
      return null;
    }
    int[] steps = Arrays.copyOf(firings, firings.length + 1);
    steps[firings.length] = extraStep;
    Ints best = withoutNeedless(goal, steps);
    Duration effort = solver.time().dividedBy(2).plus(LEAST_EFFORT);
    int[] more = circuit.moreThan(steps, Math.min(best.size(), length + 1));
    while (!best.isEmpty()) {
      boolean fits = best.size() <= length;
      int most = Math.min(length, best.size() - 1);
      Answer answer =
          solver.checkWithin(fits ? effort : effort.multipliedBy(8), goal, not(more[most]));
      if (answer != Answer.SATISFIABLE) {
        break;
      }
      best = withoutNeedless(goal, steps);
    }
    return best.size() <= length && solver.satisfiable(only(goal, steps, best))
        ? solver.assignment()
        : null;
  }

  /** From the solver's last run, one of its parts from which no firing can be left out. */
  private Ints withoutNeedless(int goal, int[] steps) {
    Ints taken = taken(steps);
    for (int last = Integer.MAX_VALUE, at = taken.size() - 1; at >= 0; at--) {
      if (at >= taken.size() || taken.get(at) >= last) {
        continue;
      }
      last = taken.get(at);
      Ints fewer = new Ints();
      for (int step : taken.toArray()) {
        if (step != last) {
          fewer.add(step);
        }
      }
      if (solver.satisfiable(only(goal, steps, fewer))) {
        taken = taken(steps);
      }
    }
    return taken;
  }

  private Ints taken(int[] steps) {
    Assignment assignment = solver.assignment();
    Ints taken = new Ints();
    for (int i = 0; i < steps.length; i++) {
      if (assignment.holds(steps[i])) {
        taken.add(i);
      }
    }
    return taken;
  }

  /** Assumptions that reach the goal with no steps but these, which are indexes in rising order. */
  private static int[] only(int goal, int[] steps, Ints allowed) {
    Ints assumptions = new Ints();
    assumptions.add(goal);
    for (int i = 0, next = 0; i < steps.length; i++) {
      if (next < allowed.size() && allowed.get(next) == i) {
        next++;
      } else {
        assumptions.add(not(steps[i]));
      }
    }
    return assumptions.toArray();
  }
}
