package dev.bmc.explicit.liveness;

import dev.bmc.eval.temporal.Ltl;
import dev.bmc.explicit.store.Ints;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds behaviors of a state graph that satisfy a formula. */
public final class LassoSearch {
  /** How many paths are tried, one by one, for a lasso that fits a bound. */
  private static final int MAX_PATHS = 20_000_000;

  private final Behaviors behaviors;
  private int paths;

  public LassoSearch(Behaviors behaviors) {
    this.behaviors = behaviors;
  }

  /** A short fair behavior that violates a property, if there is any at all. */
  public @Nullable Walk violation(Ltl fairness, Ltl property) {
    for (Ltl way : property.negated().disjuncts()) {
      Walk walk = find(Ltl.and(List.of(way, fairness)));
      if (walk != null) {
        return walk;
      }
    }
    return null;
  }

  /**
   * One of at most {@code steps} steps. Finding the shortest fair cycle is NP-hard, so this tries
   * every path, and is for when {@link #violation} has found one that is too long.
   */
  public @Nullable Walk violationWithin(Ltl fairness, Ltl property, int steps) {
    Ltl formula = Ltl.and(List.of(property.negated(), fairness));
    for (int length = 0; length <= steps; length++) {
      for (int state = 0; state < behaviors.initialStates; state++) {
        Walk walk = extend(new Ints(), state, length, formula);
        if (walk != null) {
          return walk;
        }
      }
    }
    return null;
  }

  private @Nullable Walk extend(Ints path, int state, int steps, Ltl formula) {
    behaviors.poll.run();
    if (++paths > MAX_PATHS) {
      throw new UnsupportedException(
          null,
          "a temporal property is violated by a behavior longer than the bound, and there are too"
              + " many paths to rule out a shorter one; raise the bound to see it");
    }
    Digraph graph = behaviors.graph;
    int stutter = graph.firstEdge(state);
    for (int edge = steps == 0 ? stutter : stutter + 1; edge < graph.endEdge(state); edge++) {
      path.add(edge);
      Walk walk =
          steps == 0 ? close(path, formula) : extend(path, graph.target(edge), steps - 1, formula);
      if (walk != null) {
        return walk;
      }
      path.removeLast();
    }
    return null;
  }

  private @Nullable Walk close(Ints path, Ltl formula) {
    for (int loop = 0; loop < path.size(); loop++) {
      if (behaviors.graph.source(path.get(loop)) == behaviors.graph.target(path.last())) {
        Walk walk = new Walk(path.toArray(), loop);
        if (behaviors.satisfies(walk, formula)) {
          return walk;
        }
      }
    }
    return null;
  }

  /** Conjuncts that speak of the cycle alone, as fairness does, stay out of the tableau. */
  private @Nullable Walk find(Ltl formula) {
    List<Ltl> ofCycle = new ArrayList<>();
    List<Ltl> others = new ArrayList<>();
    for (Ltl conjunct : formula.conjuncts()) {
      (speaksOfCycle(conjunct) ? ofCycle : others).add(conjunct);
    }
    Tableau tableau = new Tableau(Ltl.and(others), behaviors);
    Product product = new Product(behaviors, tableau);
    List<Acceptance> conditions = new ArrayList<>();
    for (BitSet waiting : tableau.waiting()) {
      conditions.add(new Acceptance.SomeEdge(edge -> !waiting.get(product.tableauNodeAfter(edge))));
    }
    conditions.add(acceptance(new Ltl.And(ofCycle), product));
    int[] cycle =
        new FairCycles(product.graph, behaviors.poll).find(new Acceptance.All(conditions));
    if (cycle == null) {
      return null;
    }
    Walk walk = product.lasso(cycle);
    Walk brisk = walk.withoutStuttering(behaviors.graph);
    return (behaviors.satisfies(brisk, formula) ? brisk : walk).rolledUp();
  }

  private Acceptance acceptance(Ltl formula, Product product) {
    Ltl step = repeatedStep(formula);
    if (step != null) {
      return formula instanceof Ltl.Always
          ? new Acceptance.SomeEdge(edge -> behaviors.holds(step, product.step(edge)))
          : new Acceptance.EveryEdge(edge -> behaviors.holds(step, product.step(edge)));
    }
    List<Acceptance> parts = new ArrayList<>();
    for (Ltl operand : operands(formula)) {
      parts.add(acceptance(operand, product));
    }
    return formula instanceof Ltl.And ? new Acceptance.All(parts) : new Acceptance.Any(parts);
  }

  private static boolean speaksOfCycle(Ltl formula) {
    return isJunction(formula)
        ? operands(formula).stream().allMatch(LassoSearch::speaksOfCycle)
        : repeatedStep(formula) != null;
  }

  /** The p of {@code []<>p} or {@code <>[]p}, if it has no temporal operator. */
  private static @Nullable Ltl repeatedStep(Ltl formula) {
    Ltl inner = null;
    if (formula instanceof Ltl.Always a && a.operand() instanceof Ltl.Eventually e) {
      inner = e.operand();
    } else if (formula instanceof Ltl.Eventually e && e.operand() instanceof Ltl.Always a) {
      inner = a.operand();
    }
    return inner != null && speaksOfStep(inner) ? inner : null;
  }

  private static boolean speaksOfStep(Ltl formula) {
    return isJunction(formula)
        ? operands(formula).stream().allMatch(LassoSearch::speaksOfStep)
        : formula instanceof Ltl.Literal;
  }

  private static boolean isJunction(Ltl formula) {
    return formula instanceof Ltl.And || formula instanceof Ltl.Or;
  }

  private static List<Ltl> operands(Ltl junction) {
    return junction instanceof Ltl.And ? junction.conjuncts() : junction.disjuncts();
  }
}
