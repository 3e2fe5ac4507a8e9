package dev.bmc.eval.value;

import java.util.Iterator;
import java.util.List;

/** The union of sets of which at least one is lazy. */
final class UnionSet extends LazySet {
  private final List<SetValue> parts;

  UnionSet(List<SetValue> parts) {
    this.parts = parts;
  }

  @Override
  public boolean contains(Value value) {
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).contains(value)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public long bound() {
    long sum = 0;
    for (SetValue part : parts) {
      long size = part.bound();
      if (size == UNBOUNDED) {
        return UNBOUNDED;
      }
      sum = size > HUGE - sum ? HUGE : sum + size;
    }
    return sizeIfListed(sum);
  }

  @Override
  public boolean isInfinite() {
    for (SetValue part : parts) {
      if (part.isInfinite()) {
        return true;
      }
    }
    return false;
  }

  @Override
  Iterator<Value> stream() {
    FiniteSet all = Sets.writtenUnion(parts);
    remember(all.members());
    return all.iterator();
  }

  @Override
  boolean mayBeSmall() {
    return true;
  }

  @Override
  boolean isCanonical() {
    return false;
  }

  @Override
  void describe(StringBuilder out) {
    for (int i = 0; i < parts.size(); i++) {
      printOperand(out.append(i == 0 ? "" : " \\cup "), parts.get(i));
    }
  }
}
