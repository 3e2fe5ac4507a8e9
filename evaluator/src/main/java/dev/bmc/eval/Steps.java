package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of {@link Step}. Each holds the rest of the action as {@code then}. */
final class Steps {
  private Steps() {}

  static Step test(Node condition, Step then) {
    if (Logic.is(condition, true) || Logic.is(condition, false)) {
      return Logic.is(condition, true) ? then : Step.FAIL;
    }
    return new Guard(condition, then);
  }

  private static final class Guard extends Step {
    private final Node condition;
    private final Step then;

    Guard(Node condition, Step then) {
      this.condition = condition;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      return condition.test(f) && then.run(f);
    }
  }

  /** After a guard that holds: TLC would go on once for each way in which it does. */
  static final class Multiply extends Step {
    private final Node ways;
    private final Step then;

    Multiply(Node ways, Step then) {
      this.ways = ways;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      if (f.firstUnassigned() < 0 || f.enabledDepth > 0) {
        return then.run(f);
      }
      long before = f.ways;
      f.ways = before * ways.integer(f).longValue();
      boolean stop = then.run(f);
      f.ways = before;
      return stop;
    }
  }

  static final class Branch extends Step {
    private final Node condition;
    private final Step yes;
    private final Step no;

    Branch(Node condition, Step yes, Step no) {
      this.condition = condition;
      this.yes = yes;
      this.no = no;
    }

    @Override
    boolean run(Frame f) {
      return (condition.test(f) ? yes : no).run(f);
    }
  }

  static final class Either extends Step {
    private final Step[] options;

    Either(List<Step> options) {
      this.options = options.toArray(new Step[0]);
    }

    @Override
    boolean run(Frame f) {
      for (Step option : options) {
        if (option.run(f)) {
          return true;
        }
      }
      return false;
    }
  }

  /** Once every variable is assigned, a formula is a test and no longer branches. */
  static final class UnlessComplete extends Step {
    private final Step search;
    private final Node test;
    private final Step then;

    UnlessComplete(Step search, Node test, Step then) {
      this.search = search;
      this.test = test;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      return f.firstUnassigned() >= 0 ? search.run(f) : test.test(f) && then.run(f);
    }
  }

  static final class Exists extends Step {
    private final Range range;
    private final Step body;

    Exists(Range range, Step body) {
      this.range = range;
      this.body = body;
    }

    @Override
    boolean run(Frame f) {
      SetValue set = range.set(f);
      if (set instanceof FiniteSet members) {
        for (int i = 0; i < members.size(); i++) {
          range.cell.value = members.get(i);
          if (body.run(f)) {
            return true;
          }
        }
        return false;
      }
      for (Value member : range.stream(f, set, f.enabledDepth > 0)) {
        range.cell.value = member;
        if (body.run(f)) {
          return true;
        }
      }
      return false;
    }
  }

  /** The subscript of {@code <<A>>_v}. Under {@code ENABLED}, a free variable can always change. */
  static final class Changes extends Step {
    private final List<Integer> variables;
    private final Node unchanged;
    private final Step then;

    Changes(List<Integer> variables, Node unchanged, Step then) {
      this.variables = variables;
      this.unchanged = unchanged;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      for (int i = 0; then == FOUND && i < variables.size(); i++) {
        if (f.next[variables.get(i)] == 0) {
          return true;
        }
      }
      return !unchanged.test(f) && then.run(f);
    }
  }

  static final class Enter extends Step {
    private final Cell[] lazy;
    private final Step body;

    Enter(List<Cell> lazy, Step body) {
      this.lazy = lazy.toArray(new Cell[0]);
      this.body = body;
    }

    @Override
    boolean run(Frame f) {
      Calls.empty(lazy);
      return body.run(f);
    }
  }

  /** A step that is compiled when it is first reached. */
  abstract static class Later extends Step {
    private @Nullable Step step;

    abstract Step compile();

    @Override
    final boolean run(Frame f) {
      if (step == null) {
        step = compile();
      }
      return step.run(f);
    }
  }

  /** {@code A \cdot B}: the first action builds a state in the middle, which the second leaves. */
  static final class Compose extends Step {
    private final Span span;
    private Step first = FAIL;
    private Step second = FAIL;
    private int[] start = {};
    private int[] end = {};

    Compose(Span span) {
      this.span = span;
    }

    void define(Step firstAction, Step secondAction) {
      first = firstAction;
      second = secondAction;
    }

    @Override
    boolean run(Frame f) {
      f.trail.spoil();
      start = f.current;
      end = f.next;
      return between(f, start, f.nothing.clone(), first);
    }

    Step afterFirst() {
      return new Step() {
        @Override
        boolean run(Frame f) {
          int missing = f.firstUnassigned();
          if (missing >= 0) {
            String name = f.variables.get(missing).name();
            throw new EvaluationException(
                span, new Undefined("the action before \\cdot does not assign ", name, "'"));
          }
          return between(f, f.next, end, second);
        }
      };
    }

    Step afterSecond(Step then) {
      return new Step() {
        @Override
        boolean run(Frame f) {
          return between(f, start, end, then);
        }
      };
    }
  }

  /** Runs a step in other states, of which a recording is to see nothing. */
  static boolean between(Frame f, int[] current, int[] next, Step step) {
    int[] outerCurrent = f.current;
    int[] outerNext = f.next;
    boolean recording = f.trail.on;
    f.trail.on = false;
    f.current = current;
    f.next = next;
    try {
      return step.run(f);
    } finally {
      f.trail.on = recording;
      f.current = outerCurrent;
      f.next = outerNext;
    }
  }
}
