package dev.bmc.smt.interpret;

/** Which truth value of a formula has to be exact; for the other, some inputs give it wrongly. */
public enum Wanted {
  TRUE,
  FALSE,
  EITHER;

  Wanted negated() {
    return this == EITHER ? EITHER : this == TRUE ? FALSE : TRUE;
  }
}
