package dev.bmc.eval.value;

import java.math.BigInteger;
import java.util.Iterator;

/** {@code SUBSET base}. */
public final class PowerSet extends LazySet {
  private final SetValue base;

  public PowerSet(SetValue base) {
    this.base = base;
  }

  public SetValue base() {
    return base;
  }

  @Override
  public boolean contains(Value value) {
    return value instanceof SetValue set && Sets.isSubset(set, base);
  }

  @Override
  public long bound() {
    long size = base.bound();
    return size == UNBOUNDED ? UNBOUNDED : size > 62 ? HUGE : 1L << size;
  }

  @Override
  public boolean isInfinite() {
    return base.isInfinite();
  }

  @Override
  public BigInteger cardinality() {
    return Integers.power(IntValue.of(2), IntValue.of(base.cardinality())).value();
  }

  @Override
  Iterator<Value> stream() {
    FiniteSet all = base.expand();
    return new Iterator<>() {
      /** The places of the next subset's members; longer than the base after the last. */
      private int[] chosen = new int[0];

      @Override
      public boolean hasNext() {
        return chosen.length <= all.size();
      }

      @Override
      public Value next() {
        int size = chosen.length;
        Value[] members = new Value[size];
        for (int i = 0; i < size; i++) {
          members[i] = all.get(chosen[i]);
        }
        int moved = size - 1;
        while (moved >= 0 && chosen[moved] == all.size() - size + moved) {
          moved--;
        }
        if (moved < 0) {
          chosen = new int[size + 1];
          moved = 0;
        } else {
          chosen[moved]++;
        }
        for (int i = moved + 1; i < chosen.length; i++) {
          chosen[i] = chosen[i - 1] + 1;
        }
        return FiniteSet.ofSorted(members, size);
      }
    };
  }

  @Override
  boolean isCanonical() {
    return isCanonicalOperand(base);
  }

  @Override
  void describe(StringBuilder out) {
    printOperand(out.append("SUBSET "), base);
  }
}
