package dev.bmc.explicit.simulate;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.ActionInstance;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Action instances to pick from: first an action by its weight, and then its arguments. */
final class Menu {
  private final int[][] instances;
  private final int[] weights;
  private final long totalWeight;

  /** The instances in the order into which picking has shuffled them. */
  private final int[][] shuffled;

  private final boolean[] tried;

  private Menu(Map<String, List<Integer>> byName, Map<String, Integer> given) {
    instances = new int[byName.size()][];
    shuffled = new int[byName.size()][];
    weights = new int[byName.size()];
    tried = new boolean[byName.size()];
    long total = 0;
    int i = 0;
    for (Map.Entry<String, List<Integer>> action : byName.entrySet()) {
      instances[i] = action.getValue().stream().mapToInt(Integer::intValue).toArray();
      shuffled[i] = instances[i].clone();
      weights[i] = given.getOrDefault(action.getKey(), 1);
      total += weights[i++];
    }
    totalWeight = total;
  }

  /** One menu for each process under priority scheduling; otherwise one for all. */
  static Menu[] of(Evaluator evaluator, Simulation simulation) {
    List<ActionInstance> actions = evaluator.actions();
    List<Object> owners =
        simulation.pctDepth() > 0 ? processes(evaluator) : Collections.nCopies(actions.size(), "");
    Map<Object, Map<String, List<Integer>>> menus = new LinkedHashMap<>();
    for (int i = 0; i < actions.size(); i++) {
      menus
          .computeIfAbsent(owners.get(i), owner -> new LinkedHashMap<>())
          .computeIfAbsent(actions.get(i).name(), name -> new ArrayList<>())
          .add(i);
    }
    return menus.values().stream()
        .map(byName -> new Menu(byName, simulation.weights()))
        .toArray(Menu[]::new);
  }

  /** An instance belongs to the value of its first bound name, or else to its disjunct of Next. */
  private static List<Object> processes(Evaluator evaluator) {
    Formula next = requireNonNull(evaluator.model().behavior()).next();
    Expr body = next.expr();
    while (body instanceof Expr.Call call
        && call.arguments().isEmpty()
        && !call.definition().recursive()) {
      body = call.definition().body();
    }
    List<Expr> disjuncts =
        body instanceof Expr.Apply or && or.operator() == Builtin.OR
            ? or.arguments()
            : List.of(body);
    List<Object> owners = new ArrayList<>();
    for (int i = 0; i < disjuncts.size(); i++) {
      for (ActionInstance instance : evaluator.split(disjuncts.get(i), next.name())) {
        Iterator<Value> bound = instance.bindings().values().iterator();
        owners.add(bound.hasNext() ? bound.next() : Integer.valueOf(i));
      }
    }
    return owners;
  }

  /** Forgets earlier runs, on which this one must not depend. */
  void reset() {
    for (int i = 0; i < instances.length; i++) {
      System.arraycopy(instances[i], 0, shuffled[i], 0, instances[i].length);
    }
  }

  /** Tries instances until one is not blocked. */
  Walk.Attempt step(Walk walk, SplittableRandom random) {
    Arrays.fill(tried, false);
    for (long left = totalWeight; left > 0; ) {
      int action = -1;
      for (long ticket = random.nextLong(left); ticket >= 0; ) {
        action++;
        ticket -= tried[action] ? 0 : weights[action];
      }
      int[] candidates = shuffled[action];
      for (int count = candidates.length; count > 0; count--) {
        int at = count == 1 ? 0 : random.nextInt(count);
        int instance = candidates[at];
        Walk.Attempt attempt = walk.step(instance, null);
        if (attempt != Walk.Attempt.BLOCKED) {
          return attempt;
        }
        candidates[at] = candidates[count - 1];
        candidates[count - 1] = instance;
      }
      tried[action] = true;
      left -= weights[action];
    }
    return Walk.Attempt.BLOCKED;
  }
}
