package dev.bmc.eval.value;

import java.math.BigInteger;
import java.util.Iterator;

/** {@code low..high}, not empty. */
public final class Interval extends LazySet {
  private static final int WRITTEN_OUT = 32;

  private final IntValue low;
  private final IntValue high;
  private final long bound;

  Interval(IntValue low, IntValue high) {
    this.low = low;
    this.high = high;
    BigInteger size = cardinality();
    this.bound = size.bitLength() < 63 ? size.longValue() : HUGE;
  }

  public static SetValue of(IntValue low, IntValue high) {
    if (low.compare(high) > 0) {
      return FiniteSet.EMPTY;
    }
    long gap = high.longValue() - low.longValue();
    if (low.fitsLong() && high.fitsLong() && gap >= 0 && gap < WRITTEN_OUT) {
      int size = (int) gap + 1;
      return low.longValue() == 1
          ? FiniteSet.indices(size)
          : FiniteSet.range(low.longValue(), size);
    }
    return new Interval(low, high);
  }

  public IntValue low() {
    return low;
  }

  public IntValue high() {
    return high;
  }

  @Override
  public boolean contains(Value value) {
    return value instanceof IntValue number
        && low.compare(number) <= 0
        && number.compare(high) <= 0;
  }

  @Override
  public long bound() {
    return bound;
  }

  @Override
  public BigInteger cardinality() {
    return high.value().subtract(low.value()).add(BigInteger.ONE);
  }

  @Override
  Iterator<Value> stream() {
    return new Iterator<>() {
      private IntValue next = low;

      @Override
      public boolean hasNext() {
        return next.compare(high) <= 0;
      }

      @Override
      public Value next() {
        IntValue result = next;
        next = Integers.plus(next, IntValue.of(1));
        return result;
      }
    };
  }

  @Override
  boolean isCanonical() {
    return true;
  }

  @Override
  void describe(StringBuilder out) {
    out.append(low).append("..").append(high);
  }
}
