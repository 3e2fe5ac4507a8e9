package dev.bmc.smt.circuit;

/** What a node computes from its operands. */
public enum Gate {
  CONSTANT_FALSE,
  BOOL_INPUT,
  AND,
  ITE,
  LESS_EQ,
  EQUAL,
  /** Operands: an array to Booleans, an index. */
  MEMBER,
  /** Operands: the body, then the inputs that it binds. */
  EXISTS,
  INTEGER,
  INT_INPUT,
  ADD,
  MULTIPLY,
  /** Division and remainder as SMT-LIB has them: the remainder is never negative. */
  DIVIDE,
  MODULO,
  INT_ITE,
  /** Operands: an array to integers, an index. */
  SELECT,
  BOOL_ARRAY_INPUT,
  INT_ARRAY_INPUT;

  public boolean isInput() {
    return this == BOOL_INPUT
        || this == INT_INPUT
        || this == BOOL_ARRAY_INPUT
        || this == INT_ARRAY_INPUT;
  }

  public boolean isBoolean() {
    return compareTo(INTEGER) < 0;
  }

  public boolean isPropositional() {
    return compareTo(LESS_EQ) < 0;
  }
}
