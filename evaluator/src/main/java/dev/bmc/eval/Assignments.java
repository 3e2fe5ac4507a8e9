package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.ValuePool;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that give variables of the next state their values. */
final class Assignments {
  private Assignments() {}

  /** Goes on with the variable assigned. */
  private static boolean with(Frame f, int variable, int id, Step then) {
    int[] next = f.next;
    next[variable] = id;
    boolean stop = then.run(f);
    next[variable] = 0;
    return stop;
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
      if (f.next[variable] != 0) {
        if (f.trail.on) {
          f.trail.note(f, f.trail.variable(variable, true));
        }
        return value.eval(f).is(f.pool.value(f.next[variable])) && then.run(f);
      }
      int id = value.id(f);
      if (f.trail.on) {
        f.effects.changed(variable, Effects.SET, id);
      }
      return with(f, variable, id, then);
    }
  }

  /** One update of {@code EXCEPT}; {@code old} is null if the value does not use {@code @}. */
  record Update(Node key, @Nullable Cell old, Node value) {}

  /** {@code x' = [x EXCEPT ...]}, which depends only on the parts of {@code x} that it uses. */
  static final class Patch extends Step {
    private final int variable;
    private final Update[] updates;
    private final Step general;
    private final Step then;

    Patch(int variable, List<Update> updates, Step general, Step then) {
      this.variable = variable;
      this.updates = updates.toArray(new Update[0]);
      this.general = general;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      int id = f.current[variable];
      if (f.next[variable] != 0 || id == 0 || !(f.pool.value(id) instanceof FunctionValue first)) {
        return general.run(f);
      }
      int[] change = f.trail.on ? new int[2 * updates.length] : null;
      FiniteSet domain = first.domain();
      for (int i = 0; i < updates.length; i++) {
        Update update = updates[i];
        int index = domain.indexOf(update.key().eval(f));
        if (index < 0) {
          return general.run(f);
        }
        Cell old = update.old();
        if (old != null) {
          old.value = ((FunctionValue) f.pool.value(id)).get(index);
          if (change != null) {
            Probe whole = f.trail.variable(variable, false);
            f.trail.note(f, f.trail.narrow(f, whole, Probe.Kind.AT, domain.get(index)));
          }
        }
        int key = ValuePool.idOfShared(domain.get(index));
        int part = update.value().id(f);
        id = f.effects.edits(variable).apply(f, id, key, part);
        if (change != null) {
          change[2 * i] = key;
          change[2 * i + 1] = part;
        }
      }
      if (change != null) {
        f.effects.changed(variable, change);
      }
      return with(f, variable, id, then);
    }
  }

  /** {@code x' = x \cup {e}} or {@code x' = x \ {e}}, which does not depend on {@code x}. */
  static final class Toggle extends Step {
    private final int variable;
    private final int edit;
    private final Node member;
    private final Step general;
    private final Step then;

    Toggle(int variable, int edit, Node member, Step general, Step then) {
      this.variable = variable;
      this.edit = edit;
      this.member = member;
      this.general = general;
      this.then = then;
    }

    @Override
    boolean run(Frame f) {
      int id = f.current[variable];
      if (f.next[variable] != 0 || id == 0 || !(f.pool.value(id) instanceof FiniteSet)) {
        return general.run(f);
      }
      int part = member.id(f);
      if (f.trail.on) {
        f.effects.changed(variable, edit, part);
      }
      return with(f, variable, f.effects.edits(variable).apply(f, id, edit, part), then);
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
      this.choose = new Steps.Exists(range, new Assign(variable, range.cell, then));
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
    private final int[] variables;
    private final Step then;

    private Keep(int[] variables, Step then) {
      this.variables = variables;
      this.then = then;
    }

    static Step of(int variable, Step then) {
      if (then instanceof Keep more && more.variables.length < Long.SIZE) {
        int[] all = Arrays.copyOf(more.variables, more.variables.length + 1);
        all[more.variables.length] = variable;
        return new Keep(all, more.then);
      }
      return new Keep(new int[] {variable}, then);
    }

    @Override
    boolean run(Frame f) {
      int[] current = f.current;
      int[] next = f.next;
      if (f.trail.on) {
        record(f);
      }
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

    private void record(Frame f) {
      for (int variable : variables) {
        if (f.next[variable] == 0) {
          f.effects.kept(variable);
        } else {
          f.trail.note(f, f.trail.variable(variable, false));
        }
      }
    }
  }
}
