package dev.bmc.smt.circuit;

import java.util.Arrays;

/** A growing list of terms. */
public final class Ints {
  private int[] items = new int[8];
  private int size;

  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  public void addAll(int[] more) {
    for (int item : more) {
      add(item);
    }
  }

  public int get(int index) {
    return items[index];
  }

  public void set(int index, int item) {
    items[index] = item;
  }

  public int pop() {
    return items[--size];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void truncate(int length) {
    size = length;
  }

  public int[] from(int start) {
    return Arrays.copyOfRange(items, start, size);
  }

  public int[] toArray() {
    return from(0);
  }
}
