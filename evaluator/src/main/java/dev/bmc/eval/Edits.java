package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.frontend.source.Span;

/** Applies small changes to shared values by their ids, and remembers some of the results. */
final class Edits {
  /** In place of a key's id: the part is added to a set, or removed from it. */
  static final int ADD = -1;

  static final int REMOVE = -2;

  private static final int MOST_WORDS = 1 << 18;

  private final Span span;

  /** Four words each: the whole, the key, the part, and the result. */
  private int[] table = new int[64];

  private int lookUps;
  private int misses;

  Edits(Span span) {
    this.span = span;
  }

  private int slot(int whole, int key, int part) {
    int hash = ((whole * 0x9e3779b1 + key) * 0x85ebca6b + part) * 0xc2b2ae35;
    return (hash >>> 12) & (table.length - 4);
  }

  int apply(Frame f, int whole, int key, int part) {
    if (key < 0
        && f.pool.value(whole) instanceof FiniteSet set
        && set.contains(f.pool.value(part)) == (key == ADD)) {
      return whole;
    }
    lookUps++;
    int[] words = table;
    int at = slot(whole, key, part);
    if (((words[at] ^ whole) | (words[at + 1] ^ key) | (words[at + 2] ^ part)) == 0) {
      return words[at + 3];
    }
    return learn(f, whole, key, part);
  }

  private int learn(Frame f, int whole, int key, int part) {
    int result = f.pool.id(changed(f.pool, f.pool.value(whole), key, f.pool.value(part)));
    int length = table.length;
    if (++misses > length / 4) {
      boolean promising = length < MOST_WORDS / 16 || lookUps > misses + misses / 2;
      if (promising && length < MOST_WORDS && f.cacheBudget > 3L * length) {
        f.cacheBudget -= 3L * length;
        table = new int[4 * length];
      }
      lookUps = 0;
      misses = 0;
    }
    int at = slot(whole, key, part);
    table[at] = whole;
    table[at + 1] = key;
    table[at + 2] = part;
    table[at + 3] = result;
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
