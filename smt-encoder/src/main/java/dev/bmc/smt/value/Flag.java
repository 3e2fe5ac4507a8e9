package dev.bmc.smt.value;

/** A Boolean that is not constant. */
public record Flag(int literal) implements Sym {
  // Written out: the generated methods cost a run tens of milliseconds at their first call.
  @Override
  public boolean equals(Object other) {
    return other instanceof Flag flag && flag.literal == literal;
  }

  @Override
  public int hashCode() {
    return literal;
  }
}
