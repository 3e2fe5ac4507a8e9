package dev.bmc.explicit.liveness;

import dev.bmc.explicit.store.Ints;
import java.util.ArrayList;
import java.util.List;

/** The reachable pairs of a state and a tableau node, numbered breadth first. */
final class Product {
  private static final int NONE = -1;

  final Digraph graph = new Digraph();

  private final Behaviors behaviors;
  private final Ints states = new Ints();
  private final Ints tableauNodes = new Ints();
  private final Ints arrivals = new Ints();
  private final Ints steps = new Ints();

  /** By tableau node and state, the number of the pair plus one. */
  private final List<int[]> numbers = new ArrayList<>();

  Product(Behaviors behaviors, Tableau tableau) {
    this.behaviors = behaviors;
    Digraph stateGraph = behaviors.graph;
    for (int state = 0; state < behaviors.initialStates; state++) {
      pair(state, 0, NONE);
    }
    for (int pair = 0; pair < states.size(); pair++) {
      behaviors.poll.run();
      int state = states.get(pair);
      for (int step = stateGraph.firstEdge(state); step < stateGraph.endEdge(state); step++) {
        for (int node : tableau.successors(tableauNodes.get(pair), step)) {
          graph.addEdge(pair(stateGraph.target(step), node, graph.edges()));
          steps.add(step);
        }
      }
      graph.finishNode();
    }
  }

  /** The edge of the state graph that an edge follows. */
  int step(int edge) {
    return steps.get(edge);
  }

  int tableauNodeAfter(int edge) {
    return tableauNodes.get(graph.target(edge));
  }

  /** A shortest way to the start of a cycle, and the cycle, in the state graph. */
  Walk lasso(int[] cycle) {
    Ints backwards = new Ints();
    for (int edge = arrivals.get(graph.source(cycle[0]));
        edge != NONE;
        edge = arrivals.get(graph.source(edge))) {
      backwards.add(edge);
    }
    int loop = backwards.size();
    int[] edges = new int[loop + cycle.length];
    for (int i = 0; i < edges.length; i++) {
      edges[i] = step(i < loop ? backwards.removeLast() : cycle[i - loop]);
    }
    return new Walk(edges, loop);
  }

  private int pair(int state, int node, int arrival) {
    while (numbers.size() <= node) {
      numbers.add(new int[behaviors.graph.nodes()]);
    }
    int[] byState = numbers.get(node);
    if (byState[state] == 0) {
      states.add(state);
      tableauNodes.add(node);
      arrivals.add(arrival);
      byState[state] = states.size();
    }
    return byState[state] - 1;
  }
}
