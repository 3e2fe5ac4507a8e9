package dev.bmc.explicit.store;

import java.util.ArrayList;
import java.util.List;

/**
 * A long list of rows, each with the number of the state that it came from. One thread extends it;
 * then any may fill and read different entries.
 */
public final class Log {
  public static final int NO_PARENT = -1;

  private static final int PAGE_BITS = 12;
  private static final int PAGE = 1 << PAGE_BITS;

  private final List<Rows> rows = new ArrayList<>();
  private final List<int[]> parents = new ArrayList<>();
  private int size;

  public int size() {
    return size;
  }

  public void extend(int count, int width) {
    if (size + count < 0) {
      throw new OutOfMemoryError("more entries than a log holds");
    }
    if (size % PAGE != 0) {
      rows(size).widen(width);
    }
    while ((long) rows.size() * PAGE < size + count) {
      rows.add(new Rows(new long[PAGE * width], width));
      parents.add(new int[PAGE]);
    }
    size += count;
  }

  public void set(int entry, Rows source, int from, int parent) {
    rows(entry).set(offset(entry), source, from);
    parents.get(entry >>> PAGE_BITS)[offset(entry)] = parent;
  }

  /** The rows among which an entry is, at its {@link #offset}. */
  public Rows rows(int entry) {
    return rows.get(entry >>> PAGE_BITS);
  }

  public static int offset(int entry) {
    return entry & (PAGE - 1);
  }

  public int parent(int entry) {
    return parents.get(entry >>> PAGE_BITS)[offset(entry)];
  }

  public int[] read(int entry, Cursor cursor) {
    return cursor.read(rows(entry), offset(entry));
  }
}
