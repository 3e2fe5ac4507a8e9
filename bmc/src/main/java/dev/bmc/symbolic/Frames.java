package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Observations;
import dev.bmc.smt.z3.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * IC3's frames, and the solver that holds them. Frame k is the cubes that no state within k steps
 * is in. A cube is a sorted array of twice the index of a fact, plus one where the fact is false.
 */
final class Frames {
  /** Each query leaves a definition behind, which slows the next. */
  private static final int QUERIES_PER_SOLVER = 1500;

  private final Encoder encoder;
  private final Circuit circuit;
  private final int[] facts;
  private final int assumed;
  private final List<List<int[]>> blocked = new ArrayList<>();

  /** Entry k switches frame k on; entry 0 is the initial states. */
  private final Ints switches = new Ints();

  private Solver solver;
  private int queries;

  Frames(Encoder encoder, int[] facts, int assumed, int initial) {
    this.encoder = encoder;
    this.circuit = encoder.circuit();
    this.facts = facts;
    this.assumed = assumed;
    switches.add(initial);
    blocked.add(new ArrayList<>());
    solver = freshSolver();
  }

  static int[] literals(Observations observations) {
    return observations.facts().stream().mapToInt(Observations.Fact::literal).toArray();
  }

  static int[] over(int[] facts, int[] cube) {
    int[] literals = new int[cube.length];
    for (int i = 0; i < cube.length; i++) {
      literals[i] = facts[cube[i] >> 1] ^ (cube[i] & 1);
    }
    return literals;
  }

  int top() {
    return switches.size() - 1;
  }

  Solver solver() {
    return solver;
  }

  List<int[]> blockedAt(int frame) {
    return blocked.get(frame);
  }

  void extend() {
    switches.add(circuit.input());
    blocked.add(new ArrayList<>());
    chain(solver, top());
  }

  private void chain(Solver target, int frame) {
    if (frame > 1) {
      target.add(not(switches.get(frame - 1)), switches.get(frame));
    }
  }

  /** Whether a state of the frame can satisfy the literals. */
  boolean allows(int frame, int... literals) {
    if (++queries % QUERIES_PER_SOLVER == 0) {
      encoder.release(solver);
      solver = freshSolver();
    }
    Ints assumptions = new Ints();
    assumptions.add(switches.get(frame));
    assumptions.addAll(literals);
    return solver.satisfiable(assumptions.toArray());
  }

  private Solver freshSolver() {
    Solver fresh = encoder.newSolver();
    fresh.add(assumed);
    for (int frame = 1; frame <= top(); frame++) {
      chain(fresh, frame);
      for (int[] cube : blocked.get(frame)) {
        exclude(fresh, cube, frame);
      }
    }
    return fresh;
  }

  void block(int[] cube, int frame) {
    for (int lower = 1; lower <= frame; lower++) {
      blocked.get(lower).removeIf(other -> subsumes(cube, other));
    }
    blocked.get(frame).add(cube);
    exclude(solver, cube, frame);
  }

  private void exclude(Solver target, int[] cube, int frame) {
    int[] clause = Arrays.copyOf(over(facts, cube), cube.length + 1);
    clause[cube.length] = switches.get(frame);
    for (int i = 0; i < clause.length; i++) {
      clause[i] = not(clause[i]);
    }
    target.add(clause);
  }

  boolean isBlocked(int[] cube, int frame) {
    for (List<int[]> cubes : blocked.subList(frame, blocked.size())) {
      for (int[] other : cubes) {
        if (subsumes(other, cube)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean subsumes(int[] general, int[] special) {
    for (int literal : general) {
      if (Arrays.binarySearch(special, literal) < 0) {
        return false;
      }
    }
    return true;
  }
}
