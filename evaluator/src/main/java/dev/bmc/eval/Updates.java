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
import dev.bmc.eval.value.ValuePool;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;

/**
 * Small changes to a function or a set. When the result goes into a state, the change is made on
 * ids and remembered, so that a repeated one builds nothing.
 */
final class Updates {
  private Updates() {}

  static final class Except extends Node {
    private final Node function;
    private final Node key;
    private final Cell old;
    private final Node value;
    private final Edits edits;

    Except(Node function, Node key, Cell old, Node value, Span span) {
      super(span);
      this.edits = new Edits(span);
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
      return edits.apply(f, before, ValuePool.idOfShared(written.domain().get(index)), value.id(f));
    }
  }

  /** {@code S \cup {x}} or {@code S \ {x}}. */
  static final class OneMember extends Node {
    private final Node set;
    private final Node member;
    private final boolean adds;
    private final Edits edits;

    OneMember(Node set, Node member, boolean adds, Span span) {
      super(span);
      this.edits = new Edits(span);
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
      return edits.apply(f, whole, adds ? Edits.ADD : Edits.REMOVE, member.id(f));
    }
  }
}
