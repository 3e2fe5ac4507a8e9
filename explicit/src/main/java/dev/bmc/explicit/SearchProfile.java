package dev.bmc.explicit;

import dev.bmc.eval.ActionInstance;
import dev.bmc.eval.Profile;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a search spent its time.
 *
 * @param actions by name, all instances together; a PlusCal label is an action
 * @param expressions costliest first
 * @param distinctValues by variable, in the order of declaration
 */
public record SearchProfile(
    List<Action> actions, List<Profile.Cost> expressions, Map<String, Integer> distinctValues) {
  private static final int EXPRESSIONS = 20;

  /** What an action cost, and how many of its successors were new. */
  public record Action(String name, Span span, long generated, long distinct, long nanos) {
    private Action plus(Action other) {
      return new Action(
          name, span, generated + other.generated, distinct + other.distinct, nanos + other.nanos);
    }
  }

  static SearchProfile of(Search search) {
    List<ActionInstance> instances = search.plan.evaluator().actions();
    Map<String, Action> actions = new LinkedHashMap<>();
    Map<Span, Profile.Cost> costs = new LinkedHashMap<>();
    for (Worker worker : search.startedWorkers()) {
      Tally tally = worker.tally;
      for (int i = 0; i < instances.size(); i++) {
        String name = instances.get(i).name();
        Span span = instances.get(i).span();
        Action action =
            new Action(name, span, tally.generated[i], tally.distinct[i], tally.nanos[i]);
        actions.merge(name, action, Action::plus);
      }
      for (Profile.Cost cost : tally.expressions.costliest(Integer.MAX_VALUE)) {
        costs.merge(cost.span(), cost, SearchProfile::sum);
      }
    }
    Map<String, Integer> values = new LinkedHashMap<>();
    for (Variable variable : search.plan.model().variables()) {
      values.put(variable.name(), search.store.stateLayout().distinctValues(variable.index()));
    }
    List<Profile.Cost> costliest = new ArrayList<>(costs.values());
    costliest.sort(Comparator.comparingLong(Profile.Cost::nanos).reversed());
    return new SearchProfile(
        List.copyOf(actions.values()),
        List.copyOf(costliest.subList(0, Math.min(EXPRESSIONS, costliest.size()))),
        Collections.unmodifiableMap(values));
  }

  private static Profile.Cost sum(Profile.Cost one, Profile.Cost other) {
    return new Profile.Cost(
        one.span(), one.evaluations() + other.evaluations(), one.nanos() + other.nanos());
  }
}
