package dev.bmc.types;

/** The kinds of value, as the bits of a set. */
final class Kinds {
  static final int BOOL = 1;
  static final int INT = 1 << 1;
  static final int STR = 1 << 2;
  static final int MODEL_VALUE = 1 << 3;
  static final int UNINTERPRETED = 1 << 4;
  static final int SET = 1 << 5;
  static final int FUNCTION = 1 << 6;
  static final int SEQUENCE = 1 << 7;
  static final int TUPLE = 1 << 8;
  static final int RECORD = 1 << 9;

  /** {@code <<>>}, which is the empty function and the empty sequence alike. */
  static final int EMPTY = 1 << 10;

  static final int VARIANT = 1 << 11;
  static final int OPERATOR = 1 << 12;

  /** Beside {@link #RECORD}: some of the values lack some of the fields. */
  static final int FEWER_FIELDS = 1 << 13;

  /** Beside {@link #RECORD}: there may be fields that nothing names. */
  static final int MORE_FIELDS = 1 << 14;

  static final int ANY_RECORD = RECORD | FEWER_FIELDS | MORE_FIELDS;
  static final int ANY_SEQUENCE = FUNCTION | SEQUENCE | TUPLE | EMPTY;

  /** What has a domain. */
  static final int ANY_FUNCTION = ANY_SEQUENCE | ANY_RECORD | VARIANT;

  private Kinds() {}
}
