package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Undefined;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the initial predicate and the actions of one machine. */
final class Successors implements Effects.Output {
  private final Compiler compiler;
  private final Frame frame;
  private final int[] next;
  private final Choices choices = new Choices();
  private List<ActionInstance> instances = List.of();
  private Instance[] actions = {};
  private Step[] groups = {};
  private Machine.@Nullable Sink sink;

  int running;
  long generated;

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
      Step step = compiler.actions.compile(init.expr(), context, new Emit(init.name(), "", span));
      begin(frame.nothing, to);
      return forEachChoice(step);
    } catch (StackOverflowError e) {
      throw Frame.tooDeep(span);
    } finally {
      frame.level = level;
      frame.initializing = false;
    }
  }

  boolean all(int[] state, Machine.Sink to) {
    prepare();
    begin(state, to);
    for (Step group : groups) {
      if (group.run(frame)) {
        return true;
      }
    }
    return false;
  }

  boolean one(int action, int[] state, Machine.Sink to) {
    prepare();
    begin(state, to);
    return actions[action].run(frame);
  }

  /** Neighbors with the same arguments, such as the labels of a process, are remembered as one. */
  private void prepare() {
    if (actions.length > 0) {
      return;
    }
    instances = frame.evaluator.actions();
    actions = new Instance[instances.size()];
    List<Step> all = new ArrayList<>();
    List<Step> group = new ArrayList<>();
    boolean remembers = true;
    for (int i = 0; i < actions.length; i++) {
      actions[i] = new Instance(i);
      group.add(actions[i]);
      remembers &= actions[i].remembers;
      if (i + 1 == actions.length
          || !instances.get(i + 1).arguments().equals(instances.get(i).arguments())) {
        if (remembers && group.size() > 1) {
          all.add(new Effects.Remembered(new Steps.Either(group), List.of(), this));
        } else {
          all.addAll(group);
        }
        group.clear();
        remembers = true;
      }
    }
    groups = all.toArray(new Step[0]);
  }

  private void begin(int[] state, Machine.Sink to) {
    Arrays.fill(next, 0);
    frame.current = state;
    frame.next = next;
    frame.ways = 1;
    frame.trail.on = false;
    sink = to;
  }

  private boolean forEachChoice(Step step) {
    choices.reset();
    frame.choices = choices;
    try {
      do {
        if (step.run(frame)) {
          return true;
        }
      } while (choices.advance());
      return false;
    } finally {
      frame.choices = null;
    }
  }

  @Override
  public boolean emit(int action, long ways) {
    Frame f = frame;
    running = action;
    generated += ways;
    int level = f.level;
    boolean recording = f.trail.on;
    long work = f.trail.work;
    f.trail.on = false;
    Choices open = f.choices;
    if (open != null) {
      f.choices = null;
    }
    boolean stop = !requireNonNull(sink).accept(next);
    if (open != null) {
      f.choices = open;
    }
    f.trail.on = recording;
    f.trail.work = work;
    f.level = level;
    return stop;
  }

  /** One of the instances, compiled at its first run. */
  private final class Instance extends Step {
    private final int index;
    private final boolean impure;
    private final boolean remembers;
    private @Nullable Step step;

    Instance(int index) {
      this.index = index;
      impure = frame.evaluator.dependencies.of(instances.get(index).body()).impure();
      // A profile is to show what each expression costs, and replay trusts no short cut.
      remembers = !impure && !frame.tracing && frame.profile == null;
    }

    @Override
    boolean run(Frame f) {
      running = index;
      try {
        if (step == null) {
          step = compile(instances.get(index));
        }
        return impure ? forEachChoice(step) : step.run(f);
      } catch (StackOverflowError e) {
        throw Frame.tooDeep(instances.get(index).span());
      }
    }

    private Step compile(ActionInstance instance) {
      Emit emit = new Emit(instance.label(), "'", instance.span());
      Context context = compiler.root(instance.bindings());
      return remembers
          ? ActionCompiler.remembering(compiler, Successors.this)
              .remembered(instance.body(), context, emit)
          : compiler.actions.compile(instance.body(), context, emit);
    }
  }

  /** The end of a branch: a whole state. */
  private final class Emit extends Step {
    private final int action = running;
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
      if (f.trail.on) {
        f.effects.record(f, action, f.ways);
      }
      return emit(action, f.ways);
    }
  }
}
