package dev.bmc.frontend.source;

import org.jspecify.annotations.Nullable;

/** A message for the user, with its place when it has one. */
public record Diagnostic(@Nullable Span span, String message) {
  /** How much of a very long line is shown on each side of the place. */
  private static final int CONTEXT = 120;

  /** {@code file:line:column: severity: message}, the source line, and a caret. */
  public String render(String severity) {
    if (span == null) {
      return severity + ": " + message;
    }
    Position at = span.position();
    int[] line = at.lineText().codePoints().toArray();
    int place = Math.min(at.column() - 1, line.length);
    int from = Math.max(0, place - CONTEXT);
    int to = Math.min(line.length, place + CONTEXT);
    StringBuilder shown = new StringBuilder(from > 0 ? "..." : "");
    StringBuilder caret = new StringBuilder(from > 0 ? "   " : "");
    for (int i = from; i < to; i++) {
      // A control character could act on the terminal.
      shown.appendCodePoint(Character.isISOControl(line[i]) && line[i] != '\t' ? ' ' : line[i]);
      caret.append(i >= place ? "" : line[i] == '\t' ? "\t" : " ");
    }
    shown.append(to < line.length ? "..." : "");
    return at + ": " + severity + ": " + message + "\n" + shown + "\n" + caret + "^";
  }
}
