package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.frontend.source.UnsupportedException;

/**
 * Takes from a set the members that fail a condition on the member alone, as in {@code m.type =
 * "ack"}. Each member is judged once, and those that pass get a bit, so that the result is found by
 * its mask. A member of which the condition is undefined passes, and is left to the loop.
 */
final class Sieve {
  private static final int MOST_SLOTS = 1 << 15;
  private static final int FAILS = Long.SIZE;
  private static final int PASSES_WITHOUT_BIT = Long.SIZE + 1;

  private final Cell member;
  private final Node condition;

  /** By open addressing: pairs of a member's id and its bit or verdict. */
  private int[] verdicts = new int[32];

  private int judged;
  private int bits;

  /** Pairs of a mask and the id of its set; a new pair may push out an old one. */
  private long[] results = new long[16];

  private int evictions;
  private int lastSet;
  private int lastResult;

  Sieve(Cell member, Node condition) {
    this.member = member;
    this.condition = condition;
  }

  /** The id of what is left of a shared set. */
  int sift(Frame f, int id, FiniteSet set) {
    if (id != lastSet) {
      lastResult = scan(f, id, set);
      lastSet = id;
    }
    return lastResult;
  }

  private int scan(Frame f, int id, FiniteSet set) {
    long mask = 0;
    int seen = 0;
    for (int i = 0; i < set.size(); i++) {
      int verdict = verdict(f, set.get(i));
      mask |= (long) (~verdict >>> 6 & 1) << verdict;
      seen |= (verdict + 63) >>> 7;
    }
    if (Long.bitCount(mask) == set.size()) {
      return id;
    }
    int at = resultSlot(mask);
    if (seen == 0 && results[at] == mask && results[at + 1] != 0) {
      return (int) results[at + 1];
    }
    return build(f, set, mask, seen == 0);
  }

  private int resultSlot(long mask) {
    return (int) ((mask * 0x9e3779b97f4a7c15L) >>> 44) & (results.length - 2);
  }

  private int build(Frame f, FiniteSet set, long mask, boolean exact) {
    Value[] kept = new Value[set.size()];
    int count = 0;
    for (int i = 0; i < kept.length; i++) {
      if (verdict(f, set.get(i)) != FAILS) {
        kept[count++] = set.get(i);
      }
    }
    int id = f.pool.id(FiniteSet.ofSorted(kept, count));
    if (exact) {
      if (results.length < MOST_SLOTS && ++evictions > results.length / 2) {
        results = new long[4 * results.length];
      }
      int at = resultSlot(mask);
      results[at] = mask;
      results[at + 1] = id;
    }
    return id;
  }

  private int verdict(Frame f, Value value) {
    int id = ValuePool.idOfShared(value);
    int at = verdictSlot(verdicts, id);
    return verdicts[at] == id ? verdicts[at + 1] : judge(f, id, value);
  }

  private static int verdictSlot(int[] table, int id) {
    int mask = table.length - 2;
    int at = ((id * 0x9e3779b1) >>> 14) & mask;
    while (table[at] != id && table[at] != 0) {
      at = (at + 2) & mask;
    }
    return at;
  }

  private int judge(Frame f, int id, Value value) {
    int verdict = !passes(f, value) ? FAILS : bits < Long.SIZE ? bits++ : PASSES_WITHOUT_BIT;
    if (++judged > verdicts.length / 8) {
      int[] old = verdicts;
      boolean forget = old.length >= 8 * MOST_SLOTS;
      verdicts = new int[forget ? old.length : 4 * old.length];
      judged = forget ? bits : judged;
      for (int at = 0; at < old.length; at += 2) {
        if (old[at] != 0 && (!forget || old[at + 1] < FAILS)) {
          System.arraycopy(old, at, verdicts, verdictSlot(verdicts, old[at]), 2);
        }
      }
    }
    int at = verdictSlot(verdicts, id);
    verdicts[at] = id;
    verdicts[at + 1] = verdict;
    return verdict;
  }

  private boolean passes(Frame f, Value value) {
    member.value = value;
    try {
      return condition.test(f);
    } catch (EvaluationException | UnsupportedException e) {
      return true;
    }
  }
}
