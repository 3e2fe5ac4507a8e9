package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Where a file holds its algorithm, and where the translation is or belongs. */
final class Layout {
  private static final String BEGIN = "BEGIN TRANSLATION";
  private static final String END = "END TRANSLATION";
  private static final List<String> OPENINGS =
      List.of(
          "{", "variable", "define", "macro", "procedure", "process", "fair", "begin", "(*", "\\*");

  private final Source source;
  private final String text;
  private final int start;
  private final int name;

  /** The offsets of the markers around the translation, or -1. */
  private final int begin;

  private final int end;

  private Layout(Source source, int start, int name) {
    this.source = source;
    this.text = source.text();
    this.start = start;
    this.name = name;
    this.begin = marker(BEGIN, 0);
    this.end = begin < 0 ? -1 : marker(END, nextLine(begin));
  }

  /** Null when the file has no algorithm; prose that mentions the word is none. */
  static @Nullable Layout of(Source source) {
    String text = source.text();
    for (int at = text.indexOf("--"); at >= 0; at = text.indexOf("--", at + 1)) {
      int keyword = text.startsWith("fair", at + 2) ? skipSpace(text, at + 6) : at + 2;
      int afterKeyword = keyword + "algorithm".length();
      if (text.startsWith("algorithm", keyword) && opensAlgorithm(text, afterKeyword)) {
        Layout layout = new Layout(source, at, afterKeyword);
        if (layout.begin >= 0 || layout.isInCommentOfModule()) {
          return layout;
        }
      }
    }
    return null;
  }

  /** The offset from which the algorithm's name follows. */
  int algorithmName() {
    return name;
  }

  boolean fair() {
    return text.startsWith("--fair", start);
  }

  String newline() {
    return text.startsWith("\r\n", nextLine(start) - 2) ? "\r\n" : "\n";
  }

  /** Why the file's own TLA+ is checked in place of the algorithm; null when it is not. */
  @Nullable Diagnostic reasonToKeep() {
    if (begin < 0) {
      return definesNext() ? kept(start, "the module defines Next itself") : null;
    }
    if (end < 0) {
      return kept(begin, "its translation has no " + END + " line");
    }
    String edits = signOfEdits();
    return edits == null ? null : kept(begin, edits);
  }

  /** Refuses if replacing the stored translation could lose the user's work. */
  void requireUnedited() {
    String edits = end < 0 ? null : signOfEdits();
    if (edits != null) {
      throw new InputException(
          InputException.Kind.CONFIG,
          new Span(source, begin, begin + 1),
          "the file is left as it is: " + edits + "; --force overwrites it");
    }
  }

  private @Nullable String signOfEdits() {
    String stored = text.substring(nextLine(begin), lineStart(end));
    if (stored.isBlank()) {
      return null;
    }
    String markerLine =
        text.substring(begin, nextLine(begin))
            .replace(" ", "")
            .replace("tla+", "tla")
            .toLowerCase(Locale.ROOT);
    if (!markerLine.contains("ksum(tla)=\"")) {
      return "its translation has no chksum(tla), so it may have been edited";
    }
    return markerLine.contains("ksum(tla)=\"" + checksum(stored) + "\"")
        ? null
        : "its translation has been edited";
  }

  /** From its marker to its end, a translation that the standard translator wrote; else null. */
  @Nullable Span standardTranslation() {
    boolean hashed =
        end >= 0 && text.substring(begin, nextLine(begin)).replace(" ", "").contains("cal)=\"");
    return hashed ? new Span(source, begin, end) : null;
  }

  /** The file with the translation between the markers, or else after the algorithm's comment. */
  Source insert(Text translation, int algorithmEnd) {
    if (begin >= 0 && end < 0) {
      throw Faults.at(source, begin, BEGIN + " has no " + END + " line after it");
    }
    Text file = new Text(newline());
    int rest;
    if (begin >= 0) {
      file.copy(text, 0, begin);
      rest = lineStart(end);
    } else {
      rest = afterComment(algorithmEnd);
      file.copy(text, 0, rest);
      file.at(start);
      if (text.charAt(rest - 1) != '\n') {
        file.line(0);
      }
      file.add("\\* ");
    }
    file.at(start).add(BEGIN + " (chksum(pcal) \\in STRING /\\ chksum(tla) = \"");
    file.add(checksum(translation.toString())).add("\")").line(0).add(translation);
    if (begin < 0) {
      file.at(start).add("\\* " + END).line(0);
    }
    return file.copy(text, rest, text.length()).generatedFrom(source);
  }

  /** As the standard translator computes it: over the lines, without their endings. */
  private static String checksum(String translation) {
    CRC32 crc = new CRC32();
    crc.update(translation.replace("\r", "").replace("\n", "").getBytes(StandardCharsets.UTF_8));
    return Long.toHexString(crc.getValue());
  }

  private Diagnostic kept(int at, String reason) {
    return new Diagnostic(
        new Span(source, at, at + 1),
        "the TLA+ is checked as it stands, not the PlusCal algorithm: " + reason);
  }

  private static boolean opensAlgorithm(String text, int afterKeyword) {
    int name = skipSpace(text, afterKeyword);
    int afterName = name;
    while (afterName < text.length() && Character.isJavaIdentifierPart(text.charAt(afterName))) {
      afterName++;
    }
    int next = skipSpace(text, afterName);
    for (String opening : OPENINGS) {
      if (name > afterKeyword && text.startsWith(opening, next)) {
        return true;
      }
    }
    return text.indexOf("end algorithm", next) >= 0
        && text.indexOf("--algorithm", next) < 0
        && text.indexOf("--fair", next) < 0;
  }

  private boolean isInCommentOfModule() {
    int header = text.lastIndexOf("MODULE", start);
    return header > text.lastIndexOf("\n====", start) && commentDepth(text.indexOf("MODULE")) > 0;
  }

  /** How many comments are open at the algorithm's start. */
  private int commentDepth(int from) {
    int depth = 0;
    for (int at = from; at < start; at++) {
      if (text.startsWith("(*", at)) {
        depth++;
        at++;
      } else if (depth > 0 && text.startsWith("*)", at)) {
        depth--;
        at++;
      } else if (depth == 0 && text.startsWith("\\*", at)) {
        at = nextLine(at) - 1;
      } else if (depth == 0 && text.charAt(at) == '"') {
        at = closingQuote(at);
      }
    }
    return depth;
  }

  private int closingQuote(int opening) {
    int at = opening + 1;
    while (at < start && text.charAt(at) != '"' && text.charAt(at) != '\n') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at;
  }

  /** Just past the comment around the algorithm, and past its line if nothing else is there. */
  private int afterComment(int algorithmEnd) {
    int depth = commentDepth(text.indexOf("MODULE"));
    for (int at = algorithmEnd; at < text.length(); at++) {
      int change = text.startsWith("(*", at) ? 1 : text.startsWith("*)", at) ? -1 : 0;
      at += Math.abs(change);
      depth += change;
      if (depth == 0) {
        return text.substring(at + 1, nextLine(at)).isBlank() ? nextLine(at) : at + 1;
      }
    }
    throw Faults.at(source, start, "the comment that holds the algorithm is never closed with *)");
  }

  /** A marker is in a comment that starts its line. */
  private int marker(String words, int from) {
    for (int at = text.indexOf(words, from); at >= 0; at = text.indexOf(words, nextLine(at))) {
      if (text.substring(lineStart(at), at).replace('*', ' ').strip().equals("\\")) {
        return at;
      }
    }
    return -1;
  }

  private boolean definesNext() {
    for (int at = text.indexOf("\nNext"); at >= 0; at = text.indexOf("\nNext", at + 1)) {
      int next = skipSpace(text, at + "\nNext".length());
      if (text.startsWith("==", next) || text.startsWith("≜", next)) {
        return true;
      }
    }
    return false;
  }

  private int lineStart(int at) {
    return text.lastIndexOf('\n', at) + 1;
  }

  private int nextLine(int at) {
    int newline = text.indexOf('\n', at);
    return newline < 0 ? text.length() : newline + 1;
  }

  static int skipSpace(String text, int from) {
    int at = from;
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
