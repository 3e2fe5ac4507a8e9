package dev.bmc.explicit.store;

import java.util.Arrays;

/** A growing list of ints that costs a small run no library to load. */
public final class Ints {
  private int[] items = new int[8];
  private int size;

  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, Rows.length(size + (long) (size >>> 1), 1));
    }
    items[size++] = item;
  }

  public int get(int index) {
    return items[index];
  }

  public int last() {
    return items[size - 1];
  }

  public int removeLast() {
    return items[--size];
  }

  public int size() {
    return size;
  }

  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
