package dev.bmc.explicit.store;

/** An exact set of rows, held in an open-addressing table. For one thread at a time. */
public final class RowSet {
  private static final int PREFETCHED = 32;

  private Rows table = new Rows(new long[8], 1);
  private int size;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the loads.
  private long prefetched;

  public int size() {
    return size;
  }

  long bytes() {
    return (long) Long.BYTES * table.words().length;
  }

  /**
   * Adds the rows from {@code start} up to {@code end}, marks which were new, and counts those.
   *
   * @param hashes the low half of each row's hash
   */
  int addAll(Rows rows, int[] hashes, int start, int end, boolean[] added) {
    table.widen(rows.width());
    int before = size;
    for (int from = start; from < end; from += PREFETCHED) {
      int to = Math.min(end, from + PREFETCHED);
      while (5L * (size + to - from) > 4L * table.size()) {
        grow();
      }
      prefetch(hashes, from, to);
      for (int i = from; i < to; i++) {
        added[i] = add(rows, i, hashes[i]);
      }
    }
    return size - before;
  }

  public boolean add(Rows rows, int index) {
    table.widen(rows.width());
    if (5L * (size + 1) > 4L * table.size()) {
      grow();
    }
    return add(rows, index, (int) rows.hash(index));
  }

  /** Loads that do not wait for each other, so that their cache misses overlap. */
  private void prefetch(int[] hashes, int from, int to) {
    long[] words = table.words();
    int width = table.width();
    int mask = table.size() - 1;
    long any = 0;
    for (int i = from; i < to; i++) {
      any |= words[(hashes[i] & mask) * width];
    }
    prefetched = any;
  }

  private boolean add(Rows rows, int index, int hash) {
    int place = place(rows, index, hash);
    if (place >= 0) {
      return false;
    }
    table.set(~place, rows, index);
    size++;
    return true;
  }

  int capacity() {
    return table.size();
  }

  /** Where a row is, below {@link #capacity}; else the complement of where it would go. */
  int place(Rows rows, int index, int hash) {
    long[] words = table.words();
    int width = table.width();
    int mask = table.size() - 1;
    long first = rows.words()[index * rows.width()];
    boolean narrow = width == 1 && rows.width() == 1;
    for (int i = hash & mask; ; i = (i + 1) & mask) {
      long found = words[i * width];
      if (found == 0) {
        return ~i;
      }
      if (found == first && (narrow || table.same(i, rows, index))) {
        return i;
      }
    }
  }

  private void grow() {
    Rows old = table;
    int width = old.width();
    table = new Rows(new long[Rows.length(2L * old.size(), width)], width);
    size = 0;
    for (int i = 0; i < old.size(); i++) {
      if (old.words()[i * width] != 0) {
        add(old, i, (int) old.hash(i));
      }
    }
  }
}
