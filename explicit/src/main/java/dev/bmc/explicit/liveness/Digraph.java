package dev.bmc.explicit.liveness;

import dev.bmc.explicit.store.Ints;

/** A graph that is built node by node, so that the edges of a node have consecutive numbers. */
public final class Digraph {
  private final Ints ends = new Ints();
  private final Ints sources = new Ints();
  private final Ints targets = new Ints();

  /** Adds an edge from the first node that is not finished. */
  public void addEdge(int target) {
    sources.add(ends.size());
    targets.add(target);
  }

  public void finishNode() {
    ends.add(targets.size());
  }

  public int nodes() {
    return ends.size();
  }

  public int edges() {
    return targets.size();
  }

  public int firstEdge(int node) {
    return node == 0 ? 0 : ends.get(node - 1);
  }

  public int endEdge(int node) {
    return ends.get(node);
  }

  public int source(int edge) {
    return sources.get(edge);
  }

  public int target(int edge) {
    return targets.get(edge);
  }
}
