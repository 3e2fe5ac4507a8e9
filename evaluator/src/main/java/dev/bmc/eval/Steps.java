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

  static final class Guard extends Step {
    final Node condition;
    final Step then;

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
        boolean byId = range.sieves(f, members);
        for (int i = 0; (i = range.next(f, members, i, byId)) < members.size(); i++) {
          if (body.run(f)) {
            return true;
          }
        }
        return false;
      }
      for (Value member : range.stream(f, set, f.enabledDepth > 0)) {
        if (range.bind(f, member) && body.run(f)) {
          return true;
        }
      }
      return false;
    }
  }

  /** {@code x' = e}. */
  static final class Assign extends Step {
    private final int variable;
    private final Node value;
    private final Step then;

    Assign(int variable, Node value, Step then) {
      this.variable = variable;
      this.value = value;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      int[] next = f.next;
      if (next[variable] != 0) {
        return value.eval(f).is(f.pool.value(next[variable])) && then.run(f);
      }
      next[variable] = value.id(f);
      boolean stop = then.run(f);
      next[variable] = 0;
      return stop;
    }
  }

  /** {@code x' \in S}. */
  static final class Pick extends Step {
    private final int variable;
    private final Step choose;
    private final Node test;
    private final Step then;

    Pick(int variable, Range range, Node test, Step then) {
      this.variable = variable;
      this.choose = new Exists(range, new Assign(variable, range.cell, then));
      this.test = test;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      return f.next[variable] == 0 ? choose.run(f) : test.test(f) && then.run(f);
    }
  }

  /** {@code UNCHANGED} of at most 64 variables. */
  static final class Keep extends Step {
    final int[] variables;
    final Step then;

    Keep(int[] variables, Step then) {
      this.variables = variables;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      int[] current = f.current;
      int[] next = f.next;
      long assigned = 0;
      boolean holds = true;
      for (int i = 0; i < variables.length; i++) {
        int variable = variables[i];
        if (next[variable] == 0) {
          next[variable] = current[variable];
          assigned |= 1L << i;
        } else {
          holds &= next[variable] == current[variable];
        }
      }
      boolean stop = holds && then.run(f);
      for (; assigned != 0; assigned &= assigned - 1) {
        next[variables[Long.numberOfTrailingZeros(assigned)]] = 0;
      }
      return stop;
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

  static boolean between(Frame f, int[] current, int[] next, Step step) {
    int[] outerCurrent = f.current;
    int[] outerNext = f.next;
    f.current = current;
    f.next = next;
    try {
      return step.run(f);
    } finally {
      f.current = outerCurrent;
      f.next = outerNext;
    }
  }
}
