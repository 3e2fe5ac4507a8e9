package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.resolve.Target;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.syntax.Config;
import dev.bmc.frontend.syntax.Config.Section;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.List;

/** Sorts what is to be checked by how it is checked. */
final class PropertyBuilder {
  private final Formulas formulas;
  private final Problems problems;
  private final List<Formula> invariants = new ArrayList<>();
  private final List<Formula> actionInvariants = new ArrayList<>();
  private final List<Definition> traceInvariants = new ArrayList<>();
  private final List<Formula> initial = new ArrayList<>();
  private final List<Formula> actions = new ArrayList<>();
  private final List<Formula> temporal = new ArrayList<>();

  PropertyBuilder(Formulas formulas, Problems problems) {
    this.formulas = formulas;
    this.problems = problems;
  }

  Properties build(Config config, ModelOptions options) {
    boolean byFlags = !options.invariants().isEmpty() || !options.temporal().isEmpty();
    for (Name name :
        byFlags ? names("--inv", options.invariants()) : config.all(Section.INVARIANT)) {
      addInvariant(name);
    }
    List<Name> properties =
        byFlags ? names("--temporal", options.temporal()) : config.all(Section.PROPERTY);
    for (Formula property : formulas.findAll(properties, "a PROPERTY", Level.TEMPORAL)) {
      for (Expr conjunct : formulas.conjuncts(property.expr())) {
        addConjunct(new Formula(property.name(), conjunct));
      }
    }
    Name deadlock = config.one(Section.CHECK_DEADLOCK);
    return new Properties(
        List.copyOf(invariants),
        List.copyOf(actionInvariants),
        List.copyOf(traceInvariants),
        List.copyOf(initial),
        List.copyOf(actions),
        List.copyOf(temporal),
        formulas.findAll(config.all(Section.POSTCONDITION), "POSTCONDITION", Level.CONSTANT),
        !options.noDeadlock() && (deadlock == null || deadlock.text().equals("TRUE")));
  }

  private static List<Name> names(String flag, List<String> values) {
    List<Name> names = new ArrayList<>();
    for (String value : values) {
      names.add(Formulas.fromFlag(flag, value));
    }
    return names;
  }

  private void addInvariant(Name name) {
    Target target = formulas.target(name);
    if (target == null) {
      return;
    } else if (target.signature().equals(List.of(0))
        && formulas.link(target) instanceof Expr.Call call) {
      traceInvariants.add(call.definition());
      return;
    }
    Formula invariant = formulas.formula(target, name, "an invariant", Level.TEMPORAL);
    if (invariant == null) {
      return;
    }
    switch (formulas.level(invariant.expr())) {
      case CONSTANT, STATE -> invariants.add(invariant);
      case ACTION -> actionInvariants.add(invariant);
      case TEMPORAL ->
          problems.add(
              name.span(),
              "'" + name.text() + "' is a temporal formula; check it with PROPERTY or --temporal");
    }
  }

  private void addConjunct(Formula conjunct) {
    Level level = formulas.level(conjunct.expr());
    Expr always =
        level == Level.TEMPORAL ? Formulas.operandOf(Builtin.ALWAYS, conjunct.expr()) : null;
    if (level.atMost(Level.STATE)) {
      initial.add(conjunct);
    } else if (level == Level.ACTION) {
      problems.add(conjunct.expr().span(), "In a PROPERTY, an action must stand in [][A]_v");
    } else if (always != null && Formulas.operandOf(Builtin.ACTION_OR_STUTTER, always) != null) {
      actions.add(new Formula(conjunct.name(), Formulas.unfold(always)));
    } else if (always != null && formulas.level(always).atMost(Level.STATE)) {
      invariants.add(new Formula(conjunct.name(), always));
    } else {
      temporal.add(conjunct);
    }
  }
}
