package dev.bmc.frontend.source;

import org.jspecify.annotations.Nullable;

/** The input is meaningful, but past a limit or beyond an engine: the verdict is unknown. */
public final class UnsupportedException extends RuntimeException {
  private final transient Diagnostic diagnostic;

  public UnsupportedException(@Nullable Span span, String reason) {
    super(reason);
    this.diagnostic = new Diagnostic(span, reason);
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
