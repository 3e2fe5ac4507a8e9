package dev.bmc.frontend.source;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A named text: a user's file, or text generated from one, which reports the user's positions. */
public final class Source {
  private final String name;
  private final String text;
  private final int[] lineStarts;
  private final @Nullable Source origin;
  private final int[] originOffsets;

  public Source(String name, String text) {
    // A lone carriage return ends a line too; nothing after this needs to know.
    this(name, text.contains("\r") ? text.replaceAll("\r(?!\n)", "\n") : text, null, new int[0]);
  }

  private Source(String name, String text, @Nullable Source origin, int[] originOffsets) {
    this.name = name;
    this.text = text;
    this.lineStarts = lineStarts(text);
    this.origin = origin;
    this.originOffsets = originOffsets;
  }

  /** Text whose character {@code i} stands for this source's character {@code offsets[i]}. */
  public Source generate(String generated, int[] offsets) {
    return new Source(name, generated, this, offsets);
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public Position position(int offset) {
    if (origin != null) {
      return origin.position(originOffsets[Math.min(offset, originOffsets.length - 1)]);
    }
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    int end = line + 1 < lineStarts.length ? lineStarts[line + 1] : text.length();
    int column = text.codePointCount(lineStarts[line], Math.min(offset, end)) + 1;
    return new Position(
        name, line + 1, column, text.substring(lineStarts[line], end).stripTrailing());
  }

  private static int[] lineStarts(String text) {
    int[] starts = new int[64];
    int count = 1;
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, 2 * count);
      }
      starts[count++] = at + 1;
    }
    return Arrays.copyOf(starts, count);
  }
}
