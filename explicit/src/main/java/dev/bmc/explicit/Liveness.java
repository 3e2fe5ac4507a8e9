package dev.bmc.explicit;

import dev.bmc.eval.Compiled;
import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Machine;
import dev.bmc.eval.temporal.Atom;
import dev.bmc.eval.temporal.Expansion;
import dev.bmc.eval.temporal.Ltl;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.explicit.liveness.Behaviors;
import dev.bmc.explicit.liveness.Digraph;
import dev.bmc.explicit.liveness.LassoSearch;
import dev.bmc.explicit.liveness.Walk;
import dev.bmc.explicit.store.Cursor;
import dev.bmc.explicit.store.Log;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks temporal properties on the unreduced graph of a finished search. */
final class Liveness implements Behaviors.Judge {
  /** A model's temporal formulas. They are expanded first, so that a refusal costs no search. */
  record Goals(Ltl fairness, List<Formula> properties, List<Ltl> formulas) {
    static Goals of(Plan plan) {
      Model model = plan.model();
      Expansion expansion = new Expansion(plan.evaluator());
      List<Ltl> formulas = new ArrayList<>();
      for (Formula property : model.properties().temporal()) {
        formulas.add(expansion.of(property.expr()));
      }
      return new Goals(
          expansion.ofAll(plan.behavior().fairness()), model.properties().temporal(), formulas);
    }
  }

  private final Search search;
  private final Machine machine;
  private final Log.Reader states;
  private final Cursor sources;
  private final Cursor targets;
  private final Map<Atom, Compiled> compiled = new HashMap<>();
  private final Digraph graph = new Digraph();

  // The step on which an atom was last evaluated; a stuttering step has no target.
  private int source = Log.NO_PARENT;
  private int[] sourceValues = {};
  private int @Nullable [] targetValues;

  Liveness(Search search) {
    this.search = search;
    machine = search.worker(0).machine;
    states = search.store.states().reader();
    sources = new Cursor(search.store.stateLayout());
    targets = new Cursor(search.store.stateLayout());
    int size = (int) search.counts().distinct();
    int[] lastSources = new int[size];
    search.steps.forEach(
        search.store,
        size,
        (from, to, action) -> {
          openNode(from);
          if (from != to && lastSources[to] != from + 1) {
            lastSources[to] = from + 1;
            graph.addEdge(to);
          }
        });
    if (size > 0) {
      openNode(size - 1);
      graph.finishNode();
    }
  }

  /** Finishes the nodes before one. Each starts with its stuttering step. */
  private void openNode(int node) {
    if (graph.edges() == 0) {
      graph.addEdge(0);
    }
    while (graph.nodes() < node) {
      search.cancellation.run();
      graph.finishNode();
      graph.addEdge(graph.nodes());
    }
  }

  /** Adds a counterexample for the first violated property, or for each. */
  void check(Goals goals, boolean each, List<Counterexample> counterexamples) {
    int initial = graph.nodes() == 0 ? 0 : search.levels.end(0);
    LassoSearch lassos = new LassoSearch(new Behaviors(graph, initial, this, search.cancellation));
    Integer bound = search.plan.options().length();
    Set<String> violated = new HashSet<>();
    for (Counterexample earlier : counterexamples) {
      violated.add(earlier.violation().property());
    }
    try {
      for (int i = 0; i < goals.formulas().size() && (each || violated.isEmpty()); i++) {
        Formula property = goals.properties().get(i);
        Ltl formula = goals.formulas().get(i);
        Walk walk =
            violated.contains(property.name()) ? null : lassos.violation(goals.fairness(), formula);
        if (walk != null && bound != null && walk.steps() > bound) {
          search.complete = false;
          walk = lassos.violationWithin(goals.fairness(), formula, bound);
        }
        if (walk != null) {
          violated.add(property.name());
          counterexamples.add(lasso(walk, property));
        }
      }
    } catch (EvaluationException e) {
      counterexamples.add(new Counterexample(search.trace(source, targetValues), e.violation()));
    }
  }

  private Counterexample lasso(Walk walk, Formula property) {
    List<State> trace = new ArrayList<>();
    for (int state : walk.states(graph)) {
      trace.add(search.plan.evaluator().decode(states.read(state, targets)));
    }
    Violation violation = Violation.of(Violation.Kind.PROPERTY, property);
    return new Counterexample(trace, walk.loop(), violation, List.of());
  }

  @Override
  public boolean holds(Atom atom, int state, int next) {
    Compiled predicate = compiled.computeIfAbsent(atom, key -> machine.compile(key.expr()));
    if (state != source) {
      source = state;
      sourceValues = states.read(state, sources);
      if (search.plan.readsLevel()) {
        machine.setLevel(search.levels.of(state) + 1);
      }
    }
    targetValues = atom.action() && next != state ? states.read(next, targets) : null;
    return atom.action()
        ? predicate.holds(sourceValues, targetValues == null ? sourceValues : targetValues)
        : predicate.holds(sourceValues);
  }
}
