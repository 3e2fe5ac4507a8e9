package dev.bmc.smt.circuit;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import java.util.Arrays;

/**
 * What follows cheaply from one literal. It lets a branch drop the values that its guard rules out,
 * so that {@code n < 3 /\ n' = n + 1} does not widen {@code n} at every step.
 */
public final class Facts {
  private static final int FORWARD_DEPTH = 5;
  private static final int BACKWARD_DEPTH = 3;
  private static final int WIDEST = 64;

  private final Circuit circuit;
  private final Nodes nodes;

  /** A literal is known to be true when its entry equals {@link #epoch}. */
  private int[] known = new int[1024];

  private int epoch;
  private boolean contradictory;

  public Facts(Circuit circuit) {
    this.circuit = circuit;
    this.nodes = circuit.nodes();
  }

  /** Forgets all else; false when the literal is seen to be unsatisfiable. */
  public boolean assumeOnly(int literal) {
    if (known.length < 2 * nodes.size()) {
      known = Arrays.copyOf(known, 4 * nodes.size());
    }
    known[TRUE] = ++epoch;
    contradictory = false;
    assume(literal, FORWARD_DEPTH, 64);
    return !contradictory;
  }

  /** TRUE or FALSE where that follows, and otherwise the literal itself. */
  public int simplify(int literal) {
    return holds(not(literal), BACKWARD_DEPTH)
        ? FALSE
        : holds(literal, BACKWARD_DEPTH) ? TRUE : literal;
  }

  private boolean isKnown(int literal) {
    return literal < known.length && known[literal] == epoch;
  }

  private void assume(int literal, int depth, int chain) {
    if (isKnown(literal)) {
      return;
    }
    contradictory |= isKnown(not(literal));
    known[literal] = epoch;
    for (int other : circuit.group(literal)) {
      if (other != literal) {
        refute(other);
      }
    }
    if (depth == 0 || chain == 0 || nodes.gate(literal) != Gate.AND) {
      return;
    }
    int[] operands = nodes.operands(literal);
    if ((literal & 1) == 0) {
      for (int operand : operands) {
        // A chain of conjunctions is one guard, however long.
        assume(operand, (operand & 1) == 0 ? depth : depth - 1, chain - 1);
      }
      return;
    }
    int[] group = circuit.group(not(operands[0]));
    for (int operand : operands) {
      if (circuit.group(not(operand)) != group) {
        return;
      }
    }
    for (int other : group) {
      if (Arrays.binarySearch(operands, not(other)) < 0) {
        refute(other);
      }
    }
  }

  private void refute(int literal) {
    contradictory |= isKnown(literal);
    known[not(literal)] = epoch;
  }

  private boolean holds(int literal, int depth) {
    if (isKnown(literal)) {
      return true;
    }
    int[] operands = nodes.operands(literal);
    if (depth == 0
        || isKnown(not(literal))
        || nodes.gate(literal) != Gate.AND
        || operands.length > WIDEST) {
      return false;
    }
    int negate = literal & 1;
    for (int operand : operands) {
      if (holds(operand ^ negate, depth - 1) == (negate == 1)) {
        return negate == 1;
      }
    }
    return negate == 0;
  }
}
