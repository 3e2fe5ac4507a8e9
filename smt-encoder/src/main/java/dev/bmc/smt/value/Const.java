package dev.bmc.smt.value;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Value;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A finite concrete value, interned by {@link Constants}. */
public final class Const implements Sym {
  enum Kind {
    BOOLEAN,
    INTEGER,
    WORD,
    SET,
    FUNCTION
  }

  /** Ranks from here on belong to everything but small integers, which rank as themselves. */
  static final long FIRST_OTHER_RANK = 1L << 40;

  final Kind kind;

  /** Sorts the members of symbolic sets cheaply. It is not the order of values. */
  final long rank;

  /** A set as {@link Members}, or a function as a {@link Fun}, once somebody has asked. */
  @Nullable Sym parts;

  private final Value value;
  private final @Nullable BigInteger integer;

  Const(Value value, Kind kind, @Nullable BigInteger integer, long rank) {
    this.value = value;
    this.kind = kind;
    this.integer = integer;
    this.rank = rank;
  }

  public Value value() {
    return value;
  }

  BigInteger integer() {
    return requireNonNull(integer);
  }

  boolean isCompound() {
    return kind == Kind.SET || kind == Kind.FUNCTION;
  }

  boolean isSmallInteger() {
    return rank < FIRST_OTHER_RANK;
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
