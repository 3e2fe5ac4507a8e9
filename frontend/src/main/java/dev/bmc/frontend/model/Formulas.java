package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.resolve.Inliner;
import dev.bmc.frontend.resolve.Linker;
import dev.bmc.frontend.resolve.ResolvedSpec;
import dev.bmc.frontend.resolve.Target;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.ConfigParser;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the formulas that a cfg or a flag names, and takes temporal ones apart. */
final class Formulas {
  private final ResolvedSpec spec;
  private final Linker linker;
  private final Dependencies dependencies = new Dependencies();
  private final Problems problems;

  Formulas(ResolvedSpec spec, Linker linker, Problems problems) {
    this.spec = spec;
    this.linker = linker;

    this.problems = problems;
  }

  static Name fromFlag(String flag, String value) {
    return new Name(value, new Span(new Source(flag, value), 0, value.length()));
  }

  static Expr conjunction(List<Expr> conjuncts) {
    Expr last = conjuncts.get(conjuncts.size() - 1);
    return conjuncts.size() == 1 ? last : new Expr.Apply(Builtin.AND, conjuncts, last.span());
  }

  Level level(Expr expr) {
    Level level = Level.of(dependencies.of(expr));
    return level == Level.ACTION && !hasFreePrime(expr) ? Level.STATE : level;
  }

  /** The uses of a call include the primes of an argument that ends up within {@code ENABLED}. */
  private boolean hasFreePrime(Expr expr) {
    if (dependencies.of(expr).primedVariables().isEmpty()) {
      return false;
    }
    if (expr instanceof Expr.Call call) {
      return call.definition().recursive() || hasFreePrime(Inliner.inline(call));
    }
    if (expr instanceof Expr.Apply apply && apply.operator().primes()) {
      return true;
    }
    for (Expr child : expr.children()) {
      if (hasFreePrime(child)) {
        return true;
      }
    }
    return false;
  }

  /** Null, with an error, for an unknown name. A flag may also give a whole expression. */
  @Nullable Target target(Name name) {
    Target target = spec.find(name);
    if (target == null && !isIdentifier(name.text())) {
      Source text = name.span().source();
      if (text.text().equals(name.text())) {
        Expr expr = spec.expression(text, InputException.Kind.CONFIG);
        return new Target(name.text(), List.of(), expr, false);
      }
    }
    if (target == null) {
      problems.add(name.span(), unknown(name));
    }
    return target;
  }

  String unknown(Name name) {
    String hint = spec.hint(name.text());
    return "Module "
        + spec.name()
        + " does not define '"
        + name.text()
        + "'"
        + (hint.isEmpty() ? ConfigParser.keywordHint(name.text()) : hint);
  }

  private static boolean isIdentifier(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isLetterOrDigit(text.charAt(i)) && text.charAt(i) != '_') {
        return false;
      }
    }
    return true;
  }

  Expr link(Target target) {
    Expr linked = linker.copy(target.use());
    // Messages about a formula should point at its text, not at the cfg.
    return linked instanceof Expr.Call call && call.arguments().isEmpty()
        ? new Expr.Call(call.definition(), call.arguments(), call.definition().span())
        : linked;
  }

  /** Null, with an error, if the name is unknown or does not suit its role. */
  @Nullable Formula find(Name name, String role, Level highest) {
    Target target = target(name);
    return target == null ? null : formula(target, name, role, highest);
  }

  @Nullable Formula formula(Target target, Name name, String role, Level highest) {
    if (!target.parameters().isEmpty()) {
      problems.add(name.span(), "'" + name.text() + "' has parameters, so it cannot be " + role);
      return null;
    }
    return checked(link(target), name, role, highest);
  }

  /** Apalache reads x' as x in a predicate that picks initial values, and some specs rely on it. */
  @Nullable Formula findInitial(Name name, String role) {
    Formula found = find(name, role, Level.TEMPORAL);
    if (found == null) {
      return null;
    }
    Expr expr = found.expr();
    if (level(expr) == Level.ACTION) {
      spec.note(
          expr.span(), "The primes in " + name.text() + " are ignored, as it picks initial values");
      expr = new Unprimer(dependencies).copy(expr);
    }
    return checked(expr, name, role, Level.STATE);
  }

  private @Nullable Formula checked(Expr expr, Name name, String role, Level highest) {
    Level level = level(expr);
    if (!level.atMost(highest)) {
      problems.add(
          name.span(),
          "'"
              + name.text()
              + "' is "
              + level.description
              + ", but "
              + role
              + " needs "
              + highest.description);
      return null;
    }
    return new Formula(name.text(), expr);
  }

  List<Formula> findAll(List<Name> names, String role, Level highest) {
    List<Formula> found = new ArrayList<>();
    for (Name name : names) {
      Formula formula = find(name, role, highest);
      if (formula != null) {
        found.add(formula);
      }
    }
    return List.copyOf(found);
  }

  /** Splits a temporal formula, through its definitions. Other formulas stay whole. */
  List<Expr> conjuncts(Expr formula) {
    List<Expr> conjuncts = new ArrayList<>();
    addConjuncts(formula, conjuncts);
    return conjuncts;
  }

  private void addConjuncts(Expr formula, List<Expr> conjuncts) {
    Expr expr = level(formula) == Level.TEMPORAL ? unfold(formula) : formula;
    if (expr instanceof Expr.Apply and
        && and.operator() == Builtin.AND
        && level(expr) == Level.TEMPORAL) {
      for (Expr conjunct : and.arguments()) {
        addConjuncts(conjunct, conjuncts);
      }
    } else {
      conjuncts.add(expr);
    }
  }

  /** The operand, if the formula is {@code operator} applied to it, perhaps by another name. */
  static @Nullable Expr operandOf(Builtin operator, Expr formula) {
    return unfold(formula) instanceof Expr.Apply apply && apply.operator() == operator
        ? apply.arguments().get(0)
        : null;
  }

  /** With no locals around it, a {@code LET} holds definitions like any others. */
  static Expr unfold(Expr formula) {
    if (formula instanceof Expr.Let let) {
      return unfold(let.body());
    }
    return formula instanceof Expr.Call call && !call.definition().recursive()
        ? unfold(
            Inliner.inline(
                call.definition().parameters(), call.arguments(), call.definition().body()))
        : formula;
  }
}
