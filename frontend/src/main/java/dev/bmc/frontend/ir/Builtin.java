package dev.bmc.frontend.ir;

/**
 * The operators that each engine implements; all others are written in TLA+. One with a module
 * replaces that module's definition of its name, whatever the body there says.
 */
public enum Builtin {
  NOT("~"),
  /** Any number of operands, evaluated from the left until one is false. */
  AND("/\\"),
  OR("\\/"),
  IMPLIES("=>"),
  EQUIVALENT("<=>"),
  IF("IF"),
  /** The end of a {@code CASE} without {@code OTHER}: undefined. */
  NO_CASE_ARM("CASE"),
  /** Refused when evaluation reaches it; its operand is a string that says why. */
  UNSUPPORTED("Unsupported", "Unsupported"),
  EQUAL("="),
  IN("\\in"),
  SUBSET_EQ("\\subseteq"),
  UNION("\\cup"),
  INTERSECTION("\\cap"),
  DIFFERENCE("\\"),
  POWERSET("SUBSET"),
  BIG_UNION("UNION"),
  SET_OF("{}"),
  TUPLE("<<>>"),
  PRODUCT("\\X"),
  FUNCTION_SET("[->]"),
  /** {@code f[x]}. */
  AT("[]"),
  DOMAIN("DOMAIN"),
  STRINGS("STRING"),

  PRIME("'"),
  UNCHANGED("UNCHANGED"),
  ENABLED("ENABLED"),
  COMPOSE("\\cdot"),
  /** {@code [A]_v}; operands A, v. */
  ACTION_OR_STUTTER("[]_"),
  /** {@code <<A>>_v}; operands A, v. */
  ACTION_AND_CHANGE("<<>>_"),
  ALWAYS("[]"),
  EVENTUALLY("<>"),
  LEADS_TO("~>"),
  /** {@code WF_v(A)}; operands A, v. */
  WEAK_FAIRNESS("WF_"),
  STRONG_FAIRNESS("SF_"),

  NAT("Naturals", "Nat"),
  PLUS("Naturals", "+"),
  MINUS("Naturals", "-"),
  TIMES("Naturals", "*"),
  POWER("Naturals", "^"),
  DIVIDE("Naturals", "\\div"),
  MODULO("Naturals", "%"),
  LESS("Naturals", "<"),
  LESS_EQ("Naturals", "\\leq"),
  GREATER("Naturals", ">"),
  GREATER_EQ("Naturals", "\\geq"),
  RANGE("Naturals", ".."),
  INT("Integers", "Int"),
  NEGATE("Integers", "-."),

  SEQ("Sequences", "Seq"),
  LEN("Sequences", "Len"),
  CONCAT("Sequences", "\\o"),
  APPEND("Sequences", "Append"),
  HEAD("Sequences", "Head"),
  TAIL("Sequences", "Tail"),
  SUB_SEQ("Sequences", "SubSeq"),
  SELECT_SEQ("Sequences", "SelectSeq"),

  CARDINALITY("FiniteSets", "Cardinality"),
  IS_FINITE_SET("FiniteSets", "IsFiniteSet"),

  /** {@code Print(out, value)}. */
  PRINT("TLC", "Print"),
  ASSERT("TLC", "Assert"),
  TLC_GET("TLC", "TLCGet"),
  TLC_SET("TLC", "TLCSet"),
  MAPS_TO("TLC", ":>"),
  MERGE("TLC", "@@"),
  PERMUTATIONS("TLC", "Permutations"),
  TO_STRING("TLC", "ToString"),
  RANDOM_ELEMENT("TLC", "RandomElement"),
  /** The set that holds every value. */
  ANY("TLC", "Any"),

  GEN("Apalache", "Gen"),
  GUESS("Apalache", "Guess"),
  /** {@code ApaFoldSet(Op(accumulator, element), base, set)}, in the order of values. */
  FOLD_SET("Apalache", "ApaFoldSet"),
  /** {@code ApaFoldSeqLeft(Op(accumulator, element), base, sequence)}. */
  FOLD_SEQ("Apalache", "ApaFoldSeqLeft"),

  JSON_DESERIALIZE("Json", "JsonDeserialize"),
  ND_JSON_DESERIALIZE("Json", "ndJsonDeserialize"),
  TO_JSON("Json", "ToJson");

  private final String module;
  private final String symbol;

  Builtin(String symbol) {
    this("", symbol);
  }

  Builtin(String module, String symbol) {
    this.module = module;
    this.symbol = symbol;
  }

  /** Empty for an operator of the language itself. */
  public String module() {
    return module;
  }

  /** Whether it reads an operand in the next state. */
  public boolean primes() {
    return switch (this) {
      case PRIME, UNCHANGED, ACTION_OR_STUTTER, ACTION_AND_CHANGE, COMPOSE -> true;
      default -> false;
    };
  }

  public String symbol() {
    return symbol;
  }
}
