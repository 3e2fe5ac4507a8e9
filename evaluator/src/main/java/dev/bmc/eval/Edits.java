package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.frontend.source.Span;

/**
 * Applies small changes to shared values by their ids, and remembers some of the results. The
 * changes are numbered, so that the results for one value lie side by side in memory.
 */
final class Edits {
  /** In place of a key's id: the part is added to a set, or removed from it. */
  static final int ADD = -1;

  static final int REMOVE = -2;

  private static final int MOST_RESULTS = 1 << 17;
  private static final int MOST_NUMBERED = 1 << 15;

  private final Span span;

  /** By open addressing: a key, a part, their number, and a spare word. */
  private int[] numbers = new int[32];

  private int numbered;

  /** A whole above its result, at the whole's home plus the number of the change. */
  private long[] results = new long[32];

  private int lookUps;
  private int misses;

  Edits(Span span) {
    this.span = span;
  }

  /** Past a limit, all changes get one number for which nothing is remembered. */
  int number(int key, int part) {
    int at = slot(numbers, key, part);
    if (numbers[at] != 0) {
      return numbers[at + 2];
    }
    if (numbered == MOST_NUMBERED) {
      return MOST_RESULTS;
    }
    numbers[at] = key;
    numbers[at + 1] = part;
    numbers[at + 2] = numbered;
    if (8 * ++numbered > numbers.length) {
      int[] old = numbers;
      numbers = new int[2 * old.length];
      for (int from = 0; from < old.length; from += 4) {
        if (old[from] != 0) {
          System.arraycopy(old, from, numbers, slot(numbers, old[from], old[from + 1]), 4);
        }
      }
    }
    return numbered - 1;
  }

  private static int slot(int[] table, int key, int part) {
    int mask = table.length - 4;
    int at = (((key * 0x2c1b3c6d + part) * 0x9e3779b1) >>> 12) & mask;
    while (table[at] != 0 && (table[at] != key || table[at + 1] != part)) {
      at = (at + 4) & mask;
    }
    return at;
  }

  int apply(Frame f, int whole, int key, int part) {
    return apply(f, whole, key, part, number(key, part));
  }

  int apply(Frame f, int whole, int key, int part, int number) {
    lookUps++;
    long known = results[place(whole, number)];
    if ((int) (known >>> 32) == whole && number < results.length) {
      return (int) known;
    }
    return learn(f, whole, key, part, number);
  }

  private int place(int whole, int number) {
    return (((whole * 0x9e3779b1) >>> 13) + number) & (results.length - 1);
  }

  private int learn(Frame f, int whole, int key, int part, int number) {
    int result = f.pool.id(changed(f.pool, f.pool.value(whole), key, f.pool.value(part)));
    int length = results.length;
    if (++misses > length / 2) {
      boolean promising = length < MOST_RESULTS / 16 || lookUps > misses + misses / 2;
      if (promising && length < MOST_RESULTS && f.cacheBudget > 6L * length) {
        f.cacheBudget -= 6L * length;
        results = new long[4 * length];
      }
      lookUps = 0;
      misses = 0;
    }
    if (number < results.length) {
      results[place(whole, number)] = (long) whole << 32 | result;
    }
    return result;
  }

  private Value changed(ValuePool pool, Value whole, int key, Value part) {
    if (key < 0 && whole instanceof FiniteSet set) {
      return key == ADD ? set.with(part) : set.without(part);
    }
    if (key > 0 && whole instanceof FunctionValue function) {
      int index = function.domain().indexOf(pool.value(key));
      return index < 0 ? function : function.with(index, part);
    }
    throw new EvaluationException(
        span, Undefined.expected(key < 0 ? "a set" : "a function", whole));
  }
}
