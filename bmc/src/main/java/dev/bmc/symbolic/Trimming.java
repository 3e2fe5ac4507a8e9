package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import dev.bmc.smt.z3.Solver.Answer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Cuts a run of chained rounds that reaches a goal down to few steps. */
final class Trimming {
  private static final int POLISHING_CONFLICTS = 300;

  private final Circuit circuit;
  private final Solver solver;
  private final int goal;
  private final int[] steps;

  /** The steps that the best run so far takes. */
  private BitSet taken;

  /** Starts from the solver's last answer, which has to be such a run. */
  Trimming(Encoder encoder, int goal, int[] steps) {
    this.circuit = encoder.circuit();
    this.solver = encoder.solver();
    this.goal = goal;
    this.steps = steps;
    this.taken = takenNow();
  }

  /** Null when no run within the length was found, which proves nothing. */
  @Nullable Assignment within(int length, int conflicts) {
    dropNeedless();
    int[] more = circuit.moreThan(steps, Math.min(taken.cardinality() - 1, length) + 1);
    while (!taken.isEmpty()) {
      int most = Math.min(length, taken.cardinality() - 1);
      int budget = taken.cardinality() <= length ? POLISHING_CONFLICTS : conflicts;
      if (solver.checkWithin(budget, goal, not(more[most])) != Answer.SATISFIABLE) {
        break;
      }
      taken = takenNow();
      dropNeedless();
    }
    return taken.cardinality() <= length && solver.satisfiable(exactly(taken))
        ? solver.assignment()
        : null;
  }

  /** Leaves out steps until no part of the run reaches the goal. */
  private void dropNeedless() {
    while (!taken.isEmpty()) {
      Ints omissions = new Ints();
      taken.stream().forEach(step -> omissions.add(not(steps[step])));
      Ints assumptions = new Ints();
      assumptions.addAll(only(taken));
      assumptions.add(circuit.or(omissions));
      if (solver.checkWithin(POLISHING_CONFLICTS, assumptions.toArray()) != Answer.SATISFIABLE) {
        return;
      }
      taken = takenNow();
    }
  }

  private BitSet takenNow() {
    Assignment assignment = solver.assignment();
    BitSet now = new BitSet();
    for (int i = 0; i < steps.length; i++) {
      now.set(i, assignment.holds(steps[i]));
    }
    return now;
  }

  private int[] exactly(BitSet run) {
    Ints assumptions = new Ints();
    run.stream().forEach(step -> assumptions.add(steps[step]));
    assumptions.addAll(only(run));
    return assumptions.toArray();
  }

  /** Assumptions that reach the goal with no steps but these. */
  private int[] only(BitSet allowed) {
    Ints assumptions = new Ints();
    for (int i = allowed.nextClearBit(0); i < steps.length; i = allowed.nextClearBit(i + 1)) {
      assumptions.add(not(steps[i]));
    }
    assumptions.add(goal);
    return assumptions.toArray();
  }
}
