package dev.bmc.smt.value;

/** An SMT integer that is not constant. */
public record Num(int term) implements Sym {
  @Override
  public boolean equals(Object other) {
    return other instanceof Num num && num.term == term;
  }

  @Override
  public int hashCode() {
    return term;
  }
}
