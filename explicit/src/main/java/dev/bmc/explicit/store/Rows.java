package dev.bmc.explicit.store;

import java.util.Arrays;

/** A list of equally wide rows in one array. Zero words at the end of a row do not change it. */
public final class Rows {
  private long[] words;
  private int width;
  private int size;

  public Rows() {
    this(new long[0], 1);
  }

  /** The rows that fill an array. */
  public Rows(long[] words, int width) {
    this.words = words;
    this.width = width;
    this.size = words.length / width;
  }

  public int size() {
    return size;
  }

  public int width() {
    return width;
  }

  public long[] words() {
    return words;
  }

  /** Makes it {@code count} rows long; rows that this adds hold anything. */
  public void resize(int count) {
    if ((long) count * width > words.length) {
      words = Arrays.copyOf(words, length(count + (count >>> 1) + 4L, width));
    }
    size = count;
  }

  void add(long[] row) {
    widen(row.length);
    resize(size + 1);
    int at = (size - 1) * width;
    words[at] = row[0];
    for (int word = 1; word < width; word++) {
      words[at + word] = word < row.length ? row[word] : 0;
    }
  }

  /** Overwrites a row with one of another list, which is no wider. */
  public void set(int index, Rows source, int from) {
    int at = index * width;
    int start = from * source.width;
    words[at] = source.words[start];
    for (int word = 1; word < width; word++) {
      words[at + word] = word < source.width ? source.words[start + word] : 0;
    }
  }

  public void widen(int wider) {
    if (wider > width) {
      long[] spread = new long[length(size, wider)];
      for (int i = 0; i < size; i++) {
        System.arraycopy(words, i * width, spread, i * wider, width);
      }
      words = spread;
      width = wider;
    }
  }

  /** Whether two rows are equal, whatever the widths of their lists. */
  public boolean same(int index, Rows other, int at) {
    if (width < other.width) {
      return other.same(at, this, index);
    }
    long difference = words[index * width] ^ other.words[at * other.width];
    for (int word = 1; word < width; word++) {
      long theirs = word < other.width ? other.words[at * other.width + word] : 0;
      difference |= words[index * width + word] ^ theirs;
    }
    return difference == 0;
  }

  public long hash(int index) {
    long hash = 0;
    for (int word = width - 1; word > 0; word--) {
      hash = mix(hash ^ words[index * width + word]);
    }
    return mix(hash ^ words[index * width]);
  }

  /** Spreads every bit over the whole word, and keeps 0. */
  public static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  static int length(long count, int width) {
    if (count * width > Integer.MAX_VALUE - 8) {
      throw new OutOfMemoryError("more rows than an array holds");
    }
    return (int) count * width;
  }
}
