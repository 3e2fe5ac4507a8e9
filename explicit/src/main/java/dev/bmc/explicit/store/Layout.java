package dev.bmc.explicit.store;

import java.util.Arrays;

/**
 * How vectors of value ids are packed into rows of bits. A position that has held n values owns
 * log2(n) bits, and is granted the next free bit of the row whenever it needs one more. Earlier
 * rows have a zero there, which is right for them, so nothing is ever repacked. Shared between
 * threads.
 */
public final class Layout {
  final Slot[] slots;

  /** For each bit of a row, the position that owns it above its weight in that one's number. */
  private volatile long[] owners = new long[Long.SIZE];

  /** Bit 0 is set in every row, so that no row is all zeros. */
  private int granted = 1;

  public Layout(int positions) {
    slots = new Slot[positions];
    for (int i = 0; i < positions; i++) {
      slots[i] = new Slot(this, i);
    }
  }

  /** The values that a position has held, in the order of their numbers. */
  public int[] values(int position) {
    return slots[position].values();
  }

  long[] owners() {
    return owners;
  }

  synchronized int grant(int position, int weight) {
    if (granted == owners.length) {
      owners = Arrays.copyOf(owners, 2 * granted);
    }
    owners[granted] = (long) position << 32 | weight;
    return granted++;
  }
}
