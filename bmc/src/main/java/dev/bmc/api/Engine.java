package dev.bmc.api;

import java.util.Locale;

/** Who answers a question. */
public enum Engine {
  /** Both engines race, and the first answer counts. No result names this one. */
  AUTO,
  SYMBOLIC,
  EXPLICIT;

  /** Its name on the command line and in JSON. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
