package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import java.util.List;

/** Errors in an algorithm, placed by their offset in the user's file. */
final class Faults {
  private Faults() {}

  static Diagnostic diagnostic(Source source, int offset, String message) {
    return new Diagnostic(new Span(source, offset, offset), message);
  }

  static InputException at(Source source, int offset, String message) {
    return new InputException(
        InputException.Kind.SYNTAX, List.of(diagnostic(source, offset, message)));
  }
}
