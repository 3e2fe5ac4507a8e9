package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * What a file's {@code PlusCal options (...)} asks for.
 *
 * @param labelRoot how the names of added labels start
 * @param keepsPc before version 1.5, {@code pc} is a variable even where it never changes
 */
record Options(
    Fairness fairness,
    boolean addsLabels,
    String labelRoot,
    boolean stuttersWhenDone,
    boolean keepsPc,
    List<Diagnostic> notes) {

  enum Fairness {
    AS_WRITTEN,
    NONE,
    WEAK,
    STRONG,
    WEAK_NEXT,
    /** Nobody can tell what the user means, so no verdict may rest on it. */
    IN_DOUBT
  }

  /** The standard translator gives every {@code --fair algorithm} this one chksum(pcal). */
  private static final String FAIR_ALGORITHM_CHECKSUM = "\"7c28162a\"";

  static Options of(Source source) {
    int open = opening(source.text());
    int close = source.text().indexOf(')', open);
    if (open >= 0 && close < 0) {
      throw Faults.at(source, open, "the PlusCal options have no closing ')'");
    }
    StringTokenizer words =
        new StringTokenizer(open < 0 ? "" : source.text().substring(open + 1, close), " ,\t\r\n");
    Fairness fairness = Fairness.AS_WRITTEN;
    boolean addsLabels = false;
    String labelRoot = "Lbl_";
    boolean stuttersWhenDone = true;
    boolean keepsPc = false;
    List<Diagnostic> notes = new ArrayList<>();
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      int at = source.text().indexOf(word, open);
      switch (word.startsWith("-") ? word.substring(1) : word) {
        case "wf" -> fairness = Fairness.WEAK;
        case "sf" -> fairness = Fairness.STRONG;
        case "wfNext" -> fairness = Fairness.WEAK_NEXT;
        case "nof" -> fairness = Fairness.NONE;
        case "termination" -> {
          fairness = fairness == Fairness.AS_WRITTEN ? Fairness.WEAK : fairness;
          notes.add(
              Faults.diagnostic(
                  source,
                  at,
                  "this option makes the algorithm fair; Termination is checked only when the cfg or --temporal names it"));
        }
        case "label", "reportLabels" -> addsLabels = true;
        case "noDoneDisjunct" -> stuttersWhenDone = false;
        case "labelRoot" -> labelRoot = value(words, source, at);
        case "version" -> keepsPc = value(words, source, at).compareTo("1.5") < 0;
        // These concern only the standard translator's layout and files.
        case "lineWidth" -> value(words, source, at);
        case "nocfg", "noold", "unixEOL", "readOnly", "writable" -> {}
        default -> throw Faults.at(source, at, "unknown PlusCal option " + word);
      }
    }
    return new Options(fairness, addsLabels, labelRoot, stuttersWhenDone, keepsPc, notes);
  }

  /**
   * Adds the options that were on the standard translator's command line. They are recorded
   * nowhere, but show in its translation. Fairness is taken over only where no {@code fair} that
   * has since been deleted can have left it there.
   */
  Options inherit(Span translation, Algorithm algorithm) {
    String stored = translation.text();
    String spec = stored.substring(stored.lastIndexOf("\nSpec ==") + 1);
    boolean statesFairness = fairness != Fairness.AS_WRITTEN || algorithm.fair();
    for (Algorithm.Routine process : algorithm.processes()) {
      statesFairness |= !process.fairness().isEmpty();
    }
    List<Diagnostic> more = new ArrayList<>(notes);
    Fairness inherited = fairness;
    if (!statesFairness && spec.contains("F_vars(") && !stored.contains(FAIR_ALGORITHM_CHECKSUM)) {
      boolean ofNext =
          spec.contains("WF_vars(Next)") && spec.indexOf("F_vars(") == spec.lastIndexOf("F_vars(");
      inherited = ofNext ? Fairness.WEAK_NEXT : Fairness.IN_DOUBT;
      if (ofNext) {
        more.add(
            new Diagnostic(
                translation,
                "this translation was made with the option wfNext, so Spec keeps that fairness; to drop it, run 'bmc translate --write'"));
      }
    }
    boolean deadlocksWhenDone =
        stored.contains("\nTermination ==") && !stored.contains("UNCHANGED vars");
    return new Options(
        inherited,
        addsLabels || stored.contains("\n" + labelRoot),
        labelRoot,
        stuttersWhenDone && !deadlocksWhenDone,
        keepsPc,
        more);
  }

  private static String value(StringTokenizer words, Source source, int at) {
    if (!words.hasMoreTokens()) {
      throw Faults.at(source, at, "this PlusCal option needs a value");
    }
    return words.nextToken();
  }

  private static int opening(String text) {
    for (int at = text.indexOf("PlusCal"); at >= 0; at = text.indexOf("PlusCal", at + 1)) {
      int word = Layout.skipSpace(text, at + "PlusCal".length());
      int open = Layout.skipSpace(text, word + "options".length());
      if (text.startsWith("options", word) && text.startsWith("(", open)) {
        return open;
      }
    }
    return -1;
  }
}
