package dev.bmc.smt.circuit;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds terms over unbounded integers and arrays, and folds what their intervals decide. */
public final class Arithmetic {
  /** Bounds that hold under every assignment; null is no bound. */
  public record Interval(@Nullable BigInteger low, @Nullable BigInteger high) {
    public static final Interval ALL = new Interval(null, null);

    public Interval hull(Interval other) {
      return new Interval(
          low == null || other.low == null ? null : low.min(other.low),
          high == null || other.high == null ? null : high.max(other.high));
    }

    Interval plus(Interval other) {
      return new Interval(
          low == null || other.low == null ? null : low.add(other.low),
          high == null || other.high == null ? null : high.add(other.high));
    }

    Interval times(BigInteger factor) {
      BigInteger a = low == null ? null : low.multiply(factor);
      BigInteger b = high == null ? null : high.multiply(factor);
      return factor.signum() < 0 ? new Interval(b, a) : new Interval(a, b);
    }

    boolean below(Interval other, int gap) {
      return high != null && other.low != null && other.low.compareTo(high) >= gap;
    }
  }

  private final Circuit circuit;
  private final Nodes nodes;
  private final Map<BigInteger, Integer> numerals = new HashMap<>();
  private final Map<Integer, Interval> intervals = new HashMap<>();

  public Arithmetic(Circuit circuit) {
    this.circuit = circuit;
    this.nodes = circuit.nodes();
  }

  public Circuit circuit() {
    return circuit;
  }

  public int integer(long value) {
    return integer(BigInteger.valueOf(value));
  }

  public int integer(BigInteger value) {
    Integer term = numerals.get(value);
    if (term == null) {
      term = bounded(nodes.fresh(Gate.INTEGER, Nodes.NO_OPERANDS), new Interval(value, value));
      numerals.put(value, term);
    }
    return term;
  }

  /** A fresh integer that an axiom keeps within a non-empty interval. */
  public int input(Interval range) {
    int term = circuit.input(Gate.INT_INPUT);
    if (range.low != null) {
      circuit.addAxiom(lessEq(integer(range.low), term));
    }
    if (range.high != null) {
      circuit.addAxiom(lessEq(term, integer(range.high)));
    }
    return bounded(term, range);
  }

  public Interval interval(int term) {
    return intervals.getOrDefault(term, Interval.ALL);
  }

  public @Nullable BigInteger numeral(int term) {
    return nodes.gate(term) == Gate.INTEGER ? interval(term).low : null;
  }

  private int bounded(int term, Interval range) {
    intervals.put(term, range);
    return term;
  }

  public int add(int a, int b) {
    BigInteger x = numeral(a);
    BigInteger y = numeral(b);
    if (x != null) {
      return y != null ? integer(x.add(y)) : add(b, a);
    }
    if (y != null && y.signum() == 0) {
      return a;
    }
    return bounded(
        nodes.shared(Gate.ADD, Math.min(a, b), Math.max(a, b)), interval(a).plus(interval(b)));
  }

  public int subtract(int a, int b) {
    return a == b ? integer(0) : add(a, multiply(b, integer(-1)));
  }

  public int multiply(int a, int b) {
    BigInteger x = numeral(a);
    BigInteger y = numeral(b);
    if (x != null) {
      return y != null ? integer(x.multiply(y)) : multiply(b, a);
    }
    if (y != null && (y.signum() == 0 || y.equals(BigInteger.ONE))) {
      return y.signum() == 0 ? b : a;
    }
    return bounded(
        nodes.shared(Gate.MULTIPLY, a, b), y == null ? Interval.ALL : interval(a).times(y));
  }

  /** Rounds down; any value when the divisor is zero. */
  public int divide(int a, int b) {
    int minusOne = integer(-1);
    int positive = lessEq(integer(0), b);
    return positive == TRUE
        ? nodes.shared(Gate.DIVIDE, a, b)
        : ite(
            positive,
            nodes.shared(Gate.DIVIDE, a, b),
            nodes.shared(Gate.DIVIDE, multiply(a, minusOne), multiply(b, minusOne)));
  }

  /** Any value unless the divisor is positive. */
  public int modulo(int a, int b) {
    BigInteger y = numeral(b);
    return bounded(
        nodes.shared(Gate.MODULO, a, b),
        y == null || y.signum() <= 0
            ? Interval.ALL
            : new Interval(BigInteger.ZERO, y.subtract(BigInteger.ONE)));
  }

  public int ite(int condition, int then, int otherwise) {
    if (condition == FALSE || then == otherwise) {
      return otherwise;
    }
    if (condition == TRUE) {
      return then;
    }
    return bounded(
        nodes.shared(Gate.INT_ITE, condition, then, otherwise),
        interval(then).hull(interval(otherwise)));
  }

  public int lessEq(int a, int b) {
    if (a == b || interval(a).below(interval(b), 0)) {
      return TRUE;
    }
    return interval(b).below(interval(a), 1) ? FALSE : nodes.shared(Gate.LESS_EQ, a, b);
  }

  public int less(int a, int b) {
    return Circuit.not(lessEq(b, a));
  }

  public int equal(int a, int b) {
    if (a == b) {
      return TRUE;
    }
    if (interval(a).below(interval(b), 1) || interval(b).below(interval(a), 1)) {
      return FALSE;
    }
    return nodes.shared(Gate.EQUAL, Math.min(a, b), Math.max(a, b));
  }

  /** A literal for an array to Booleans, and an integer term for an array to integers. */
  public int select(int array, int index) {
    return nodes.shared(
        nodes.gate(array) == Gate.BOOL_ARRAY_INPUT ? Gate.MEMBER : Gate.SELECT, array, index);
  }
}
