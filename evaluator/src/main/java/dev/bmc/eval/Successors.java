package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Undefined;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.source.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the initial predicate and the actions of one machine. */
final class Successors {
  private final Compiler compiler;
  private final Frame frame;
  private final int[] next;
  private final Choices choices = new Choices();
  private List<ActionInstance> instances = List.of();
  private @Nullable Root[] actions = {};
  private Machine.@Nullable Sink sink;

  int running;
  long generated;

  /** {@code chooses}: it may reach an operator such as {@code Guess}. */
  private record Root(Step step, boolean chooses) {}

  Successors(Compiler compiler) {
    this.compiler = compiler;
    this.frame = compiler.frame;
    this.next = frame.nothing.clone();
  }

  boolean initial(Machine.Sink to) {
    Formula init = requireNonNull(frame.evaluator.model().behavior()).init();
    Span span = init.expr().span();
    int level = frame.level;
    frame.level = 0;
    frame.initializing = true;
    try {
      // The variables that are being assigned are the primed ones, so Init is compiled primed.
      Context context = compiler.root(Map.of()).primed();
      Root root = compile(init.expr(), context, new Emit(init.name(), "", span));
      begin(frame.nothing, to);
      return run(root);
    } catch (StackOverflowError e) {
      throw Frame.tooDeep(span);
    } finally {
      frame.level = level;
      frame.initializing = false;
    }
  }

  boolean all(int[] state, Machine.Sink to) {
    begin(state, to);
    for (int i = 0, count = count(); i < count; i++) {
      if (run(i)) {
        return true;
      }
    }
    return false;
  }

  boolean one(int action, int[] state, Machine.Sink to) {
    begin(state, to);
    return run(Objects.checkIndex(action, count()));
  }

  private int count() {
    if (actions.length == 0) {
      instances = frame.evaluator.actions();
      actions = new Root[instances.size()];
    }
    return actions.length;
  }

  private void begin(int[] state, Machine.Sink to) {
    Arrays.fill(next, 0);
    frame.current = state;
    frame.next = next;
    frame.ways = 1;
    sink = to;
  }

  private boolean run(int action) {
    running = action;
    try {
      Root root = actions[action];
      return run(root == null ? compile(action) : root);
    } catch (StackOverflowError e) {
      throw Frame.tooDeep(instances.get(action).span());
    }
  }

  private boolean run(Root root) {
    if (!root.chooses()) {
      return root.step().run(frame);
    }
    choices.reset();
    frame.choices = choices;
    try {
      do {
        if (root.step().run(frame)) {
          return true;
        }
      } while (choices.advance());
      return false;
    } finally {
      frame.choices = null;
    }
  }

  private Root compile(int action) {
    ActionInstance instance = instances.get(action);
    Emit emit = new Emit(instance.label(), "'", instance.span());
    Root root = compile(instance.body(), compiler.root(instance.bindings()), emit);
    actions[action] = root;
    return root;
  }

  private Root compile(Expr body, Context context, Emit emit) {
    Step step = compiler.actions.compile(body, context, emit);
    return new Root(step, compiler.reads(body, context).impure());
  }

  /** The end of a branch: a whole state. */
  private final class Emit extends Step {
    private final String name;
    private final String prime;
    private final Span span;

    Emit(String name, String prime, Span span) {
      this.name = name;
      this.prime = prime;
      this.span = span;
    }

    @Override
    boolean run(Frame f) {
      int missing = f.firstUnassigned();
      if (missing >= 0) {
        throw new EvaluationException(
            span, new Undefined(name, " does not assign ", f.variables.get(missing).name(), prime));
      }
      generated += f.ways;
      int level = f.level;
      Choices open = f.choices;
      if (open != null) {
        f.choices = null;
      }
      boolean stop = !requireNonNull(sink).accept(next);
      if (open != null) {
        f.choices = open;
      }
      f.level = level;
      return stop;
    }
  }
}
