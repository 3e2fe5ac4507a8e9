package dev.bmc.eval.value;

import java.util.Iterator;

/** {@code [domain -> range]} for a domain that cannot be listed. */
final class WideFunctionSet extends LazySet {
  private final SetValue domain;
  private final SetValue range;

  WideFunctionSet(SetValue domain, SetValue range) {
    this.domain = domain;
    this.range = range;
  }

  @Override
  public boolean contains(Value value) {
    if (value.kind() != Kind.FUNCTION || !Functions.domain(value).is(domain)) {
      return false;
    }
    for (Value key : domain.expand()) {
      if (!range.contains(Functions.at(value, key))) {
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
  Iterator<Value> stream() {
    throw tooLarge();
  }

  @Override
  boolean isCanonical() {
    return false;
  }

  @Override
  void describe(StringBuilder out) {
    out.append('[').append(domain).append(" -> ").append(range).append(']');
  }
}
