package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Uses;

/** How much of a behavior a formula looks at. */
enum Level {
  CONSTANT("a constant expression"),
  STATE("a state predicate"),
  ACTION("an action"),
  TEMPORAL("a temporal formula");

  final String description;

  Level(String description) {
    this.description = description;
  }

  static Level of(Uses uses) {
    if (uses.temporal()) {
      return TEMPORAL;
    } else if (!uses.primedVariables().isEmpty()) {
      return ACTION;
    }
    return uses.variables().isEmpty() ? CONSTANT : STATE;
  }

  boolean atMost(Level other) {
    return compareTo(other) <= 0;
  }
}
