package dev.bmc.smt.interpret;

import dev.bmc.smt.value.Sym;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values of the variables, unprimed and primed; null where none is assigned yet. Nobody changes
 * the arrays, so their identity tells whether a remembered result still holds.
 */
public final class Frame {
  final @Nullable Sym[] current;
  final @Nullable Sym[] next;
  final Sym level;

  /** The unprimed variables are the ones being assigned. */
  final boolean initial;

  public Frame(@Nullable Sym[] current, @Nullable Sym[] next, Sym level, boolean initial) {
    this.current = current;
    this.next = next;
    this.level = level;
    this.initial = initial;
  }

  /** The variables that an initial predicate or an action assigns. */
  public @Nullable Sym[] target() {
    return initial ? current : next;
  }

  public boolean isComplete() {
    return !Arrays.asList(target()).contains(null);
  }

  Frame withTarget(@Nullable Sym[] values) {
    return initial
        ? new Frame(values, next, level, true)
        : new Frame(current, values, level, false);
  }

  Frame assign(int variable, Sym value) {
    @Nullable Sym[] values = Arrays.copyOf(target(), current.length);
    values[variable] = value;
    return withTarget(values);
  }

  Frame primed() {
    return new Frame(next, new Sym[next.length], level, false);
  }

  /** About to take a step of its own from the current state. */
  Frame unassigned() {
    return new Frame(current, new Sym[next.length], level, false);
  }
}
