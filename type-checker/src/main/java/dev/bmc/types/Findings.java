package dev.bmc.types;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Span;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects type errors in the order of the text, one for each place. */
final class Findings {
  private final Map<Place, Diagnostic> contradictions = new TreeMap<>();
  private final Map<Place, Diagnostic> warnings = new TreeMap<>();

  private record Place(Span span) implements Comparable<Place> {
    @Override
    public int compareTo(Place other) {
      int byFile = span.source().name().compareTo(other.span.source().name());
      return byFile != 0 ? byFile : Integer.compare(span.start(), other.span.start());
    }
  }

  void contradiction(Span span, String message) {
    contradictions.putIfAbsent(new Place(span), new Diagnostic(span, message));
  }

  void warning(Span span, String message) {
    warnings.putIfAbsent(new Place(span), new Diagnostic(span, message));
  }

  List<Diagnostic> contradictions() {
    return List.copyOf(contradictions.values());
  }

  List<Diagnostic> warnings() {
    return List.copyOf(warnings.values());
  }
}
