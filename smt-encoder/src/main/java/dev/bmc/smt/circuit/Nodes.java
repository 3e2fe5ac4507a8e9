package dev.bmc.smt.circuit;

import dev.bmc.frontend.source.UnsupportedException;
import java.util.Arrays;
import java.util.concurrent.CancellationException;

/**
 * The hash-consed nodes of a circuit. A term is twice its node's number, plus one when negated;
 * operands are older than their node, so the order of terms is a topological one.
 */
public final class Nodes {
  static final int[] NO_OPERANDS = {};
  private static final int LIMIT = 8_000_000;

  private Gate[] gates = new Gate[1024];
  private int[][] operands = new int[1024][];
  private int[] table = new int[2048];
  private int size;

  Nodes() {
    int unused = fresh(Gate.CONSTANT_FALSE, NO_OPERANDS);
  }

  public Gate gate(int term) {
    return gates[term >> 1];
  }

  /** Not to be changed. */
  public int[] operands(int term) {
    return operands[term >> 1];
  }

  public int size() {
    return size;
  }

  /** Ends the work of a thread that was told to stop. */
  public static void pollCancellation() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  int fresh(Gate gate, int[] arguments) {
    if ((size & 1023) == 1023) {
      pollCancellation();
      if (size > LIMIT) {
        throw new UnsupportedException(null, "the formula needs more than " + LIMIT + " nodes");
      }
    }
    if (size == gates.length) {
      gates = Arrays.copyOf(gates, 2 * size);
      operands = Arrays.copyOf(operands, 2 * size);
      table = new int[4 * size];
      for (int node = 1; node < size; node++) {
        if (operands[node].length > 0) {
          table[slot(gates[node], operands[node])] = node;
        }
      }
    }
    gates[size] = gate;
    operands[size] = arguments;
    return 2 * size++;
  }

  int shared(Gate gate, int... arguments) {
    int slot = slot(gate, arguments);
    if (table[slot] != 0) {
      return 2 * table[slot];
    }
    int slots = table.length;
    int term = fresh(gate, arguments);
    table[slots == table.length ? slot : slot(gate, arguments)] = term >> 1;
    return term;
  }

  private int slot(Gate gate, int[] arguments) {
    int hash = gate.name().hashCode();
    for (int argument : arguments) {
      hash = (hash + argument) * 0x9E3779B1;
      hash ^= hash >>> 15;
    }
    int mask = table.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      int node = table[slot];
      if (node == 0 || (gates[node] == gate && Arrays.equals(operands[node], arguments))) {
        return slot;
      }
    }
  }
}
