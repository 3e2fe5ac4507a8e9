package dev.bmc.api;

/** How a run ended. */
public enum Verdict {
  /** Nothing is violated within the bound, or at all when the result is complete. */
  OK("ok", 0),
  /** A limit was reached, the run was interrupted, or a construct is unsupported. */
  UNKNOWN("unknown", 3),
  /** The engines disagree, or a counterexample does not replay: a fault of bmc. */
  MISMATCH("mismatch", 4),
  ASSUMPTION("assumption", 10),
  DEADLOCK("deadlock", 11),
  INVARIANT("invariant", 12),
  PROPERTY("property", 13),
  ASSERTION("assertion", 14),
  EVALUATION_ERROR("evaluation-error", 75),
  TYPE_ERROR("type-error", 120),
  SYNTAX_ERROR("syntax-error", 150),
  CONFIG_ERROR("config-error", 151);

  private final String label;
  private final int exitCode;

  Verdict(String label, int exitCode) {
    this.label = label;
    this.exitCode = exitCode;
  }

  /** Its name on the command line and in JSON. */
  public String label() {
    return label;
  }

  public int exitCode() {
    return exitCode;
  }
}
