package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Source;
import java.util.List;

/** Translates the PlusCal algorithm of a module to TLA+. */
public final class PlusCal {
  /** The text to parse as TLA+, and what the user should know about it. */
  public record Expansion(Source source, List<Diagnostic> notes) {}

  private PlusCal() {}

  public static Expansion expand(Source source) {
    return new Expansion(source, List.of());
  }
}
