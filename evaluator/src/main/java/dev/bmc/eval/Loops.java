package dev.bmc.eval;

import dev.bmc.eval.value.FilteredSet;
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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expressions that bind a name to each member of a set. */
final class Loops {
  private Loops() {}

  /** The first member of which the body has the wanted truth value. */
  private static @Nullable Value find(
      Frame f, Range range, SetValue set, Node body, boolean wanted) {
    if (set instanceof FiniteSet members) {
      for (int i = 0; i < members.size(); i++) {
        range.cell.value = members.get(i);
        if (body.test(f) == wanted) {
          return members.get(i);
        }
      }
      return null;
    }
    for (Value member : range.stream(f, set, true)) {
      range.cell.value = member;
      if (body.test(f) == wanted) {
        return member;
      }
    }
    return null;
  }

  static final class Quantifier extends Node.Test {
    private final Range range;
    private final Node body;
    private final boolean exists;

    Quantifier(Range range, Node body, boolean exists, Span span) {
      super(span);
      this.range = range;
      this.body = body;
      this.exists = exists;
    }

    @Override
    boolean test(Frame f) {
      return (find(f, range, range.set(f), body, exists) != null) == exists;
    }
  }

  static final class Choose extends Node {
    private final Range range;
    private final Node body;

    Choose(Range range, Node body, Span span) {
      super(span);
      this.range = range;
      this.body = body;
    }

    @Override
    Value eval(Frame f) {
      SetValue set = range.set(f);
      Value chosen = find(f, range, set, body, true);
      if (chosen != null) {
        return chosen;
      }
      throw located(new Undefined("CHOOSE finds no member of ", set, " that fits"));
    }
  }

  static final class Filter extends Node {
    private final Range range;
    private final Node body;
    private final Closure closure;

    Filter(Range range, Node body, Closure closure, Span span) {
      super(span);
      this.range = range;
      this.body = body;
      this.closure = closure;
    }

    @Override
    Value eval(Frame f) {
      SetValue set = range.set(f);
      if (!(set instanceof FiniteSet members)) {
        SetValue passing = lazy(set, closure.capture(f));
        return set.bound() <= Limits.TRIED_MEMBERS ? range.listed(f, passing) : passing;
      }
      Value[] kept = new Value[members.size()];
      int count = 0;
      for (int i = 0; i < kept.length; i++) {
        range.cell.value = members.get(i);
        if (body.test(f)) {
          kept[count++] = members.get(i);
        }
      }
      return count == kept.length ? members : FiniteSet.ofSorted(kept, count);
    }

    private SetValue lazy(SetValue base, Closure.Captured test) {
      return new FilteredSet(base) {
        @Override
        protected boolean passes(Value member) {
          return truth(test.apply(member));
        }

        @Override
        protected String text() {
          return span.text();
        }
      };
    }
  }

  /** {@code [x \in S |-> e]}; lazy if it has no body of its own, or the domain is too large. */
  static final class Function extends Node {
    private final Range range;
    private final @Nullable Node body;
    private final Closure closure;

    Function(Range range, @Nullable Node body, Closure closure, Span span) {
      super(span);
      this.range = range;
      this.body = body;
      this.closure = closure;
    }

    @Override
    Value eval(Frame f) {
      SetValue set = range.set.set(f);
      if (body == null || set.bound() > Limits.SET_SIZE) {
        return lazy(set, closure.capture(f));
      }
      FiniteSet domain = range.listed(f, set);
      Value[] values = new Value[domain.size()];
      for (int i = 0; i < values.length; i++) {
        range.cell.value = domain.get(i);
        values[i] = body.eval(f);
      }
      return FunctionValue.of(domain, values);
    }

    private static Value lazy(SetValue domain, Closure.Captured rule) {
      return new LazyFunction(domain) {
        @Override
        public Value at(Value key) {
          return rule.apply(key);
        }
      };
    }
  }

  /** {@code {e : x \in S, y \in T}}, or the {@code UNION} of it. */
  static final class Image extends Node {
    private final Range[] ranges;
    private final Node body;
    private final boolean united;

    Image(Range[] ranges, Node body, boolean united, Span span) {
      super(span);
      this.ranges = ranges;
      this.body = body;
      this.united = united;
    }

    @Override
    Value eval(Frame f) {
      List<Value> results = new ArrayList<>();
      try {
        collect(f, 0, results);
        if (!united) {
          return FiniteSet.of(results);
        }
        List<SetValue> parts = new ArrayList<>(results.size());
        for (Value result : results) {
          parts.add(Sets.set(result));
        }
        return Sets.union(parts);
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }

    private void collect(Frame f, int depth, List<Value> results) {
      if (depth == ranges.length) {
        results.add(body.eval(f));
        if (results.size() > 2 * Limits.SET_SIZE) {
          FiniteSet distinct = FiniteSet.of(results);
          Limits.checkSize(distinct.size());
          results.clear();
          results.addAll(distinct.members());
        }
        return;
      }
      Range range = ranges[depth];
      FiniteSet members = range.listed(f, range.set.set(f));
      for (int i = 0; i < members.size(); i++) {
        range.cell.value = members.get(i);
        collect(f, depth + 1, results);
      }
    }
  }

  /** A fold from the left over a set or a sequence. */
  static final class Fold extends Node {
    private final Cell result;
    private final Cell element;
    private final Node body;
    private final Node base;
    private final Node collection;
    private final boolean overSet;

    Fold(Cell[] cells, Node body, Node base, Node collection, boolean overSet, Span span) {
      super(span);
      this.result = cells[0];
      this.element = cells[1];
      this.body = body;
      this.base = base;
      this.collection = collection;
      this.overSet = overSet;
    }

    @Override
    Value eval(Frame f) {
      Value sum = base.eval(f);
      Value all = collection.eval(f);
      List<Value> elements;
      try {
        elements = overSet ? Sets.set(all).expand().members() : Functions.sequence(all).values();
      } catch (Undefined | UnsupportedException e) {
        throw collection.located(e);
      }
      f.charge(elements.size());
      for (int i = 0; i < elements.size(); i++) {
        result.value = sum;
        element.value = elements.get(i);
        sum = body.eval(f);
      }
      return sum;
    }
  }

  static final class SelectSeq extends Node {
    private final Node sequence;
    private final Cell element;
    private final Node test;

    SelectSeq(Node sequence, Cell element, Node test, Span span) {
      super(span);
      this.sequence = sequence;
      this.element = element;
      this.test = test;
    }

    @Override
    Value eval(Frame f) {
      try {
        FunctionValue all = Functions.sequence(sequence.eval(f));
        f.charge(all.size());
        List<Value> kept = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
          element.value = all.get(i);
          if (test.test(f)) {
            kept.add(all.get(i));
          }
        }
        return FunctionValue.tuple(kept);
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }
  }
}
