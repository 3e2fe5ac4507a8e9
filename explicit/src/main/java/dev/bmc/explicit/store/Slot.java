package dev.bmc.explicit.store;

import java.util.Arrays;

/**
 * Numbers the values that one position of a state has held, and knows which bits of a row hold that
 * number. Lookups take no lock: an entry is one word, and what a reader misses it finds under the
 * lock.
 */
final class Slot {
  private static final int PART_BITS = 8;

  /**
   * Bits of the number, from {@code shift} up, that lie scattered over {@code mask} of one word.
   */
  static final class Part {
    final int word;
    final int shift;
    final long mask;
    final long[] scattered;

    Part(int word, int shift, long mask, long[] scattered) {
      this.word = word;
      this.shift = shift;
      this.mask = mask;
      this.scattered = scattered;
    }

    Part with(long bit) {
      long[] doubled = Arrays.copyOf(scattered, 2 * scattered.length);
      for (int i = 0; i < scattered.length; i++) {
        doubled[scattered.length + i] = scattered[i] | bit;
      }
      return new Part(word, shift, mask | bit, doubled);
    }
  }

  private final Layout layout;
  private final int position;

  /** Open addressing. An entry holds a value above its number plus one; 0 is free. */
  private volatile long[] entries = new long[8];

  private volatile int[] values = new int[1];
  private volatile Part[] parts = {};
  private int size;

  Slot(Layout layout, int position) {
    this.layout = layout;
    this.position = position;
  }

  int numberOf(int value) {
    int number = find(value);
    // The parts of a number are published before the array of values that has room for it.
    return number >= 0 && number < values.length ? number : add(value);
  }

  int value(int number) {
    return values[number];
  }

  Part[] parts() {
    return parts;
  }

  synchronized int[] values() {
    return Arrays.copyOf(values, size);
  }

  private int find(int value) {
    long[] table = entries;
    for (int i = home(value, table); ; i = (i + 1) & (table.length - 1)) {
      long entry = table[i];
      if (entry == 0 || (int) (entry >>> 32) == value) {
        return (int) entry - 1;
      }
    }
  }

  private synchronized int add(int value) {
    int known = find(value);
    if (known >= 0) {
      return known;
    }
    if (size == values.length) {
      widen();
      values = Arrays.copyOf(values, 2 * size);
    }
    if (2 * size >= entries.length) {
      long[] larger = new long[2 * entries.length];
      for (int number = 0; number < size; number++) {
        enter(larger, values[number], number);
      }
      entries = larger;
    }
    values[size] = value;
    enter(entries, value, size);
    return size++;
  }

  private void widen() {
    int shift = Integer.numberOfTrailingZeros(size);
    int bit = layout.grant(position, size);
    int last = parts.length - 1;
    boolean fits =
        last >= 0 && parts[last].word == bit >>> 6 && shift - parts[last].shift < PART_BITS;
    Part[] wider = Arrays.copyOf(parts, fits ? last + 1 : last + 2);
    Part part = fits ? parts[last] : new Part(bit >>> 6, shift, 0, new long[1]);
    wider[wider.length - 1] = part.with(1L << bit);
    parts = wider;
  }

  private static void enter(long[] table, int value, int number) {
    int i = home(value, table);
    while (table[i] != 0) {
      i = (i + 1) & (table.length - 1);
    }
    table[i] = (long) value << 32 | (number + 1);
  }

  private static int home(int value, long[] table) {
    return (int) ((value * 0x9E3779B97F4A7C15L) >>> 33) & (table.length - 1);
  }
}
