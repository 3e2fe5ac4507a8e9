package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Problems;
import java.util.ArrayList;
import java.util.List;

/** Gathers the rules of level that a spec must meet, to check them once every body is known. */
final class LevelChecker {
  private final Problems problems;
  private final Levels levels = new Levels();
  private final List<Definition> definitions = new ArrayList<>();
  private final List<Expr> assumptions = new ArrayList<>();
  private final List<Substitute> substitutes = new ArrayList<>();

  private record Substitute(Definition value, int arity, int highestLevel, String rule) {}

  LevelChecker(Problems problems) {
    this.problems = problems;
  }

  void expectSound(Definition definition) {
    definitions.add(definition);
  }

  void expectAssumption(Expr body) {
    assumptions.add(body);
  }

  /** The constants of a module without variables may stand for anything. */
  void expectSubstitute(Definition value, int arity, boolean variable, boolean hasVariables) {
    int highest = variable ? Levels.STATE : hasVariables ? Levels.CONSTANT : Levels.TEMPORAL;
    String rule =
        variable
            ? "The variable '" + value.name() + "' can only stand for a state expression"
            : "The constant '" + value.name() + "' can only stand for a constant expression";
    substitutes.add(new Substitute(value, arity, highest, rule));
  }

  /** Checks all that was expected since the last call. */
  void check() {
    problems.throwIfAny();
    for (Definition definition : definitions) {
      try {
        levels.of(definition);
      } catch (InputException e) {
        problems.add(e);
      }
    }
    for (Substitute substitute : substitutes) {
      try {
        check(substitute);
      } catch (InputException e) {
        problems.add(e);
      }
    }
    problems.throwIfAny();
    for (Expr assumption : assumptions) {
      if (levels.of(assumption) > Levels.CONSTANT) {
        problems.add(assumption.span(), "An assumption cannot depend on variables");
      }
    }
    definitions.clear();
    substitutes.clear();
    assumptions.clear();
    problems.throwIfAny();
  }

  private void check(Substitute substitute) {
    Definition value = substitute.value();
    if (levels.of(value) > substitute.highestLevel()) {
      problems.add(value.span(), substitute.rule());
    } else if (!levels.acceptsActions(value, substitute.arity())) {
      problems.add(
          value.span(),
          "The operator that stands for '"
              + value.name()
              + "' cannot prime its arguments or put them under [] or <>");
    }
  }
}
