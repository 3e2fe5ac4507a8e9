package dev.bmc.explicit.liveness;

import dev.bmc.explicit.store.Ints;
import java.util.ArrayList;
import java.util.List;

/** Splits sets of edges of one graph into strongly connected components, by Tarjan's method. */
final class Components {
  private static final int UNSEEN = 0;
  private static final int DONE = Integer.MAX_VALUE;

  private final Digraph graph;
  private final Runnable poll;

  /** By node: the place, in the set at hand, of its next edge. */
  private final int[] next;

  private final int[] order;

  /** By node: its low link; once it is done, the root of its component. */
  private final int[] low;

  Components(Digraph graph, Runnable poll) {
    this.graph = graph;
    this.poll = poll;
    next = new int[graph.nodes()];
    order = new int[graph.nodes()];
    low = new int[graph.nodes()];
  }

  /**
   * The edges within each component that has any. Edges come in ascending order, and so do the
   * components by their first edges. Takes time linear in the number of edges given.
   */
  List<int[]> of(int[] edges) {
    for (int edge : edges) {
      order[graph.source(edge)] = UNSEEN;
      order[graph.target(edge)] = UNSEEN;
      next[graph.target(edge)] = edges.length;
    }
    for (int i = edges.length - 1; i >= 0; i--) {
      next[graph.source(edges[i])] = i;
    }
    Ints path = new Ints();
    Ints open = new Ints();
    for (int edge : edges) {
      if (order[graph.source(edge)] == UNSEEN) {
        visit(graph.source(edge), edges, path, open);
      }
    }
    return collect(edges);
  }

  private void visit(int start, int[] edges, Ints path, Ints open) {
    int count = 0;
    path.add(start);
    while (path.size() > 0) {
      int node = path.last();
      if (order[node] == UNSEEN) {
        poll.run();
        order[node] = ++count;
        low[node] = count;
        open.add(node);
      }
      if (next[node] < edges.length && graph.source(edges[next[node]]) == node) {
        int target = graph.target(edges[next[node]]);
        if (order[target] == UNSEEN) {
          path.add(target);
          continue;
        }
        if (order[target] != DONE) {
          low[node] = Math.min(low[node], low[target]);
        }
        next[node]++;
      } else {
        path.removeLast();
        for (boolean root = low[node] == order[node]; root && order[node] != DONE; ) {
          int member = open.removeLast();
          order[member] = DONE;
          low[member] = node;
        }
      }
    }
  }

  /** Reuses, for each root, {@code next} as a count of edges and {@code order} as its place. */
  private List<int[]> collect(int[] edges) {
    for (int edge : edges) {
      next[low[graph.source(edge)]] = 0;
    }
    for (int edge : edges) {
      int root = low[graph.source(edge)];
      next[root] += root == low[graph.target(edge)] ? 1 : 0;
    }
    List<int[]> components = new ArrayList<>();
    for (int edge : edges) {
      int root = low[graph.source(edge)];
      if (root == low[graph.target(edge)]) {
        if (order[root] == DONE) {
          order[root] = components.size();
          components.add(new int[next[root]]);
          next[root] = 0;
        }
        components.get(order[root])[next[root]++] = edge;
      }
    }
    return components;
  }
}
