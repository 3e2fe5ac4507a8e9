package dev.bmc.frontend.source;

/** The characters from {@code start} up to, and without, {@code end}. */
public record Span(Source source, int start, int end) {
  public Position position() {
    return source.position(start);
  }

  public String text() {
    return source.text().substring(start, end);
  }
}
