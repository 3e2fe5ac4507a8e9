package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Functions;
import dev.bmc.eval.value.LazyFunction;
import dev.bmc.eval.value.Limits;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Sets;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;

/**
 * Small changes to a function or a set. When the result goes into a state, the change is made on
 * ids and remembered, so that a repeated one builds nothing.
 */
final class Updates {
  private Updates() {}

  /** Maps a value's id, a place and another id to the id of the changed value; may forget. */
  private static final class Results {
    private static final int MOST_WORDS = 1 << 18;

    private int[] table = new int[64];
    private int evictions;

    private int slot(int whole, int place, int part) {
      int hash = ((whole * 0x9e3779b1 + place) * 0x85ebca6b + part) * 0xc2b2ae35;
      return (hash >>> 12) & (table.length - 4);
    }

    int get(int whole, int place, int part) {
      int[] words = table;
      int at = slot(whole, place, part);
      return words[at] == whole && words[at + 1] == place && words[at + 2] == part
          ? words[at + 3]
          : 0;
    }

    void put(Frame f, int whole, int place, int part, int result) {
      int length = table.length;
      if (table[slot(whole, place, part)] != 0
          && length < MOST_WORDS
          && ++evictions > length / 8
          && f.cacheBudget > 3L * length) {
        f.cacheBudget -= 3L * length;
        table = new int[4 * length];
        evictions = 0;
      }
      int at = slot(whole, place, part);
      table[at] = whole;
      table[at + 1] = place;
      table[at + 2] = part;
      table[at + 3] = result;
    }
  }

  static final class Except extends Node {
    private final Node function;
    private final Node key;
    private final Cell old;
    private final Node value;
    private final Results results = new Results();

    Except(Node function, Node key, Cell old, Node value, Span span) {
      super(span);
      this.function = function;
      this.key = key;
      this.old = old;
      this.value = value;
    }

    @Override
    Value eval(Frame f) {
      Value before = function.eval(f);
      Value changed = key.eval(f);
      try {
        if (before instanceof LazyFunction lazy && lazy.domain().bound() > Limits.SET_SIZE) {
          if (!lazy.domain().contains(changed)) {
            return lazy;
          }
          old.value = lazy.at(changed);
          return lazy.with(changed, value.eval(f));
        }
        FunctionValue written = Functions.written(before);
        int index = written.domain().indexOf(changed);
        if (index < 0) {
          return written;
        }
        old.value = written.get(index);
        return written.with(index, value.eval(f));
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }

    @Override
    int id(Frame f) {
      int before = function.id(f);
      Value changed = key.eval(f);
      if (!(f.pool.value(before) instanceof FunctionValue written)) {
        throw located(Undefined.expected("a function", f.pool.value(before)));
      }
      int index = written.domain().indexOf(changed);
      if (index < 0) {
        return before;
      }
      old.value = written.get(index);
      int part = value.id(f);
      int after = results.get(before, index, part);
      if (after == 0) {
        after = f.pool.id(written.with(index, f.pool.value(part)));
        results.put(f, before, index, part, after);
      }
      return after;
    }
  }

  /** {@code S \cup {x}} or {@code S \ {x}}. */
  static final class OneMember extends Node {
    private final Node set;
    private final Node member;
    private final boolean adds;
    private final Results results = new Results();

    OneMember(Node set, Node member, boolean adds, Span span) {
      super(span);
      this.set = set;
      this.member = member;
      this.adds = adds;
    }

    @Override
    Value eval(Frame f) {
      return change(set.set(f), member.eval(f));
    }

    private Value change(SetValue before, Value value) {
      try {
        if (before instanceof FiniteSet finite) {
          return adds ? finite.with(value) : finite.without(value);
        }
        return adds
            ? Sets.union(before, FiniteSet.of(value))
            : Sets.difference(before, FiniteSet.of(value));
      } catch (UnsupportedException e) {
        throw located(e);
      }
    }

    @Override
    int id(Frame f) {
      SetValue before = set.set(f);
      int whole = f.pool.idIfShared(before);
      if (whole == 0) {
        return idOf(f, change(before, member.eval(f)));
      }
      int part = member.id(f);
      Value value = f.pool.value(part);
      if (before.contains(value) == adds) {
        return whole;
      }
      int after = results.get(whole, 0, part);
      if (after == 0) {
        after = f.pool.id(change(before, value));
        results.put(f, whole, 0, part, after);
      }
      return after;
    }
  }
}
