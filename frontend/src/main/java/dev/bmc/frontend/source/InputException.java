package dev.bmc.frontend.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's input is wrong; holds at least one diagnostic. */
public final class InputException extends RuntimeException {
  public enum Kind {
    SYNTAX,
    TYPE,
    CONFIG
  }

  private final Kind kind;
  private final transient List<Diagnostic> diagnostics;

  public InputException(Kind kind, List<Diagnostic> diagnostics) {
    super(diagnostics.get(0).message());
    this.kind = kind;
    this.diagnostics = List.copyOf(diagnostics);
  }

  public InputException(Kind kind, @Nullable Span span, String message) {
    this(kind, List.of(new Diagnostic(span, message)));
  }

  public Kind kind() {
    return kind;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
