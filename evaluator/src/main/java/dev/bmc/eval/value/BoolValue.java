package dev.bmc.eval.value;

/** There are just two instances. */
public final class BoolValue extends Value {
  public static final BoolValue FALSE = new BoolValue(ValuePool.FALSE_ID);
  public static final BoolValue TRUE = new BoolValue(ValuePool.TRUE_ID);

  private BoolValue(int id) {
    super(mix(0x0b001000 + id), id);
  }

  public static BoolValue of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public boolean value() {
    return id == ValuePool.TRUE_ID;
  }

  @Override
  public Kind kind() {
    return Kind.BOOLEAN;
  }

  @Override
  boolean sameAs(Value other) {
    return false;
  }

  @Override
  int compareWithinKind(Value other) {
    return id - other.id;
  }

  @Override
  void print(StringBuilder out) {
    out.append(value() ? "TRUE" : "FALSE");
  }
}
