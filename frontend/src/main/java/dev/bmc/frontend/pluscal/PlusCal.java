package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import java.util.List;

/** Translates the PlusCal algorithm of a module to TLA+. */
public final class PlusCal {
  /** The text to parse as TLA+, and what the user should know about it. */
  public record Expansion(Source source, List<Diagnostic> notes) {}

  private PlusCal() {}

  /**
   * The module with a fresh translation, whose positions are those of the algorithm. A module with
   * no algorithm, or with a translation that may have been edited, is returned as it is.
   */
  public static Expansion expand(Source source) {
    String text = source.text();
    Layout layout =
        text.contains("--algorithm") || text.contains("--fair") ? Layout.of(source) : null;
    if (layout == null) {
      return new Expansion(source, List.of());
    }
    Diagnostic kept = layout.reasonToKeep();
    return kept == null ? translate(source, layout, true) : new Expansion(source, List.of(kept));
  }

  /** The module's text with a fresh translation in place of any other. */
  public static String translate(Source source) {
    Layout layout = Layout.of(source);
    if (layout == null) {
      throw new InputException(
          InputException.Kind.SYNTAX,
          null,
          source.name()
              + " has no PlusCal algorithm: no comment in it holds --algorithm and a name");
    }
    return translate(source, layout, false).source().text();
  }

  /** Refuses a module whose stored translation may hold edits. */
  public static void requireUnedited(Source source) {
    Layout layout = Layout.of(source);
    if (layout != null) {
      layout.requireUnedited();
    }
  }

  private static Expansion translate(Source source, Layout layout, boolean inheritsOptions) {
    Options options = Options.of(source);
    Algorithm written = AlgorithmReader.read(source, layout.algorithmName(), layout.fair());
    Span stored = inheritsOptions ? layout.standardTranslation() : null;
    if (stored != null) {
      options = options.inherit(stored, written);
    }
    Algorithm algorithm = Names.makeUnique(Labels.complete(written, options));
    Text translation = Translation.write(algorithm, options, layout.newline());
    return new Expansion(layout.insert(translation, algorithm.end()), options.notes());
  }
}
