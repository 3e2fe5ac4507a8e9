package dev.bmc.smt.circuit;

import java.util.function.IntToLongFunction;

/** Evaluates a propositional circuit under 64 assignments at once, one to a bit. */
public final class Sampler {
  private final Nodes nodes;
  private final long[] bits;

  public Sampler(Circuit circuit) {
    nodes = circuit.nodes();
    bits = new long[nodes.size()];
  }

  public static boolean supports(Circuit circuit) {
    for (int term = 0; term < 2 * circuit.nodes().size(); term += 2) {
      if (!circuit.nodes().gate(term).isPropositional()) {
        return false;
      }
    }
    return true;
  }

  /** Inputs are asked for oldest first, so one may depend on the values of older terms. */
  public void run(IntToLongFunction inputs) {
    Nodes.pollCancellation();
    for (int node = 1; node < bits.length; node++) {
      int[] x = nodes.operands(2 * node);
      if (x.length == 0) {
        bits[node] = inputs.applyAsLong(2 * node);
      } else if (nodes.gate(2 * node) == Gate.ITE) {
        long condition = value(x[0]);
        bits[node] = (condition & value(x[1])) | (~condition & value(x[2]));
      } else {
        long all = -1;
        for (int operand : x) {
          all &= value(operand);
        }
        bits[node] = all;
      }
    }
  }

  public long value(int literal) {
    return bits[literal >> 1] ^ -(long) (literal & 1);
  }

  /** The literals of the inputs that are true in one of the assignments. */
  public int[] inputs(int bit) {
    Ints literals = new Ints();
    for (int node = 1; node < bits.length; node++) {
      if (nodes.gate(2 * node) == Gate.BOOL_INPUT) {
        literals.add(2 * node + (int) (~bits[node] >>> bit & 1));
      }
    }
    return literals.toArray();
  }
}
