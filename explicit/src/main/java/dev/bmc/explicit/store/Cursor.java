package dev.bmc.explicit.store;

import java.util.Arrays;

/**
 * One thread's translator between vectors and rows. It stands on one vector, and pays only for the
 * positions in which the next one differs.
 */
public final class Cursor {
  private final Layout layout;
  private final Slot[] slots;
  private final int[] vector;
  private final int[] numbers;
  private long[] row = {1};
  private long[] packed = {1};
  private boolean placed;

  public Cursor(Layout layout) {
    this.layout = layout;
    this.slots = layout.slots;
    this.vector = new int[slots.length];
    this.numbers = new int[slots.length];
  }

  /**
   * Moves to a row. The result is the cursor's own array: read it, and only until the next move.
   */
  public int[] read(Rows rows, int index) {
    int width = rows.width();
    reserve(width);
    long[] words = rows.words();
    long[] owners = layout.owners();
    for (int word = 0; word < row.length; word++) {
      long bits = word < width ? words[index * width + word] : 0;
      for (long flipped = bits ^ row[word]; flipped != 0; flipped &= flipped - 1) {
        long owner = owners[word * Long.SIZE + Long.numberOfTrailingZeros(flipped)];
        numbers[(int) (owner >>> 32)] ^= (int) owner;
      }
      row[word] = bits;
    }
    for (int i = 0; i < slots.length; i++) {
      vector[i] = slots[i].value(numbers[i]);
    }
    placed = true;
    return vector;
  }

  /** Adds the row of a vector, without moving. */
  public void append(int[] other, Rows rows) {
    for (int word = 0; word < row.length; word++) {
      packed[word] = row[word];
    }
    for (int i = 0; i < slots.length; i++) {
      if (other[i] != vector[i] || !placed) {
        write(slots[i], other[i]);
      }
    }
    rows.add(packed);
  }

  /** Moves to the vector that was appended last. Such a cursor cannot read rows. */
  public void moveToAppended(int[] appended) {
    System.arraycopy(appended, 0, vector, 0, vector.length);
    System.arraycopy(packed, 0, row, 0, row.length);
    placed = true;
  }

  private void write(Slot slot, int value) {
    int number = slot.numberOf(value);
    for (Slot.Part part : slot.parts()) {
      reserve(part.word + 1);
      long bits = part.scattered[(number >>> part.shift) & (part.scattered.length - 1)];
      packed[part.word] = (packed[part.word] & ~part.mask) | bits;
    }
  }

  private void reserve(int width) {
    if (width > row.length) {
      row = Arrays.copyOf(row, width);
      packed = Arrays.copyOf(packed, width);
    }
  }
}
