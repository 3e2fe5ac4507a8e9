package dev.bmc.api;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.OperatorOverride;
import dev.bmc.eval.Overrides;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.InputException;
import dev.bmc.types.TypeChecker;
import dev.bmc.types.Typing;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A model that has passed the type checker, ready for either engine. */
record Subject(Model model, Typing typing, Evaluator evaluator) {
  static Subject of(Model model, Run run) {
    run.warn(model.spec().notes());
    Typing typing = TypeChecker.check(model.spec());
    if (!typing.contradictions().isEmpty()) {
      throw new InputException(InputException.Kind.TYPE, typing.contradictions());
    }
    run.warn(typing.warnings());
    List<Path> jars = run.request().overrides();
    List<OperatorOverride> overrides = jars.isEmpty() ? List.of() : Overrides.load(jars);
    return new Subject(model, typing, new Evaluator(model, overrides, run.request().printer()));
  }

  /** The same behavior under other properties, without overrides and without printing. */
  Subject with(Properties properties) {
    Model variant = model.with(properties);
    Evaluator fresh = new Evaluator(variant, List.of(), line -> {});
    // Assumptions can set registers that the rest of the spec reads.
    fresh.checkAssumptions();
    return new Subject(variant, typing, fresh);
  }

  List<String> propertyNames() {
    return names(model.properties());
  }

  static List<String> names(Properties properties) {
    Set<String> names = new LinkedHashSet<>();
    for (List<Formula> formulas :
        List.of(
            properties.invariants(),
            properties.actionInvariants(),
            properties.initial(),
            properties.actions(),
            properties.temporal(),
            properties.postconditions())) {
      for (Formula formula : formulas) {
        names.add(formula.name());
      }
    }
    for (Definition invariant : properties.traceInvariants()) {
      names.add(invariant.name());
    }
    return List.copyOf(names);
  }
}
