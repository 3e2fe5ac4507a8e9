package dev.bmc.frontend.source;

/** Bounds on the input, far above any real spec, that keep time and stack depth in check. */
public final class Limits {
  public static final int FILE_BYTES = 16 << 20;

  /** Of brackets, lists and modules. */
  public static final int NESTING = 1_000;

  /** Operators, arms or bound names in a row, each of which adds a level to the tree. */
  public static final int CHAIN = 10_000;

  public static final int DIGITS = 10_000;

  /** Definitions that the instances of one spec may copy. */
  public static final int COPIES = 500_000;

  private Limits() {}

  public static UnsupportedException tooDeep(Span span) {
    return new UnsupportedException(span, "This is nested more than " + NESTING + " levels deep");
  }

  public static void checkChain(int length, Span span) {
    if (length > CHAIN) {
      throw new UnsupportedException(
          span, "This expression chains more than " + CHAIN + " operators");
    }
  }

  public static void checkDigits(Span numeral) {
    if (numeral.end() - numeral.start() > DIGITS) {
      throw new UnsupportedException(numeral, "This number has more than " + DIGITS + " digits");
    }
  }
}
