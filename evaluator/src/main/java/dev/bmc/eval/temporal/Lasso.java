package dev.bmc.eval.temporal;

import java.util.IdentityHashMap;

/**
 * The meaning of temporal formulas on a behavior that runs through some positions and then repeats
 * the last of them for ever. Atoms are evaluated from the left, and only when they matter.
 */
public final class Lasso {
  /** The value of an atom at a position, or on the step that leaves it. */
  public interface Valuation {
    boolean holds(Atom atom, int position);
  }

  private final int positions;
  private final int loop;
  private final Valuation valuation;
  private final IdentityHashMap<Ltl, Boolean[]> known = new IdentityHashMap<>();

  /**
   * @param loop the position that follows the last
   */
  public Lasso(int positions, int loop, Valuation valuation) {
    this.positions = positions;
    this.loop = loop;
    this.valuation = valuation;
  }

  public boolean satisfies(Ltl formula) {
    return holds(formula, 0);
  }

  private boolean holds(Ltl formula, int position) {
    if (formula instanceof Ltl.Literal literal) {
      return valuation.holds(literal.atom(), position) == literal.positive();
    } else if (formula instanceof Ltl.Always always) {
      return !ever(formula, always.operand(), false, position);
    } else if (formula instanceof Ltl.Eventually eventually) {
      return ever(formula, eventually.operand(), true, position);
    }
    boolean decisive = formula instanceof Ltl.Or;
    for (Ltl operand : decisive ? formula.disjuncts() : formula.conjuncts()) {
      if (holds(operand, position) == decisive) {
        return decisive;
      }
    }
    return !decisive;
  }

  /** Whether the operand has a value from a position on. All positions of the loop agree. */
  private boolean ever(Ltl formula, Ltl operand, boolean value, int position) {
    Boolean[] answers = known.computeIfAbsent(formula, key -> new Boolean[loop + 1]);
    int start = Math.min(position, loop);
    int at = start;
    boolean found = false;
    for (; at < positions; at++) {
      if (at <= loop && answers[at] != null) {
        found = answers[at];
        break;
      }
      if (holds(operand, at) == value) {
        found = true;
        break;
      }
    }
    for (int i = start; i <= Math.min(at, loop); i++) {
      answers[i] = found;
    }
    return found;
  }
}
