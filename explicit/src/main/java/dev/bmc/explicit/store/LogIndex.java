package dev.bmc.explicit.store;

/** Finds the entries of a log by their rows. Of equal rows, it knows the first. */
public final class LogIndex {
  private final Log log;

  /** Open addressing; an entry plus one, and 0 is free. */
  private final int[] table;

  public LogIndex(Log log) {
    this.log = log;
    table = new int[Rows.length(4L * Integer.highestOneBit(log.size() | 1), 1)];
    for (int entry = 0; entry < log.size(); entry++) {
      int place = place(log.rows(entry), Log.offset(entry));
      if (table[place] == 0) {
        table[place] = entry + 1;
      }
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
