package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;

/**
 * Remembers the values of an expression by the ids of the variables and bound names that it reads.
 * The table grows while that helps. If too few look-ups succeed all the same, the node goes to
 * sleep, for longer each time.
 */
final class Memo extends Node {
  private static final int FIRST_ENTRIES = 8;
  private static final int TRIAL_ENTRIES = 2048;

  private final Code code;
  private final int[] current;
  private final int[] next;
  private final Cell[] cells;
  private final int mostEntries;

  /** The hit rate, in percent, below which a look-up costs more than it saves. */
  private final int breakEven;

  private final int[] key;

  /** Each entry is a key and then the id of its value, or zero. */
  private int[] table;

  private int mask = FIRST_ENTRIES - 1;
  private long hits;
  private int misses;
  private int asleep;
  private int nap = 1 << 15;

  Memo(Code code, Reads reads, int weight) {
    super(code.span);
    this.code = code;
    this.current = Reads.indexes(reads.current());
    this.next = Reads.indexes(reads.next());
    this.cells = reads.cells().toArray(new Cell[0]);
    this.key = new int[current.length + next.length + cells.length];
    this.table = new int[FIRST_ENTRIES * (key.length + 1)];
    this.mostEntries = weight < Weights.LOOP ? 1 << 13 : 1 << 17;
    this.breakEven = weight < Weights.LOOP ? 70 : weight < Weights.RECURSION ? 35 : 10;
  }

  @Override
  Value eval(Frame f) {
    int found = find(f);
    if (found > 0) {
      return f.pool.value(found);
    }
    Value value = code.node().eval(f);
    if (found < 0 || !value.isPlain()) {
      return value;
    }
    return f.pool.value(store(f, f.pool.id(value)));
  }

  @Override
  boolean test(Frame f) {
    int found = find(f);
    if (found > 0) {
      return found == ValuePool.TRUE_ID
          || (found != ValuePool.FALSE_ID && truth(f.pool.value(found)));
    }
    boolean holds = code.node().test(f);
    if (found == 0) {
      store(f, holds ? ValuePool.TRUE_ID : ValuePool.FALSE_ID);
    }
    return holds;
  }

  @Override
  int id(Frame f) {
    int found = find(f);
    if (found > 0) {
      return found;
    }
    int id = code.node().id(f);
    return found == 0 ? store(f, id) : id;
  }

  /** The id of the value; zero if it is to be stored, and negative if not. */
  private int find(Frame f) {
    if (asleep > 0) {
      asleep--;
      return -1;
    }
    if (!readKey(f)) {
      return -1;
    }
    int[] words = table;
    int at = slot(key, 0);
    for (int word : key) {
      if (words[at++] != word) {
        return 0;
      }
    }
    hits++;
    return words[at];
  }

  private boolean readKey(Frame f) {
    int[] words = key;
    int count = 0;
    for (int variable : current) {
      words[count++] = f.current[variable];
    }
    for (int variable : next) {
      words[count++] = f.next[variable];
    }
    for (Cell cell : cells) {
      Value value = cell.value;
      if (value == null || !value.isPlain()) {
        return false;
      }
      words[count++] = f.pool.id(value);
    }
    return true;
  }

  private int slot(int[] words, int from) {
    int hash = 0;
    for (int i = 0; i < key.length; i++) {
      hash = (hash + words[from + i]) * 0x9e3779b1;
      hash ^= hash >>> 15;
    }
    return (hash & mask) * (key.length + 1);
  }

  private int store(Frame f, int id) {
    if (++misses > mask / 2) {
      review(f);
    }
    // A recursive evaluation has overwritten the key.
    readKey(f);
    int at = slot(key, 0);
    System.arraycopy(key, 0, table, at, key.length);
    table[at + key.length] = id;
    return id;
  }

  private void review(Frame f) {
    long rate = 100 * hits / (hits + misses);
    int entries = mask + 1;
    boolean promising = entries < TRIAL_ENTRIES || rate >= breakEven / 8;
    hits = 0;
    misses = 0;
    if (promising && entries < mostEntries && f.cacheBudget > 3L * table.length) {
      grow(f);
    } else if (rate < breakEven) {
      asleep = nap;
      nap = Math.min(nap, 1 << 26) * 4;
    }
  }

  private void grow(Frame f) {
    int[] old = table;
    f.cacheBudget -= 3L * old.length;
    table = new int[4 * old.length];
    mask = 4 * mask + 3;
    for (int at = 0; at < old.length; at += key.length + 1) {
      if (old[at + key.length] != 0) {
        System.arraycopy(old, at, table, slot(old, at), key.length + 1);
      }
    }
  }
}
