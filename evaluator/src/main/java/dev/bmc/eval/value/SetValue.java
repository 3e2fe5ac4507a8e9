package dev.bmc.eval.value;

import java.math.BigInteger;

/** A set: written out, or lazy. It iterates in the order of values. */
public abstract sealed class SetValue extends Value implements Iterable<Value>
    permits FiniteSet, LazySet {
  /** The {@link #bound} of a set that is not known to be finite. */
  public static final long UNBOUNDED = Long.MAX_VALUE;

  /** The {@link #bound} of a finite set that is too large to count in a long. */
  static final long HUGE = UNBOUNDED - 1;

  SetValue(int hash, int id) {
    super(hash, id);
  }

  public abstract boolean contains(Value value);

  /** It has at most this many members. Cheap. */
  public abstract long bound();

  /** Written out; refused when it is infinite or past {@link Limits#SET_SIZE}. */
  public abstract FiniteSet expand();

  /** Whether it is known to be infinite. */
  public boolean isInfinite() {
    return false;
  }

  /** The number of members, without listing them where a formula gives it. */
  public BigInteger cardinality() {
    return BigInteger.valueOf(expand().size());
  }

  @Override
  public final Kind kind() {
    return Kind.SET;
  }

  static long times(long left, long right) {
    if (left == 0 || right == 0) {
      return 0;
    }
    if (left == UNBOUNDED || right == UNBOUNDED) {
      return UNBOUNDED;
    }
    return left > HUGE / right ? HUGE : left * right;
  }
}
