package dev.bmc.explicit.store;

import java.util.Arrays;

/**
 * Numbers the values that one position of a state has held, and knows which bits of a row hold that
 * number. Lookups take no lock: an entry is one word, and what a reader misses it finds under the
 * lock.
 */
final class Slot {
  private final Layout layout;
  private final int position;

  /** Open addressing. An entry holds a value above its number plus one; 0 is free. */
  private volatile long[] entries = new long[8];

  private volatile int[] values = new int[1];
  private volatile int[] bits = {};
  private int size;

  Slot(Layout layout, int position) {
    this.layout = layout;
    this.position = position;
  }

  int numberOf(int value) {
    int number = find(value);
    // The bits of a number are published before the array of values that has room for it.
    return number >= 0 && number < values.length ? number : add(value);
  }

  int value(int number) {
    return values[number];
  }

  /** For each bit of a number, from the lowest, its place in a row; they ascend. */
  int[] bits() {
    return bits;
  }

  synchronized int size() {
    return size;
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
      int[] more = Arrays.copyOf(bits, bits.length + 1);
      more[bits.length] = layout.grant(position, size);
      bits = more;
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
