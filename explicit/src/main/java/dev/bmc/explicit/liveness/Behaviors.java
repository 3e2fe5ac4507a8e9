package dev.bmc.explicit.liveness;

import dev.bmc.eval.temporal.Atom;
import dev.bmc.eval.temporal.Lasso;
import dev.bmc.eval.temporal.Ltl;
import java.util.IdentityHashMap;

/**
 * A state graph, and the values of atoms on it, each computed when it is first needed. States are
 * numbered breadth first, and the first edge of each is its stuttering step.
 */
public final class Behaviors {
  /** Evaluates an atom on a step. */
  public interface Judge {
    boolean holds(Atom atom, int state, int next);
  }

  private static final byte FALSE = 1;
  private static final byte TRUE = 2;

  final Digraph graph;
  final int initialStates;

  /** Throws when the search is to stop. */
  final Runnable poll;

  private final Judge judge;
  private final IdentityHashMap<Atom, byte[]> known = new IdentityHashMap<>();

  public Behaviors(Digraph graph, int initialStates, Judge judge, Runnable poll) {
    this.graph = graph;
    this.initialStates = initialStates;
    this.judge = judge;
    this.poll = poll;
  }

  boolean holds(Atom atom, int edge) {
    byte[] values = known.get(atom);
    if (values == null) {
      values = new byte[atom.action() ? graph.edges() : graph.nodes()];
      known.put(atom, values);
    }
    int at = atom.action() ? edge : graph.source(edge);
    if (values[at] == 0) {
      poll.run();
      values[at] = judge.holds(atom, graph.source(edge), graph.target(edge)) ? TRUE : FALSE;
    }
    return values[at] == TRUE;
  }

  /** For a formula without temporal operators. */
  boolean holds(Ltl formula, int edge) {
    if (formula instanceof Ltl.Literal literal) {
      return holds(literal.atom(), edge) == literal.positive();
    }
    boolean decisive = formula instanceof Ltl.Or;
    for (Ltl operand : decisive ? formula.disjuncts() : formula.conjuncts()) {
      if (holds(operand, edge) == decisive) {
        return decisive;
      }
    }
    return !decisive;
  }

  boolean satisfies(Walk walk, Ltl formula) {
    int[] edges = walk.edges;
    return new Lasso(edges.length, walk.loop, (atom, at) -> holds(atom, edges[at]))
        .satisfies(formula);
  }
}
