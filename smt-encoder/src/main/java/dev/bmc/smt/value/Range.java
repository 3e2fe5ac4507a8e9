package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;
import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The integers between two symbolic ends; {@code Nat} and {@code Int} lack an end or both. */
public final class Range implements LazySet {
  private final Algebra a;
  private final @Nullable Sym low;
  private final @Nullable Sym high;
  private final @Nullable BigInteger least;
  private final @Nullable BigInteger greatest;
  private @Nullable Members listed;

  public Range(Algebra algebra, @Nullable Sym low, @Nullable Sym high) {
    this.a = algebra;
    this.low = low == null ? null : a.integers.require(low);
    this.high = high == null ? null : a.integers.require(high);
    this.least = this.low == null ? null : a.integers.interval(this.low).low();
    this.greatest = this.high == null ? null : a.integers.interval(this.high).high();
  }

  boolean isBounded() {
    return low != null && high != null;
  }

  /** It is finite, but only the solver can tell how large. */
  boolean isOpen() {
    return isBounded() && (least == null || greatest == null);
  }

  /** The same set on the current path, with ends that the solver has bounded where needed. */
  public Range narrowed() {
    if (low == null || high == null || a.sets.isListable(this)) {
      return this;
    }
    return new Range(
        a,
        a.integers.concrete(low, "this range's start"),
        a.integers.concrete(high, "this range's end"));
  }

  @Override
  public double size() {
    return least == null || greatest == null
        ? Double.POSITIVE_INFINITY
        : Math.max(0, greatest.subtract(least).doubleValue() + 1);
  }

  @Override
  public int contains(Sym value) {
    Kinds.Part integer = a.kinds.part(value, Const.Kind.INTEGER);
    if (integer.guard() == FALSE) {
      return FALSE;
    }
    return a.circuit.all(
        integer.guard(),
        low == null ? TRUE : a.integers.lessEq(low, integer.value()),
        high == null ? TRUE : a.integers.lessEq(integer.value(), high));
  }

  Sym someMember() {
    return low != null ? low : a.constants.integer(0);
  }

  int nonEmpty() {
    return low == null || high == null ? TRUE : a.integers.lessEq(low, high);
  }

  int within(Range other) {
    int fromAbove =
        other.low == null ? TRUE : low == null ? FALSE : a.integers.lessEq(other.low, low);
    int toBelow =
        other.high == null ? TRUE : high == null ? FALSE : a.integers.lessEq(high, other.high);
    return a.circuit.or(not(nonEmpty()), a.circuit.and(fromAbove, toBelow));
  }

  Sym count() {
    Sym span = a.integers.apply(Builtin.MINUS, requireNonNull(high), requireNonNull(low));
    return a.merger.ite(
        nonEmpty(),
        a.integers.apply(Builtin.PLUS, span, a.constants.integer(1)),
        a.constants.integer(0));
  }

  @Override
  public Pick pick() {
    if (size() <= a.representation.integers()) {
      return a.sets.pick(list());
    }
    Sym value = new Num(a.path.choose(Gate.INT_INPUT));
    return new Pick(value, contains(value));
  }

  @Override
  public Members list() {
    if (listed == null) {
      int[] guards = new int[(int) size()];
      Entries entries = new Entries(a);
      for (int i = 0; i < guards.length; i++) {
        Const member = a.constants.integer(requireNonNull(least).add(BigInteger.valueOf(i)));
        guards[i] = contains(member);
        entries.add(member, guards[i]);
      }
      listed =
          a.constants.integer(1).equals(low) ? a.sequences.positions(guards) : entries.members();
    }
    return listed;
  }

  @Override
  public int finite() {
    return Circuit.of(isBounded());
  }
}
