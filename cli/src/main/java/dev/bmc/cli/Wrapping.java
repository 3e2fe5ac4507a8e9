package dev.bmc.cli;

import java.util.ArrayList;
import java.util.List;

/** Fits the text of a value to a width, by breaking it between its outermost parts first. */
final class Wrapping {
  private Wrapping() {}

  /** The text, for a line on which {@code column} characters come before it. */
  static String fit(String text, int column, int width) {
    StringBuilder out = new StringBuilder();
    int at = column;
    List<String> parts = split(text);
    if (column + text.length() <= width || parts.size() == 1) {
      return text;
    }
    int margin = Math.min(column + 1, width / 3);
    for (String part : parts) {
      if (!out.isEmpty() && at + 1 + part.length() > width) {
        out.append('\n').append(" ".repeat(margin));
        at = margin;
      } else if (!out.isEmpty()) {
        out.append(' ');
        at++;
      }
      String fitted = fit(part, at, width);
      out.append(fitted);
      // After a part that was broken, the next begins a line.
      at = fitted.length() == part.length() ? at + part.length() : width;
    }
    return out.toString();
  }

  /** At the blanks after the commas and {@code @@} of least depth, outside strings. */
  private static List<String> split(String text) {
    List<Integer> breaks = new ArrayList<>();
    int least = Integer.MAX_VALUE;
    int depth = 0;
    boolean quoted = false;
    for (int at = 1; at < text.length(); at++) {
      char c = text.charAt(at - 1);
      if (quoted) {
        quoted = c != '"';
        at += c == '\\' ? 1 : 0;
      } else if (c == '"') {
        quoted = true;
      } else if ("{[(".indexOf(c) >= 0 || text.startsWith("<<", at - 1)) {
        depth++;
        at += c == '<' ? 1 : 0;
      } else if ("}])".indexOf(c) >= 0 || text.startsWith(">>", at - 1)) {
        depth--;
        at += c == '>' ? 1 : 0;
      } else if ((c == ',' || c == '@') && text.charAt(at) == ' ' && depth <= least) {
        if (depth < least) {
          breaks.clear();
          least = depth;
        }
        breaks.add(at);
      }
    }
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end : breaks) {
      parts.add(text.substring(start, end));
      start = end + 1;
    }
    parts.add(text.substring(start));
    return parts;
  }
}
