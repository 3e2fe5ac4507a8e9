package dev.bmc.explicit;

import dev.bmc.eval.Compiled;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.ir.Formula;
import java.util.List;

/** Formulas of one kind, compiled for one worker. */
final class Checks {
  private final List<Formula> formulas;
  private final Violation.Kind kind;
  private final Compiled[] compiled;

  Checks(List<Formula> formulas, Violation.Kind kind, Machine machine) {
    this.formulas = formulas;
    this.kind = kind;
    compiled = new Compiled[formulas.size()];
    for (int i = 0; i < compiled.length; i++) {
      compiled[i] = machine.compile(formulas.get(i).expr());
    }
  }

  boolean isEmpty() {
    return compiled.length == 0;
  }

  /** The first that is false of a state, from {@code start} on; else -1. */
  int firstFalse(int start, int[] state) {
    for (int i = start; i < compiled.length; i++) {
      if (!compiled[i].holds(state)) {
        return i;
      }
    }
    return -1;
  }

  int firstFalse(int start, int[] state, int[] next) {
    for (int i = start; i < compiled.length; i++) {
      if (!compiled[i].holds(state, next)) {
        return i;
      }
    }
    return -1;
  }

  Violation violation(int index) {
    return Violation.of(kind, formulas.get(index));
  }
}
