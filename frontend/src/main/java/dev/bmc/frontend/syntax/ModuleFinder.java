package dev.bmc.frontend.syntax;

import org.jspecify.annotations.Nullable;

/** Finds module headers in a file, whose other text need not be TLA+. */
final class ModuleFinder {
  private ModuleFinder() {}

  /** The offset of the first header of a module called {@code name}, or of any; else -1. */
  static int find(String text, int from, @Nullable String name) {
    for (int dashes = text.indexOf("----", from); dashes >= 0; ) {
      int at = skip(text, skip(text, dashes, "-"), " \t");
      if (text.startsWith("MODULE", at) && (name == null || isNamed(text, at + 6, name))) {
        return dashes;
      }
      dashes = text.indexOf("----", at);
    }
    return -1;
  }

  private static boolean isNamed(String text, int from, String name) {
    int start = skip(text, from, " \t");
    return text.startsWith(name, start)
        && text.startsWith("----", skip(text, start + name.length(), " \t"));
  }

  private static int skip(String text, int from, String characters) {
    int at = from;
    while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }
}
