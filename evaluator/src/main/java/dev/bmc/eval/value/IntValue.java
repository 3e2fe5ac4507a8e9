package dev.bmc.eval.value;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An unbounded integer. */
public final class IntValue extends Value {
  static final int LEAST_SHARED = -128;
  static final int SHARED_COUNT = 1152;
  private static final IntValue[] SHARED = shared();

  private final long small;

  /** Null exactly when the number fits in a long. */
  private final @Nullable BigInteger big;

  private IntValue(long small, @Nullable BigInteger big, int id) {
    super(mix(0x51ed270b + (big == null ? Long.hashCode(small) : big.hashCode())), id);
    this.small = small;
    this.big = big;
  }

  private static IntValue[] shared() {
    IntValue[] all = new IntValue[SHARED_COUNT];
    for (int i = 0; i < all.length; i++) {
      all[i] = new IntValue(LEAST_SHARED + (long) i, null, ValuePool.TRUE_ID + 1 + i);
    }
    return all;
  }

  public static IntValue of(long value) {
    long index = value - LEAST_SHARED;
    return index >= 0 && index < SHARED_COUNT ? SHARED[(int) index] : new IntValue(value, null, 0);
  }

  public static IntValue of(BigInteger value) {
    if (value.bitLength() < Long.SIZE) {
      return of(value.longValue());
    }
    return new IntValue(value.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE, value, 0);
  }

  IntValue withId(int newId) {
    return new IntValue(small, big, newId);
  }

  public boolean fitsLong() {
    return big == null;
  }

  /** The number itself if it fits, else the nearest long. */
  public long longValue() {
    return small;
  }

  public BigInteger value() {
    return big == null ? BigInteger.valueOf(small) : big;
  }

  public int compare(IntValue other) {
    return big == null && other.big == null
        ? Long.compare(small, other.small)
        : value().compareTo(other.value());
  }

  @Override
  public Kind kind() {
    return Kind.INTEGER;
  }

  @Override
  boolean sameAs(Value other) {
    return other instanceof IntValue number && compare(number) == 0;
  }

  @Override
  int compareWithinKind(Value other) {
    return compare((IntValue) other);
  }

  @Override
  void print(StringBuilder out) {
    out.append(big == null ? Long.toString(small) : big.toString());
  }
}
