package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder;
import dev.bmc.smt.StateShape;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Observations;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Bradley's IC3, over the facts that a shape observes. Where they do not determine a state, as with
 * unbounded integers, its lemmas are still sound, and it may give up where the property holds.
 */
final class Ic3 {
  /** Generalising a cube stops after this many literals in a row were needed. */
  private static final int MOST_FAILED_DROPS = 8;

  /** Within a bound unrolling always ends, so IC3 gets only this much for each step of it. */
  private static final Duration TIME_FOR_A_STEP = Duration.ofMillis(25);

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Task(int[] cube, int frame, int order) {}

  private final Encoder encoder;
  private final Circuit circuit;
  private final Lane lane;
  private final ArbitraryStep step;
  private final int bad;
  private final Observations observed;
  private final int[] before;
  private final int[] after;
  private final int[] initially;
  private final int starts;
  private final boolean lifts;
  private final Frames frames;

  /** How often each literal has been in a lemma; the rare ones are dropped first. */
  private final int[] activity;

  private @Nullable Duration deadline;

  /**
   * @param bad that something goes wrong in the step
   */
  Ic3(
      Encoder encoder,
      Lane lane,
      StateShape shape,
      SymbolicState initial,
      ArbitraryStep step,
      int bad) {
    this.encoder = encoder;
    this.circuit = encoder.circuit();
    this.lane = lane;
    this.step = step;
    this.bad = bad;
    observed = shape.observe(step.from());
    before = Frames.literals(observed);
    after = Frames.literals(shape.observe(step.to()));
    initially = Frames.literals(shape.observe(initial));
    starts = initial.reached();
    activity = new int[2 * before.length];
    lifts =
        observed.exact()
            && Arrays.stream(step.choices())
                .allMatch(input -> circuit.nodes().gate(input) == Gate.BOOL_INPUT);
    frames =
        new Frames(
            encoder,
            before,
            step.from().reached(),
            circuit.and(starts, encoder.equal(step.from(), initial)));
  }

  /**
   * Null when it finds a path to a bad step, which may be no real one.
   *
   * @param assumed the lemmas that the step assumes, as TLA+
   */
  @Nullable Outcome run(int length, boolean complete, String assumed) {
    Meter meter = lane.meter(Strategy.IC3, encoder);
    deadline =
        length == Integer.MAX_VALUE
            ? null
            : encoder.solvingTime().plus(TIME_FOR_A_STEP.multipliedBy(length));
    if (frames.allows(0, bad)) {
      return null;
    }
    while (frames.top() < length) {
      frames.extend();

      while (frames.allows(frames.top(), bad)) {
        if (!block(predecessor(bad))) {
          return null;
        }
      }
      List<int[]> invariant = propagate();
      meter.finished(frames.top());
      if (invariant != null) {
        confirm(invariant);
        return new Outcome.Holds(
            complete, Strategy.IC3.description(), print(assumed, invariant), null);
      }
    }
    return new Outcome.Holds(false, Strategy.IC3.description(), null, null);
  }

  private boolean block(int[] first) {
    PriorityQueue<Task> tasks =
        new PriorityQueue<>(Comparator.comparingInt(Task::frame).thenComparingInt(Task::order));
    int order = 0;
    tasks.add(new Task(first, frames.top(), order));
    while (!tasks.isEmpty()) {
      Task task = tasks.remove();
      if (task.frame == 0
          || canStart(task.cube)
          || (deadline != null && encoder.solvingTime().compareTo(deadline) > 0)) {
        return false;
      }
      if (frames.isBlocked(task.cube, task.frame)) {
        continue;
      }
      int[] core = unreachablePart(task.cube, task.frame);
      if (core == null) {
        int target = circuit.and(step.to().reached(), circuit.all(Frames.over(after, task.cube)));
        tasks.add(new Task(predecessor(target), task.frame - 1, --order));
        tasks.add(task);
        continue;
      }
      int[] lemma = generalize(core, task.frame);
      int frame = task.frame;
      while (frame < frames.top() && unreachablePart(lemma, frame + 1) != null) {
        frame++;
      }
      for (int literal : lemma) {
        activity[literal]++;
      }
      frames.block(lemma, frame);
      if (frame < frames.top()) {
        tasks.add(new Task(task.cube, frame + 1, --order));
      }
    }
    return true;
  }

  /** The state of the last satisfiable query, less the facts that its step does not rest on. */
  private int[] predecessor(int target) {
    Solver solver = frames.solver();
    Assignment assignment = solver.assignment();
    int[] cube = new int[before.length];
    for (int i = 0; i < cube.length; i++) {
      cube[i] = 2 * i + (assignment.holds(before[i]) ? 0 : 1);
    }
    if (!lifts) {
      return cube;
    }
    Ints assumptions = new Ints();
    assumptions.add(not(target));
    for (int input : step.choices()) {
      assumptions.add(assignment.holds(input) ? input : not(input));
    }
    assumptions.addAll(Frames.over(before, byActivity(cube, true)));
    return solver.satisfiable(assumptions.toArray()) ? cube : inCore(cube, before, solver);
  }

  private int[] byActivity(int[] cube, boolean activeFirst) {
    long[] keys = new long[cube.length];
    for (int i = 0; i < keys.length; i++) {
      // Among equals, true facts come first: each says more than a false one.
      long weight = 2L * activity[cube[i]] + 1 - (cube[i] & 1);
      keys[i] = ((activeFirst ? -weight : weight) << 32) + cube[i];
    }
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
  }

  private static int[] inCore(int[] cube, int[] facts, Solver solver) {
    int[] literals = Frames.over(facts, cube);
    int[] core = solver.core(literals);
    Arrays.sort(core);
    Ints kept = new Ints();
    for (int i = 0; i < cube.length; i++) {
      if (Arrays.binarySearch(core, literals[i]) >= 0) {
        kept.add(cube[i]);
      }
    }
    return kept.toArray();
  }

  private boolean canStart(int[] cube) {
    int within = circuit.all(Frames.over(initially, cube));
    return within == TRUE || (within != FALSE && frames.solver().satisfiable(starts, within));
  }

  /** A part of the cube that no step from the frame below enters; null when a step enters it. */
  private int @Nullable [] unreachablePart(int[] cube, int frame) {
    Ints assumptions = new Ints();
    assumptions.add(step.to().reached());
    assumptions.add(not(circuit.all(Frames.over(before, cube))));
    assumptions.addAll(Frames.over(after, byActivity(cube, true)));
    if (frames.allows(frame - 1, assumptions.toArray())) {
      return null;
    }
    if (assumptions.get(0) == FALSE || assumptions.get(1) == FALSE) {
      return cube;
    }
    int[] core = inCore(cube, after, frames.solver());
    if (!canStart(core)) {
      return core;
    }
    for (int literal : byActivity(cube, true)) {
      if ((initially[literal >> 1] ^ (literal & 1)) == FALSE) {
        int[] larger = Arrays.copyOf(core, core.length + 1);
        larger[core.length] = literal;
        Arrays.sort(larger);
        return larger;
      }
    }
    return cube;
  }

  private int[] generalize(int[] start, int frame) {
    int[] cube = start;
    int failures = 0;
    for (int literal : byActivity(start, false)) {
      int[] smaller = Arrays.stream(cube).filter(other -> other != literal).toArray();
      if (smaller.length < cube.length && failures < MOST_FAILED_DROPS) {
        int[] core = canStart(smaller) ? null : unreachablePart(smaller, frame);
        failures = core == null ? failures + 1 : 0;
        cube = core == null ? cube : core;
      }
    }
    return cube;
  }

  /** Moves lemmas up; when a frame empties, those above it are an inductive invariant. */
  private @Nullable List<int[]> propagate() {
    for (int frame = 1; frame < frames.top(); frame++) {
      for (int[] cube : new ArrayList<>(frames.blockedAt(frame))) {
        if (frames.blockedAt(frame).contains(cube)) {
          int[] core = unreachablePart(cube, frame + 1);
          if (core != null) {
            frames.block(core, frame + 1);
          }
        }
      }
      if (frames.blockedAt(frame).isEmpty()) {
        List<int[]> invariant = new ArrayList<>();
        for (int above = frame + 1; above <= frames.top(); above++) {
          invariant.addAll(frames.blockedAt(above));
        }
        return invariant;
      }
    }
    return null;
  }

  /** A fresh solver checks that the lemmas hold initially, are kept, and rule out a bad step. */
  private void confirm(List<int[]> invariant) {
    Solver fresh = encoder.newSolver();
    int broken = circuit.or(bad, circuit.and(step.to().reached(), inAny(invariant, after)));
    if (fresh.satisfiable(starts, inAny(invariant, initially))
        || fresh.satisfiable(step.from().reached(), not(inAny(invariant, before)), broken)) {
      throw new IllegalStateException("IC3's invariant is not inductive");
    }
  }

  private int inAny(List<int[]> cubes, int[] facts) {
    Ints ways = new Ints();
    for (int[] cube : cubes) {
      ways.add(circuit.all(Frames.over(facts, cube)));
    }
    return circuit.or(ways);
  }

  private @Nullable String print(String assumed, List<int[]> invariant) {
    StringBuilder text = new StringBuilder(assumed);
    for (int[] cube : invariant) {
      List<String> disjuncts = new ArrayList<>();
      for (int literal : cube) {
        String fact = observed.facts().get(literal >> 1).text();
        disjuncts.add(((literal & 1) == 0 ? "~(" : "(") + fact + ")");
      }
      text.append("/\\ ").append(String.join(" \\/ ", disjuncts)).append('\n');
    }
    return observed.printable() && !text.isEmpty() ? text.toString() : null;
  }
}
