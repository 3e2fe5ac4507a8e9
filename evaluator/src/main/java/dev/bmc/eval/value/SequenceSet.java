package dev.bmc.eval.value;

import java.util.Iterator;

/** {@code Seq(base)}, for a base that is not known to be empty. */
public final class SequenceSet extends LazySet {
  private final SetValue base;

  private SequenceSet(SetValue base) {
    this.base = base;
  }

  public static SetValue of(SetValue base) {
    SetValue settled = isCanonical(base) ? base : (SetValue) base.settled();
    return settled.bound() == 0 ? FiniteSet.of(FunctionValue.tuple()) : new SequenceSet(settled);
  }

  public SetValue base() {
    return base;
  }

  @Override
  public boolean contains(Value value) {
    if (!(value.kind() == Kind.FUNCTION && value.settled() instanceof FunctionValue function)
        || !function.isSequence()) {
      return false;
    }
    for (int i = 0; i < function.size(); i++) {
      if (!base.contains(function.get(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long bound() {
    return UNBOUNDED;
  }

  @Override
  public boolean isInfinite() {
    return isCanonical(base) || base.isInfinite();
  }

  @Override
  Iterator<Value> stream() {
    throw tooLarge();
  }

  @Override
  boolean isCanonical() {
    return isCanonicalOperand(base);
  }

  @Override
  void describe(StringBuilder out) {
    printOperand(out.append("Seq("), base);
    out.append(')');
  }
}
