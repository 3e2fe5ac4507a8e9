package dev.bmc.eval;

/** A small set of value ids that may forget any of them. */
final class IdSet {
  private static final int MOST_SLOTS = 1 << 12;

  private int[] slots = new int[16];
  private int shift = Integer.SIZE - 4;
  private int evictions;

  boolean contains(int id) {
    return slots[(id * 0x9e3779b1) >>> shift] == id;
  }

  void add(int id) {
    if (slots[(id * 0x9e3779b1) >>> shift] != 0
        && slots.length < MOST_SLOTS
        && ++evictions > slots.length / 4) {
      slots = new int[4 * slots.length];
      shift -= 2;
      evictions = 0;
    }
    slots[(id * 0x9e3779b1) >>> shift] = id;
  }
}
