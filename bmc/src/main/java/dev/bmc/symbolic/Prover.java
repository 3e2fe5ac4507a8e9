package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.model.Properties;
import dev.bmc.smt.ConservedSums;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.Ordering;
import dev.bmc.smt.StateShape;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.z3.Solver;
import dev.bmc.symbolic.Obligations.Arrival;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves safety from an arbitrary state: by induction, k-induction and IC3. It leaves
 * counterexamples to the other strategies.
 *
 * <p>The shape of that state grows a step at a time from the initial states. A proof for every
 * length shows that no step leaves the shape. A proof for a bound does not need to once the shape
 * has grown for that many steps.
 */
final class Prover {
  private static final int FIRST_GROWTH = 8;
  private static final int MOST_GROWTH = 256;
  private static final int DEEPEST_INDUCTION = 3;

  private final Problem problem;
  private final Encoder encoder;
  private final Circuit circuit;
  private final Solver solver;
  private final Obligations obligations;
  private final Lane lane;
  private final Set<Strategy> strategies;
  private final int length;

  Prover(Problem problem, Encoder encoder, Lane lane, Set<Strategy> strategies, int length) {
    this.problem = problem;
    this.encoder = encoder;
    this.circuit = encoder.circuit();
    this.solver = encoder.solver();
    this.obligations = new Obligations(problem, encoder);
    this.lane = lane;
    this.strategies = strategies;
    this.length = length;
  }

  /**
   * A step from any state of a shape.
   *
   * @param escapes when it ends outside the shape
   * @param closed no step does
   */
  private record Grown(StateShape shape, ArbitraryStep step, int escapes, boolean closed) {}

  @Nullable Outcome run() {
    Meter meter = lane.meter(Strategy.INDUCTION, encoder);
    Exits starts = obligations.starts();
    Arrival first = obligations.first(starts);
    List<Goal> goals = new ArrayList<>(obligations.invariants(first.state()));
    goals.addAll(first.goals());
    goals.add(obligations.failure(starts));
    if (solver.satisfiable(obligations.any(goals))
        || !solver.satisfiable(first.inside().reached())) {
      return null;
    }
    boolean bounded = length != Integer.MAX_VALUE;
    if (bounded) {
      Grown grown = grow(first.inside(), length, Integer.MAX_VALUE);
      Outcome proof = prove(first.inside(), grown, FALSE, meter);
      return proof != null ? proof : unrollInOrder(grown);
    }
    for (int steps = FIRST_GROWTH; steps <= MOST_GROWTH; steps *= 2) {
      Grown grown = grow(first.inside(), steps, Integer.MAX_VALUE);
      Outcome proof = prove(first.inside(), grown, grown.escapes, meter);
      if (proof != null || grown.closed) {
        return proof;
      }
      grown = grow(first.inside(), steps + FIRST_GROWTH, steps);
      proof = grown.closed ? prove(first.inside(), grown, grown.escapes, meter) : null;
      if (proof != null) {
        return proof;
      }
    }
    return null;
  }

  /** Only where nothing observes the states between two steps. */
  private @Nullable Outcome unrollInOrder(Grown grown) {
    Properties properties = problem.model().properties();
    if (!strategies.contains(Strategy.ORDERED)
        || problem.mayReadLevel()
        || !problem.behavior().constraints().isEmpty()
        || !problem.behavior().actionConstraints().isEmpty()
        || !properties.actions().isEmpty()
        || !properties.actionInvariants().isEmpty()) {
      return null;
    }
    Ordering ordering = new Ordering(encoder, grown.step.exits());
    return ordering.reduces()
        ? new BoundedSearch(problem, encoder, lane, Strategy.ORDERED).run(length, false, ordering)
        : null;
  }

  /** A shape that holds the states within some steps, or all. */
  private Grown grow(SymbolicState initial, int steps, int widenFrom) {
    StateShape shape = encoder.newShape(problem.mayReadLevel());
    boolean unused = shape.absorb(initial, false);
    for (int depth = 0; ; depth++) {
      SymbolicState from = ArbitraryStep.assumed(shape.arbitrary(), obligations, circuit);
      ArbitraryStep step = ArbitraryStep.from(from, obligations, encoder);
      int escapes = circuit.and(step.to().reached(), not(shape.fits(step.to())));
      // The solver is asked only now and then: most shapes close without it.
      boolean asks = depth == steps || depth % 4 == 3;
      boolean closed = escapes == FALSE || (asks && !encoder.possible(escapes));
      if (closed || depth == steps || !shape.absorb(step.to(), depth >= widenFrom)) {
        return new Grown(shape, step, closed ? FALSE : escapes, closed);
      }
    }
  }

  private @Nullable Outcome prove(SymbolicState initial, Grown grown, int escapes, Meter meter) {
    boolean complete = grown.closed || length == Integer.MAX_VALUE;
    boolean inducts = strategies.contains(Strategy.INDUCTION);
    List<Goal> open = grown.step.goals();
    if (inducts) {
      open = notInductive(open, escapes == FALSE);
      boolean inductive = open.isEmpty() && !encoder.possible(escapes);
      meter.finished(1);
      if (inductive) {
        return new Outcome.Holds(complete, Strategy.INDUCTION.description(), null, null);
      }
    }
    ConservedSums sums =
        new ConservedSums(encoder, grown.shape, initial, grown.step.from(), grown.step.to());
    ArbitraryStep step = grown.step.given(sums.lemma(), circuit);
    int k =
        inducts && escapes == FALSE && length == Integer.MAX_VALUE
            ? deeperInduction(initial, step, meter)
            : 0;
    if (k > 0) {
      return new Outcome.Holds(
          complete, k + "-induction", sums.text().isEmpty() ? null : sums.text(), null);
    }
    int bad = circuit.and(sums.lemma(), circuit.or(obligations.any(open), escapes));
    return strategies.contains(Strategy.IC3)
        ? new Ic3(encoder, lane, grown.shape, initial, step, bad).run(length, complete, sums.text())
        : null;
  }

  /**
   * The goals of the topics that a step from a good state can reach.
   *
   * @param shares the other strategies may skip the other topics
   */
  private List<Goal> notInductive(List<Goal> goals, boolean shares) {
    List<Goal> open = new ArrayList<>();
    Set<Object> done = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Goal first : goals) {
      if (done.add(first.topic())) {
        List<Goal> same = goals.stream().filter(goal -> goal.topic() == first.topic()).toList();
        if (solver.satisfiable(obligations.any(same))) {
          open.addAll(same);
        } else if (shares) {
          lane.discharge(first.topic());
        }
      }
    }
    return open;
  }

  /** The k for which k good steps in a row are followed by another; 0 if none is found. */
  private int deeperInduction(SymbolicState initial, ArbitraryStep firstStep, Meter meter) {
    ArbitraryStep step = firstStep;
    SymbolicState reachable = initial;
    for (int k = 2; k <= Math.min(length, DEEPEST_INDUCTION); k++) {
      ArbitraryStep base = ArbitraryStep.from(reachable, obligations, encoder);
      if (encoder.possible(obligations.any(base.goals()))) {
        return 0;
      }
      reachable = base.to();
      // A shortest counterexample never stutters.
      int good =
          circuit.all(
              step.to().reached(),
              not(obligations.any(step.goals())),
              problem.mayReadLevel() ? Circuit.TRUE : not(encoder.equal(step.from(), step.to())));
      step = ArbitraryStep.from(step.to().where(good), obligations, encoder);
      boolean inductive = !encoder.possible(obligations.any(step.goals()));
      meter.finished(k);
      if (inductive) {
        return k;
      }
    }
    return 0;
  }
}
