package dev.bmc.explicit.liveness;

import dev.bmc.explicit.store.Ints;
import java.util.Arrays;

/** A lasso in a state graph: the last edge leads back to the source of edge number {@code loop}. */
public final class Walk {
  final int[] edges;
  final int loop;

  Walk(int[] edges, int loop) {
    this.edges = edges;
    this.loop = loop;
  }

  public int[] states(Digraph graph) {
    int[] states = new int[edges.length];
    for (int i = 0; i < states.length; i++) {
      states[i] = graph.source(edges[i]);
    }
    return states;
  }

  public int loop() {
    return loop;
  }

  /** One less than the number of states. */
  public int steps() {
    return edges.length - 1;
  }

  /** Keeps a stuttering step only when the loop has no other. */
  Walk withoutStuttering(Digraph graph) {
    Ints kept = new Ints();
    int start = 0;
    for (int i = 0; i < edges.length; i++) {
      if (i == loop) {
        start = kept.size();
      }
      if (graph.source(edges[i]) != graph.target(edges[i])) {
        kept.add(edges[i]);
      }
    }
    if (kept.size() == start) {
      kept.add(edges[loop]);
    }
    return new Walk(kept.toArray(), start);
  }

  /** The same behavior, with its loop entered as early as possible. */
  Walk rolledUp() {
    int saved = 0;
    while (saved < loop && edges[loop - 1 - saved] == edges[edges.length - 1 - saved]) {
      saved++;
    }
    return new Walk(Arrays.copyOf(edges, edges.length - saved), loop - saved);
  }
}
