package dev.bmc.eval.value;

import org.jspecify.annotations.Nullable;

/**
 * An immutable TLA+ value. Values of different kinds are unequal, and are ordered as TLC orders
 * them. Comparing two sets or functions that cannot be listed may be refused with an {@link
 * UnsupportedException}.
 */
public abstract sealed class Value implements Comparable<Value>
    permits BoolValue, IntValue, Word, SetValue, FunctionValue, LazyFunction {
  /** In the order of values. */
  public enum Kind {
    MODEL_VALUE,
    BOOLEAN,
    INTEGER,
    STRING,
    FUNCTION,
    SET
  }

  /** Zero exactly when the value is not plain. */
  final int hash;

  /** Its number in the pool that made it, or zero. */
  final int id;

  Value(int hash, int id) {
    this.hash = hash;
    this.id = id;
  }

  public abstract Kind kind();

  /** It is written out in full: it is no lazy set or function, and holds none. */
  public final boolean isPlain() {
    return hash != 0;
  }

  /** The same value, written out if it is small enough. */
  public Value settled() {
    return this;
  }

  /** Whether it equals a plain value that has the same hash. */
  abstract boolean sameAs(Value other);

  abstract int compareWithinKind(Value other);

  abstract void print(StringBuilder out);

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Value value && is(value);
  }

  /** Whether it is the very same instance, as equal values from one pool are. */
  @SuppressWarnings("ReferenceEquality")
  public final boolean isSame(@Nullable Value other) {
    return this == other;
  }

  /** {@link #equals} without the test of the class. */
  public final boolean is(Value other) {
    if (isSame(other)) {
      return true;
    }
    if (hash == 0 || other.hash == 0) {
      return compareTo(other) == 0;
    }
    return hash == other.hash && sameAs(other);
  }

  @Override
  public final int hashCode() {
    return hash != 0 ? hash : settled().hash;
  }

  @Override
  public final int compareTo(Value other) {
    if (this == other) {
      return 0;
    }
    Kind kind = kind();
    return kind == other.kind() ? compareWithinKind(other) : kind.compareTo(other.kind());
  }

  /** As TLA+. */
  @Override
  public final String toString() {
    StringBuilder out = new StringBuilder();
    print(out);
    return out.toString();
  }

  /** As TLA+, cut to a length that fits in a message. */
  public final String brief() {
    String text = toString();
    return text.length() <= 200 ? text : text.substring(0, 200) + "...";
  }

  /** Spreads the bits, and is never zero. */
  static int mix(int bits) {
    int mixed = (bits ^ (bits >>> 16)) * 0x85ebca6b;
    mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
    mixed ^= mixed >>> 16;
    return mixed == 0 ? 1 : mixed;
  }

  static int hashOf(int seed, Value[] parts) {
    int sum = seed;
    for (Value part : parts) {
      if (part.hash == 0) {
        return 0;
      }
      sum = sum * 0x9e3779b1 + part.hash;
    }
    return mix(sum);
  }

  static boolean same(Value[] left, Value[] right) {
    if (left.length != right.length) {
      return false;
    }
    for (int i = 0; i < left.length; i++) {
      if (!left[i].is(right[i])) {
        return false;
      }
    }
    return true;
  }

  /** Shorter first, then from the left. */
  static int compare(Value[] left, Value[] right) {
    int order = left.length - right.length;
    for (int i = 0; order == 0 && i < left.length; i++) {
      order = left[i].compareTo(right[i]);
    }
    return order;
  }

  static void settle(Value[] parts) {
    for (int i = 0; i < parts.length; i++) {
      if (parts[i].hash == 0) {
        parts[i] = parts[i].settled();
      }
    }
  }

  static void print(StringBuilder out, String open, Value[] parts, String close) {
    out.append(open);
    for (int i = 0; i < parts.length; i++) {
      out.append(i == 0 ? "" : ", ");
      parts[i].print(out);
    }
    out.append(close);
  }
}
