package dev.bmc.frontend.source;

import org.jspecify.annotations.Nullable;

/** A message for the user, with its place when it has one. */
public record Diagnostic(@Nullable Span span, String message) {
  /** {@code file:line:column: severity: message}, the source line, and a caret. */
  public String render(String severity) {
    if (span == null) {
      return severity + ": " + message;
    }
    Position at = span.position();
    StringBuilder caret = new StringBuilder();
    at.lineText()
        .codePoints()
        .limit(at.column() - 1L)
        .forEach(c -> caret.append(c == '\t' ? '\t' : ' '));
    return at + ": " + severity + ": " + message + "\n" + at.lineText() + "\n" + caret + "^";
  }
}
