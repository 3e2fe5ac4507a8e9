package dev.bmc.eval.value;

import dev.bmc.frontend.source.UnsupportedException;
import java.math.BigInteger;

/** Arithmetic on unbounded integers. */
public final class Integers {
  private Integers() {}

  public static IntValue integer(Value value) {
    if (value instanceof IntValue number) {
      return number;
    }
    throw Undefined.expected("an integer", value);
  }

  /** Sums and products of such numbers fit in a long. */
  private static boolean small(IntValue left, IntValue right) {
    return left.longValue() == (int) left.longValue()
        && right.longValue() == (int) right.longValue();
  }

  public static IntValue plus(IntValue left, IntValue right) {
    return small(left, right)
        ? IntValue.of(left.longValue() + right.longValue())
        : IntValue.of(left.value().add(right.value()));
  }

  public static IntValue minus(IntValue left, IntValue right) {
    return small(left, right)
        ? IntValue.of(left.longValue() - right.longValue())
        : IntValue.of(left.value().subtract(right.value()));
  }

  public static IntValue times(IntValue left, IntValue right) {
    if (small(left, right)) {
      return IntValue.of(left.longValue() * right.longValue());
    }
    checkBits((long) left.value().bitLength() + right.value().bitLength());
    return IntValue.of(left.value().multiply(right.value()));
  }

  /** Rounds down. */
  public static IntValue divide(IntValue left, IntValue right) {
    if (right.longValue() == 0) {
      throw new Undefined("division by zero: ", left, " \\div 0");
    }
    if (small(left, right)) {
      return IntValue.of(Math.floorDiv(left.longValue(), right.longValue()));
    }
    BigInteger[] parts = left.value().divideAndRemainder(right.value());
    boolean roundedUp = parts[1].signum() * right.value().signum() < 0;
    return IntValue.of(roundedUp ? parts[0].subtract(BigInteger.ONE) : parts[0]);
  }

  public static IntValue modulo(IntValue left, IntValue right) {
    if (right.longValue() <= 0) {
      throw new Undefined("the divisor must be positive: ", left, " % ", right);
    }
    return small(left, right)
        ? IntValue.of(Math.floorMod(left.longValue(), right.longValue()))
        : IntValue.of(left.value().mod(right.value()));
  }

  public static IntValue power(IntValue base, IntValue exponent) {
    long times = exponent.longValue();
    if (times < 0) {
      throw new Undefined("the exponent must not be negative: ", base, " ^ ", exponent);
    }
    if (times == 0 && base.longValue() == 0) {
      throw new Undefined("0 ^ 0 is undefined");
    }
    if (base.longValue() >= -1 && base.longValue() <= 1) {
      return base.longValue() == 0 || exponent.value().testBit(0) ? base : IntValue.of(1);
    }
    checkBits(Math.min(times, Integer.MAX_VALUE) * (base.value().abs().bitLength() - 1));
    return IntValue.of(base.value().pow((int) times));
  }

  private static void checkBits(long bits) {
    if (bits > Limits.INTEGER_BITS) {
      throw new UnsupportedException(
          null, "the result is past the limit of " + Limits.INTEGER_BITS + " bits for an integer");
    }
  }
}
