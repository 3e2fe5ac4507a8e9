package dev.bmc.explicit.liveness;

import dev.bmc.explicit.liveness.Acceptance.All;
import dev.bmc.explicit.liveness.Acceptance.Any;
import dev.bmc.explicit.liveness.Acceptance.EveryEdge;
import dev.bmc.explicit.liveness.Acceptance.SomeEdge;
import dev.bmc.explicit.store.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a cycle that meets an acceptance condition. A component is accepted if the tour of all its
 * edges is. Otherwise the edges that no accepted cycle can use are dropped, and the rest is split
 * again: once at most for each strong fairness condition.
 */
final class FairCycles {
  private static final Acceptance NEVER = new Any(List.of());

  /**
   * What a component makes of a condition.
   *
   * @param rest equivalent to the condition on the component's cycles
   * @param visits null unless the whole component is accepted; then, so is any cycle in it that
   *     passes each of these somewhere
   */
  private record Judgement(Acceptance rest, @Nullable List<IntPredicate> visits) {
    boolean hopeless() {
      return rest instanceof Any any && any.parts().isEmpty();
    }
  }

  private final Digraph graph;
  private final Runnable poll;
  private final Components components;

  FairCycles(Digraph graph, Runnable poll) {
    this.graph = graph;
    this.poll = poll;
    this.components = new Components(graph, poll);
  }

  /** The edges of a cycle, from its lowest node; components with lower nodes are preferred. */
  int @Nullable [] find(Acceptance condition) {
    int[] edges = new int[graph.edges()];
    Arrays.setAll(edges, edge -> edge);
    return find(edges, condition.conjuncts());
  }

  private int @Nullable [] find(int[] edges, List<Acceptance> conjuncts) {
    List<Acceptance> others = new ArrayList<>();
    int[] allowed = edges;
    for (Acceptance conjunct : conjuncts) {
      if (conjunct instanceof EveryEdge every) {
        allowed = Arrays.stream(allowed).filter(every.test()).toArray();
      } else {
        others.add(conjunct);
      }
    }
    Acceptance condition = new All(others);
    for (int[] component : components.of(allowed)) {
      poll.run();
      int[] cycle = within(component, condition);
      if (cycle != null) {
        return cycle;
      }
    }
    return null;
  }

  private int @Nullable [] within(int[] component, Acceptance condition) {
    Judgement judgement = judge(component, condition);
    if (judgement.visits() != null) {
      return tour(component, judgement.visits());
    }
    if (judgement.hopeless()) {
      return null;
    }
    List<Acceptance> conjuncts = judgement.rest().conjuncts();
    if (conjuncts.stream().anyMatch(EveryEdge.class::isInstance)) {
      return find(component, conjuncts);
    }
    int unmet = 0;
    while (judge(component, conjuncts.get(unmet)).visits() != null) {
      unmet++;
    }
    for (Acceptance choice : ((Any) conjuncts.get(unmet)).parts()) {
      List<Acceptance> chosen = new ArrayList<>(conjuncts);
      chosen.set(unmet, choice);
      int[] cycle = within(component, new All(chosen));
      if (cycle != null) {
        return cycle;
      }
    }
    return null;
  }

  private Judgement judge(int[] component, Acceptance condition) {
    if (condition instanceof SomeEdge some) {
      return occurs(component, some.test(), true)
          ? new Judgement(condition, List.of(some.test()))
          : new Judgement(NEVER, null);
    } else if (condition instanceof EveryEdge every) {
      if (!occurs(component, every.test(), false)) {
        return new Judgement(new All(List.of()), List.of());
      }
      return new Judgement(component.length == 1 ? NEVER : condition, null);
    }
    return condition instanceof All all
        ? judgeAll(component, all)
        : judgeAny(component, (Any) condition);
  }

  private Judgement judgeAll(int[] component, All all) {
    List<Acceptance> rest = new ArrayList<>();
    List<IntPredicate> visits = new ArrayList<>();
    boolean accepted = true;
    for (Acceptance part : all.parts()) {
      Judgement judgement = judge(component, part);
      if (judgement.hopeless()) {
        return judgement;
      }
      rest.add(judgement.rest());
      if (judgement.visits() == null) {
        accepted = false;
      } else {
        visits.addAll(judgement.visits());
      }
    }
    return new Judgement(new All(rest), accepted ? visits : null);
  }

  private Judgement judgeAny(int[] component, Any any) {
    List<Acceptance> rest = new ArrayList<>();
    for (Acceptance part : any.parts()) {
      Judgement judgement = judge(component, part);
      if (judgement.visits() != null) {
        return new Judgement(any, judgement.visits());
      }
      if (!judgement.hopeless()) {
        rest.add(judgement.rest());
      }
    }
    return new Judgement(rest.size() == 1 ? rest.get(0) : new Any(rest), null);
  }

  private static boolean occurs(int[] edges, IntPredicate test, boolean result) {
    for (int edge : edges) {
      if (test.test(edge) == result) {
        return true;
      }
    }
    return false;
  }

  /** Goes to the nearest edge that is still to be visited until none is left, and then home. */
  private int[] tour(int[] component, List<IntPredicate> visits) {
    BitSet inside = new BitSet();
    for (int edge : component) {
      inside.set(edge);
    }
    int home = graph.source(component[0]);
    List<IntPredicate> due = new ArrayList<>(visits);
    Ints cycle = new Ints();
    int at = home;
    while (!due.isEmpty() || at != home || cycle.size() == 0) {
      IntPredicate goal =
          due.isEmpty()
              ? edge -> graph.target(edge) == home
              : edge -> due.stream().anyMatch(visit -> visit.test(edge));
      for (Ints way = wayBack(at, inside, goal); way.size() > 0; ) {
        int edge = way.removeLast();
        cycle.add(edge);
        due.removeIf(visit -> visit.test(edge));
        at = graph.target(edge);
      }
    }
    return cycle.toArray();
  }

  /** A shortest path that ends with a goal edge, last edge first. */
  private Ints wayBack(int start, BitSet inside, IntPredicate goal) {
    int[] arrivals = new int[graph.nodes()];
    Arrays.fill(arrivals, -1);
    Ints queue = new Ints();
    queue.add(start);
    for (int head = 0; head < queue.size(); head++) {
      poll.run();
      int node = queue.get(head);
      for (int edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) {
        if (inside.get(edge) && goal.test(edge)) {
          Ints way = new Ints();
          way.add(edge);
          while (graph.source(way.last()) != start) {
            way.add(arrivals[graph.source(way.last())]);
          }
          return way;
        }
        if (inside.get(edge) && arrivals[graph.target(edge)] < 0) {
          arrivals[graph.target(edge)] = edge;
          queue.add(graph.target(edge));
        }
      }
    }
    throw new IllegalStateException("an accepted component lacks an edge that it was accepted for");
  }
}
