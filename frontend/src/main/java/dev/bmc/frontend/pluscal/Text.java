package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.Arrays;
import java.util.List;

/** Generated text, each character of which stands for an offset in the user's file. */
final class Text {
  private static final int MAX_LENGTH = 1 << 25;

  private final StringBuilder characters = new StringBuilder();
  private final String newline;
  private int[] offsets = new int[4096];
  private int origin;
  private int lineStart;

  Text(String newline) {
    this.newline = newline;
  }

  /** What is added from now on stands for this offset. */
  Text at(int offset) {
    origin = offset;
    return this;
  }

  Text add(String text) {
    return add(text, origin);
  }

  Text add(String text, int offset) {
    int from = grow(text.length());
    characters.append(text);
    Arrays.fill(offsets, from, characters.length(), offset);
    return this;
  }

  Text add(Text other) {
    int from = grow(other.characters.length());
    characters.append(other.characters);
    System.arraycopy(other.offsets, 0, offsets, from, other.characters.length());
    return this;
  }

  /** Adds a part of the user's file, which stands for itself. */
  Text copy(String file, int start, int end) {
    int from = grow(end - start);
    characters.append(file, start, end);
    for (int i = start; i < end; i++) {
      offsets[from + i - start] = i;
    }
    return this;
  }

  /** Starts a new line, at this column. */
  Text line(int column) {
    add(newline);
    lineStart = characters.length();
    return padTo(column);
  }

  /** Starts an item of an aligned list: on this line for the first item, on a new one after it. */
  Text bullet(String symbol, int column) {
    return (column() > column ? line(column) : this).add(symbol).add(" ");
  }

  Text padTo(int column) {
    return add(" ".repeat(Math.max(0, column - column())));
  }

  int column() {
    return characters.codePointCount(lineStart, characters.length());
  }

  /** Names separated by commas, on as many lines as they need. */
  Text list(List<String> names) {
    int column = column();
    for (int i = 0; i < names.size(); i++) {
      if (i > 0 && column() > Math.max(72, column + 32)) {
        add(",").line(column);
      } else if (i > 0) {
        add(", ");
      }
      add(names.get(i));
    }
    return this;
  }

  Source generatedFrom(Source source) {
    return source.generate(toString(), Arrays.copyOf(offsets, characters.length()));
  }

  @Override
  public String toString() {
    return characters.toString();
  }

  private int grow(int more) {
    int length = characters.length();
    if (length + more > MAX_LENGTH) {
      throw new UnsupportedException(
          null, "the PlusCal translation is over " + MAX_LENGTH + " characters long");
    }
    if (length + more > offsets.length) {
      offsets = Arrays.copyOf(offsets, Math.max(length + more, 2 * offsets.length));
    }
    return length;
  }
}
