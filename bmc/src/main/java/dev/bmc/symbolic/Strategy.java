package dev.bmc.symbolic;

/** A way to reach a verdict. Strategies race; each is sound by itself. */
public enum Strategy {
  /** One step at a time. Finds shortest counterexamples, and proves any bound given the time. */
  UNROLLING("step-by-step unrolling"),
  /** Finds deep counterexamples, and proves nothing. */
  ROUNDS("chained rounds"),
  INDUCTION("induction"),
  IC3("IC3"),
  /** Unrolling in which adjacent independent actions run in one order only. */
  ORDERED("ordered unrolling");

  private final String description;

  Strategy(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
