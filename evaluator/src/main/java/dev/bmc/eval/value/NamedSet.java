package dev.bmc.eval.value;

import java.util.Iterator;

/** The infinite sets that have a name. */
public final class NamedSet extends LazySet {
  public static final NamedSet NAT = new NamedSet("Nat");
  public static final NamedSet INT = new NamedSet("Int");
  public static final NamedSet STRING = new NamedSet("STRING");
  public static final NamedSet ANY = new NamedSet("Any");

  private final String name;

  private NamedSet(String name) {
    this.name = name;
  }

  @Override
  public boolean contains(Value value) {
    if (value instanceof IntValue number) {
      return isSame(NAT) ? number.longValue() >= 0 : !isSame(STRING);
    }
    return isSame(ANY) || (isSame(STRING) && value instanceof StringValue);
  }

  @Override
  public long bound() {
    return UNBOUNDED;
  }

  @Override
  public boolean isInfinite() {
    return true;
  }

  @Override
  public boolean isEnumerable() {
    return isSame(NAT);
  }

  @Override
  Iterator<Value> stream() {
    return new Interval(IntValue.of(0), IntValue.of(Long.MAX_VALUE)).stream();
  }

  @Override
  boolean isCanonical() {
    return true;
  }

  @Override
  void describe(StringBuilder out) {
    out.append(name);
  }
}
