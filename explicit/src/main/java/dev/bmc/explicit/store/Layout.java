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
  private volatile int granted = 1;

  public Layout(int positions) {
    slots = new Slot[positions];
    for (int i = 0; i < positions; i++) {
      slots[i] = new Slot(this, i);
    }
  }

  /** How many values a position has held. */
  public int distinctValues(int position) {
    return slots[position].size();
  }

  int granted() {
    return granted;
  }

  long[] owners() {
    return owners;
  }

  synchronized int grant(int position, int weight) {
    int bit = granted;
    if (bit == owners.length) {
      owners = Arrays.copyOf(owners, 2 * bit);
    }
    owners[bit] = (long) position << 32 | weight;
    granted = bit + 1;
    return bit;
  }
}
