package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.resolve.ResolvedSpec;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conjuncts of {@code Init /\ [][Next]_vars /\ Fairness}, sorted as TLC sorts them. */
final class Specification {
  private final Formula whole;
  private final Problems problems;
  private final List<Expr> initial = new ArrayList<>();
  private final List<Expr> actions = new ArrayList<>();
  private final List<Expr> fairness = new ArrayList<>();

  Specification(Formula whole, Formulas formulas, Problems problems, ResolvedSpec spec) {
    this.whole = whole;
    this.problems = problems;
    for (Expr conjunct : formulas.conjuncts(whole.expr())) {
      Level level = formulas.level(conjunct);
      Expr always = level == Level.TEMPORAL ? Formulas.operandOf(Builtin.ALWAYS, conjunct) : null;
      Expr action = always == null ? null : Formulas.operandOf(Builtin.ACTION_OR_STUTTER, always);
      if (action != null) {
        actions.add(action);
      } else if (level == Level.TEMPORAL) {
        fairness.add(conjunct);
        if (always != null && formulas.level(always) != Level.TEMPORAL) {
          spec.note(
              conjunct.span(), "As in TLC, this does not limit the states; a CONSTRAINT would");
        }
      } else if (level == Level.ACTION) {
        problems.add(conjunct.span(), "In a SPECIFICATION, an action must stand in [][A]_v");
      } else {
        initial.add(conjunct);
      }
    }
  }

  boolean hasInit() {
    return !initial.isEmpty();
  }

  @Nullable Formula init() {
    if (initial.isEmpty()) {
      return missing("an initial predicate");
    }
    return named(Formulas.conjunction(initial));
  }

  @Nullable Formula next() {
    if (actions.size() > 1) {
      throw new UnsupportedException(
          actions.get(1).span(), "A SPECIFICATION can have only one conjunct [][Next]_vars");
    }
    return actions.isEmpty() ? missing("a conjunct [][Next]_vars") : named(actions.get(0));
  }

  List<Expr> fairness() {
    return List.copyOf(fairness);
  }

  private Formula named(Expr part) {
    return new Formula(
        part instanceof Expr.Call call ? call.definition().name() : whole.name(), part);
  }

  private @Nullable Formula missing(String part) {
    problems.add(whole.expr().span(), "The SPECIFICATION " + whole.name() + " lacks " + part);
    return null;
  }
}
