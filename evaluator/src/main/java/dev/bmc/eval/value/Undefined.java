package dev.bmc.eval.value;

/** An operator has no value for its operands. Cheap: no stack trace, and a message on demand. */
public final class Undefined extends RuntimeException {
  private final transient Object[] parts;

  /** The message is the parts in a row; values among them are printed briefly. */
  public Undefined(Object... parts) {
    super(null, null, false, false);
    this.parts = parts;
  }

  public static Undefined expected(String what, Value found) {
    return new Undefined("expected ", what, ", but found ", found);
  }

  @Override
  public String getMessage() {
    StringBuilder out = new StringBuilder();
    for (Object part : parts) {
      out.append(part instanceof Value value ? value.brief() : part);
    }
    return out.toString();
  }
}
