package dev.bmc.smt.z3;

import static java.util.Objects.requireNonNull;

import com.microsoft.z3.Native;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Nodes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The value of every term under a Z3 model. Only inputs are read from Z3; the rest is computed. */
public final class Assignment {
  private static final byte UNKNOWN = 0;
  private static final byte FALSE = 1;
  private static final byte TRUE = 2;

  private final long context;
  private final long model;
  private final Terms terms;
  private final Arithmetic arithmetic;
  private final Nodes nodes;
  private final Map<Integer, BigInteger> integers = new HashMap<>();
  private byte[] truths;

  Assignment(long context, long model, Terms terms, Arithmetic arithmetic) {
    this.context = context;
    this.model = model;
    this.terms = terms;
    this.arithmetic = arithmetic;
    this.nodes = arithmetic.circuit().nodes();
    this.truths = new byte[nodes.size()];
  }

  public boolean holds(int literal) {
    int node = literal >> 1;
    if (node >= truths.length) {
      truths = Arrays.copyOf(truths, nodes.size());
    }
    if (truths[node] == UNKNOWN) {
      boolean value = compute(literal & ~1);
      truths[node] = value ? TRUE : FALSE;
    }
    return (truths[node] == TRUE) == ((literal & 1) == 0);
  }

  private boolean compute(int term) {
    int[] x = nodes.operands(term);
    return switch (nodes.gate(term)) {
      case CONSTANT_FALSE -> false;
      case AND -> all(x);
      case ITE -> holds(holds(x[0]) ? x[1] : x[2]);
      case LESS_EQ -> integer(x[0]).compareTo(integer(x[1])) <= 0;
      case EQUAL -> integer(x[0]).equals(integer(x[1]));
      case MEMBER -> terms.existing(x[0]) != 0 && isTrue(selected(x));
      case EXISTS -> decide(evaluated(terms.inlined(term)));
      default -> terms.existing(term) != 0 && isTrue(terms.existing(term));
    };
  }

  /**
   * A quantifier's name is tied to it only in the directions that a query needed, if at all, so the
   * model's value for the name says nothing. With the model's inputs put in, it is a closed
   * formula.
   */
  private boolean decide(long closed) {
    int status = Native.getBoolValue(context, closed);
    if (status == 0) {
      long solver = Native.mkSimpleSolver(context);
      Native.solverIncRef(context, solver);
      try {
        long params = Native.mkParams(context);
        Native.paramsIncRef(context, params);
        Native.paramsSetBool(context, params, Native.mkStringSymbol(context, "ctrl_c"), false);
        Native.solverSetParams(context, solver, params);
        Native.paramsDecRef(context, params);
        Native.solverAssert(context, solver, closed);
        status = Native.solverCheck(context, solver);
      } finally {
        Native.solverDecRef(context, solver);
      }
    }
    Nodes.pollCancellation();
    if (status == 0) {
      throw new UnsupportedException(null, "Z3 could not decide a quantifier in a state's value");
    }
    return status > 0;
  }

  private boolean all(int[] literals) {
    for (int literal : literals) {
      if (!holds(literal)) {
        return false;
      }
    }
    return true;
  }

  public BigInteger integer(int term) {
    BigInteger value = integers.get(term);
    if (value == null) {
      value = computeInteger(term);
      integers.put(term, value);
    }
    return value;
  }

  private BigInteger computeInteger(int term) {
    int[] x = nodes.operands(term);
    Gate gate = nodes.gate(term);
    return switch (gate) {
      case INTEGER -> requireNonNull(arithmetic.numeral(term));
      case ADD -> integer(x[0]).add(integer(x[1]));
      case MULTIPLY -> integer(x[0]).multiply(integer(x[1]));
      case INT_ITE -> integer(holds(x[0]) ? x[1] : x[2]);
      case DIVIDE, MODULO -> {
        BigInteger dividend = integer(x[0]);
        BigInteger divisor = integer(x[1]);
        if (divisor.signum() == 0) {
          yield numeral(terms.existing(term));
        }
        BigInteger remainder = dividend.mod(divisor.abs());
        yield gate == Gate.MODULO ? remainder : dividend.subtract(remainder).divide(divisor);
      }
      case SELECT -> numeral(terms.existing(x[0]) == 0 ? 0 : selected(x));
      default -> numeral(terms.existing(term));
    };
  }

  /** The indexes at which the circuit reads any array. */
  public List<BigInteger> indexesRead() {
    List<BigInteger> indexes = new ArrayList<>();
    for (int term = Circuit.FALSE; term < 2 * nodes.size(); term += 2) {
      if (nodes.gate(term) == Gate.MEMBER || nodes.gate(term) == Gate.SELECT) {
        indexes.add(integer(nodes.operands(term)[1]));
      }
    }
    return indexes;
  }

  private long selected(int[] arrayAndIndex) {
    long index =
        Native.mkNumeral(context, integer(arrayAndIndex[1]).toString(), Native.mkIntSort(context));
    return Native.mkSelect(context, terms.existing(arrayAndIndex[0]), index);
  }

  private boolean isTrue(long ast) {
    return Native.getBoolValue(context, evaluated(ast)) > 0;
  }

  private BigInteger numeral(long ast) {
    return ast == 0
        ? BigInteger.ZERO
        : new BigInteger(Native.getNumeralString(context, evaluated(ast)));
  }

  private long evaluated(long ast) {
    Native.LongPtr result = new Native.LongPtr();
    Native.modelEval(context, model, ast, true, result);
    return result.value;
  }
}
