package dev.bmc.explicit.store;

/** Finds the entries of a log, whose rows all differ, by their rows. For one thread. */
public final class LogIndex {
  private final Log.Reader log;

  /** Open addressing; an entry plus one, and 0 is free. */
  private final int[] table;

  /** Of the first {@code count} entries. */
  public LogIndex(Log entries, int count) {
    log = entries.reader();
    table = new int[Rows.length(4L * Integer.highestOneBit(count | 1), 1)];
    for (int entry = 0; entry < count; entry++) {
      table[place(log.rows(entry), Log.offset(entry))] = entry + 1;
    }
  }

  /** -1 if there is none. */
  public int find(Rows rows, int index) {
    return table[place(rows, index)] - 1;
  }

  private int place(Rows rows, int index) {
    int mask = table.length - 1;
    for (int i = (int) rows.hash(index) & mask; ; i = (i + 1) & mask) {
      int entry = table[i] - 1;
      if (entry < 0 || log.rows(entry).same(Log.offset(entry), rows, index)) {
        return i;
      }
    }
  }
}
