package dev.bmc.cluster;

/** How a state was first reached, in a long: the number of steps, and the hash of its parent. */
final class Link {
  private Link() {}

  static long of(int steps, int parentHash) {
    return ((long) steps << Integer.SIZE) | Integer.toUnsignedLong(parentHash);
  }

  static int steps(long link) {
    return (int) (link >>> Integer.SIZE);
  }

  static int parentHash(long link) {
    return (int) link;
  }
}
