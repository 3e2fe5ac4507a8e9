package dev.bmc.smt.circuit;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Binds inputs existentially. Boolean ones are eliminated by trying both values while that stays
 * small, so that most formulas stay propositional; the rest are left to the solver.
 */
public final class Quantifiers {
  private static final int GROWTH_LIMIT = 200_000;

  private final Arithmetic arithmetic;
  private final Circuit circuit;
  private final Nodes nodes;

  public Quantifiers(Arithmetic arithmetic) {
    this.arithmetic = arithmetic;
    this.circuit = arithmetic.circuit();
    this.nodes = circuit.nodes();
  }

  public boolean mentions(int term, int[] inputs) {
    return among(inputs, term).length > 0;
  }

  public int exists(int[] inputs, int body) {
    int limit = nodes.size() + GROWTH_LIMIT;
    int result = body;
    int[] present = among(inputs, body);
    // An early input of a choice decides over the later ones, so its cases are the smaller.
    for (int i = 0; i < present.length && nodes.size() < limit; i++) {
      if (nodes.gate(present[i]) == Gate.BOOL_INPUT) {
        result = eliminate(present[i], result);
      }
    }
    return bind(among(present, result), result);
  }

  private int eliminate(int input, int body) {
    int whenTrue = substitute(body, input, TRUE, new HashMap<>());
    if (whenTrue == body || whenTrue == TRUE) {
      return whenTrue;
    }
    if (nodes.gate(body) == Gate.AND) {
      // Keeps the quantifier off the operands that do not mention its input.
      boolean conjunction = (body & 1) == 0;
      Ints with = new Ints();
      Ints without = new Ints();
      for (int operand : nodes.operands(body)) {
        (mentions(operand, new int[] {input}) ? with : without).add(operand);
      }
      if (!without.isEmpty()) {
        int inner = eliminate(input, circuit.and(with) ^ (body & 1));
        int outer = circuit.and(without);
        return conjunction ? circuit.and(outer, inner) : circuit.or(Circuit.not(outer), inner);
      }
    }
    return circuit.or(whenTrue, substitute(body, input, FALSE, new HashMap<>()));
  }

  private int bind(int[] inputs, int body) {
    if (inputs.length == 0) {
      return body;
    }
    Ints operands = new Ints();
    operands.add(body);
    operands.addAll(inputs);
    return nodes.shared(Gate.EXISTS, operands.toArray());
  }

  private int[] among(int[] inputs, int term) {
    if (inputs.length == 0) {
      return inputs;
    }
    int oldest = Arrays.stream(inputs).min().orElseThrow();
    BitSet seen = new BitSet();
    Ints pending = new Ints();
    pending.add(term);
    while (!pending.isEmpty()) {
      int next = pending.pop();
      if (next >= oldest && !seen.get((next - oldest) >> 1)) {
        seen.set((next - oldest) >> 1);
        pending.addAll(nodes.operands(next));
      }
    }
    return Arrays.stream(inputs).filter(input -> seen.get((input - oldest) >> 1)).toArray();
  }

  private int substitute(int term, int input, int value, Map<Integer, Integer> done) {
    int node = term & ~1;
    if (node <= input) {
      return node == input ? value ^ (term & 1) : term;
    }
    Integer known = done.get(node);
    if (known == null) {
      int[] before = nodes.operands(node);
      int[] after = new int[before.length];
      for (int i = 0; i < before.length; i++) {
        after[i] = substitute(before[i], input, value, done);
      }
      known = Arrays.equals(before, after) ? node : rebuild(nodes.gate(node), after);
      done.put(node, known);
    }
    return known ^ (term & 1);
  }

  private int rebuild(Gate gate, int[] x) {
    return switch (gate) {
      case AND -> circuit.all(x);
      case ITE -> circuit.ite(x[0], x[1], x[2]);
      case LESS_EQ -> arithmetic.lessEq(x[0], x[1]);
      case EQUAL -> arithmetic.equal(x[0], x[1]);
      case ADD -> arithmetic.add(x[0], x[1]);
      case MULTIPLY -> arithmetic.multiply(x[0], x[1]);
      case MODULO -> arithmetic.modulo(x[0], x[1]);
      case INT_ITE -> arithmetic.ite(x[0], x[1], x[2]);
      case EXISTS -> bind(among(Arrays.copyOfRange(x, 1, x.length), x[0]), x[0]);
      default -> nodes.shared(gate, x);
    };
  }
}
