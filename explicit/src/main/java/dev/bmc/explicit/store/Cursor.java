package dev.bmc.explicit.store;

import java.util.Arrays;

/**
 * One thread's translator between vectors and rows. It stands on one vector, and pays only for the
 * positions in which the next one differs.
 */
public final class Cursor {
  private static final int MAX_CACHE_WORDS = 1 << 19;

  private final Layout layout;
  private final Slot[] slots;
  private final int[] vector;
  private final int[] numbers;
  private boolean placed;
  private long[] row = {1};
  private long[] packed = {1};

  /** By position and word, the bits that the position owns, of the first {@link #masked}. */
  private long[] masks;

  private int masked = 1;

  /** By position, a direct-mapped cache. An entry is a tag and then a row with one value's bits. */
  private final long[][] codes;

  private final int[] misses;

  /** The binary logarithm of the words in an entry. */
  private int entryShift = 1;

  public Cursor(Layout layout) {
    this.layout = layout;
    slots = layout.slots;
    vector = new int[slots.length];
    numbers = new int[slots.length];
    masks = new long[slots.length];
    codes = new long[slots.length][2];
    misses = new int[slots.length];
  }

  /**
   * Moves to a row. The result is the cursor's own array: read it, and only until the next move.
   */
  public int[] read(Rows rows, int index) {
    catchUp();
    int width = rows.width();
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
    while (!pack(other)) {}
    rows.add(packed);
  }

  /** Moves to the vector that was appended last. Such a cursor cannot read rows. */
  public void moveToAppended(int[] appended) {
    System.arraycopy(appended, 0, vector, 0, vector.length);
    System.arraycopy(packed, 0, row, 0, row.length);
    placed = true;
  }

  /** Returns false if rows have become wider meanwhile. */
  private boolean pack(int[] other) {
    int width = row.length;
    long first = row[0];
    for (int word = 1; word < width; word++) {
      packed[word] = row[word];
    }
    for (int i = 0; i < vector.length; i++) {
      int value = other[i];
      if (value != vector[i] || !placed) {
        long[] cache = codes[i];
        int at = (value << entryShift) & (cache.length - 1);
        if (cache[at] != tag(value)) {
          cache = learn(i, value);
          at = (value << entryShift) & (cache.length - 1);
          if (row.length != width) {
            return false;
          }
        }
        first = (first & ~masks[i * width]) | cache[at + 1];
        for (int word = 1; word < width; word++) {
          packed[word] = (packed[word] & ~masks[i * width + word]) | cache[at + 1 + word];
        }
      }
    }
    packed[0] = first;
    return true;
  }

  private static long tag(int value) {
    return 2L * value + 1;
  }

  private long[] learn(int position, int value) {
    int number = slots[position].numberOf(value);
    catchUp();
    long[] cache = codes[position];
    if (++misses[position] > cache.length >> (entryShift + 1) && cache.length < MAX_CACHE_WORDS) {
      cache = new long[2 * cache.length];
      codes[position] = cache;
      misses[position] = 0;
    }
    int at = (value << entryShift) & (cache.length - 1);
    Arrays.fill(cache, at, at + 1 + row.length, 0);
    cache[at] = tag(value);
    int[] bits = slots[position].bits();
    for (int rest = number; rest != 0; rest &= rest - 1) {
      int bit = bits[Integer.numberOfTrailingZeros(rest)];
      cache[at + 1 + (bit >>> 6)] |= 1L << bit;
    }
    return cache;
  }

  /** Takes note of the bits that have been granted since it last looked. */
  private void catchUp() {
    int granted = layout.granted();
    if (granted == masked) {
      return;
    }
    int width = (granted + Long.SIZE - 1) / Long.SIZE;
    if (width > row.length) {
      row = Arrays.copyOf(row, width);
      packed = new long[width];
      masks = new long[slots.length * width];
      masked = 1;
      entryShift = Integer.SIZE - Integer.numberOfLeadingZeros(width);
      for (int i = 0; i < codes.length; i++) {
        codes[i] = new long[Math.max(codes[i].length, 1 << entryShift)];
      }
    }
    for (long[] owners = layout.owners(); masked < granted; masked++) {
      masks[(int) (owners[masked] >>> 32) * width + (masked >>> 6)] |= 1L << masked;
    }
  }
}
