package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.resolve.Linker;
import dev.bmc.frontend.resolve.ResolvedSpec;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Config;
import dev.bmc.frontend.syntax.Config.Section;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies a cfg and flags to a spec. Each builder makes one model. */
public final class ModelBuilder {
  private final ResolvedSpec spec;
  private final Config config;
  private final ModelOptions options;
  private final Problems problems = new Problems(InputException.Kind.CONFIG);

  private final Linker linker;
  private final Formulas formulas;
  private final ConstantBinder constants;

  public ModelBuilder(ResolvedSpec spec, Config config, ModelOptions options) {
    this.spec = spec;
    this.config = config;
    this.options = options;
    this.linker = new Linker(spec);
    this.formulas = new Formulas(spec, linker, problems);
    this.constants = new ConstantBinder(spec, linker, formulas, problems);
    constants.bind(config, options);
  }

  public Model model() {
    return model(constants.settle(options));
  }

  /** The model, and an expression over its names. */
  public Query modelWith(Source expression) {
    List<Variable> rigid = constants.settle(options);
    Expr expr = linker.copy(spec.expression(expression, InputException.Kind.CONFIG));
    return new Query(model(rigid), new Formula(expression.text(), expr));
  }

  /** No behavior and no assumptions, and values for only those constants that are used. */
  public Query constantExpression(Source expression) {
    constants.settle(ModelOptions.DEFAULT);
    Expr expr = linker.copy(spec.expression(expression, InputException.Kind.SYNTAX));
    constants.requireValuesOfUsed();
    problems.throwIfAny();
    if (formulas.level(expr) != Level.CONSTANT) {
      throw new InputException(
          InputException.Kind.SYNTAX, expr.span(), "Expected an expression without variables");
    }
    Spec linked = linker.finish(List.of(), config.words());
    Model model = new Model(linked, null, Properties.NONE, null, null, null, constants.written());
    return new Query(model, new Formula(expression.text(), expr));
  }

  private Model model(List<Variable> rigid) {
    Properties properties = new PropertyBuilder(formulas, problems).build(config, options);
    Formula symmetry = optional(Section.SYMMETRY, Level.CONSTANT);
    Formula view = optional(Section.VIEW, Level.STATE);
    Formula alias = optional(Section.ALIAS, Level.ACTION);
    List<Formula> assumptions = linker.assumptions();
    Model.Behavior behavior = behavior();
    if (behavior == null) {
      problems.throwIfAny();
      requireNothingToCheck();
    } else if (options.cinit() != null) {
      behavior = withOpenConstants(behavior, options.cinit(), rigid, assumptions);
    }
    for (Formula assumption : assumptions) {
      if (formulas.level(assumption.expr()) != Level.CONSTANT) {
        problems.add(assumption.expr().span(), "After the replacements, this depends on variables");
      }
    }
    constants.requireValuesOfUsed();
    problems.throwIfAny();
    Spec linked = linker.finish(assumptions, config.words());
    return new Model(linked, behavior, properties, symmetry, view, alias, constants.written());
  }

  private @Nullable Formula optional(Section section, Level highest) {
    Name name = config.one(section);
    return name == null ? null : formulas.find(name, section.name(), highest);
  }

  private List<Formula> all(Section section, Level highest) {
    return formulas.findAll(config.all(section), section.name(), highest);
  }

  private Model.@Nullable Behavior behavior() {
    Name initName = chosen("--init", options.init(), Section.INIT);
    Name nextName = chosen("--next", options.next(), Section.NEXT);
    List<Formula> constraints = all(Section.CONSTRAINT, Level.STATE);
    List<Formula> actionConstraints = all(Section.ACTION_CONSTRAINT, Level.ACTION);
    Name specName = config.one(Section.SPECIFICATION);
    if (specName == null && (initName != null || nextName != null || needsDefaults())) {
      initName = initName == null ? byDefault("Init", "--init") : initName;
      nextName = nextName == null ? byDefault("Next", "--next") : nextName;
    }
    Formula init = initName == null ? null : formulas.findInitial(initName, "INIT");
    Formula next = nextName == null ? null : formulas.find(nextName, "NEXT", Level.ACTION);
    List<Expr> fairness = List.of();
    Specification parts = specName == null ? null : specification(specName);
    if (parts != null && (spec.hasVariables() || parts.hasInit())) {
      init = initName == null ? parts.init() : init;
      next = nextName == null ? parts.next() : next;
      fairness = parts.fairness();
    }
    return init == null || next == null
        ? null
        : new Model.Behavior(init, next, fairness, constraints, actionConstraints);
  }

  private @Nullable Specification specification(Name name) {
    if (config.one(Section.INIT) != null || config.one(Section.NEXT) != null) {
      problems.add(name.span(), "Give either SPECIFICATION, or INIT and NEXT");
    }
    Formula whole = formulas.find(name, "SPECIFICATION", Level.TEMPORAL);
    return whole == null ? null : new Specification(whole, formulas, problems, spec);
  }

  private @Nullable Name chosen(String flag, @Nullable String value, Section section) {
    return value == null ? config.one(section) : Formulas.fromFlag(flag, value);
  }

  /** A cfg may name no behavior, so as to check assumptions only. */
  private boolean needsDefaults() {
    boolean hasCfg = !config.entries().isEmpty() || !config.assignments().isEmpty();
    return (defines("Init") && defines("Next")) || (spec.hasVariables() && !hasCfg);
  }

  private boolean defines(String name) {
    return spec.find(Formulas.fromFlag("", name)) != null;
  }

  private @Nullable Name byDefault(String name, String flag) {
    if (defines(name)) {
      return Formulas.fromFlag(flag, name);
    }
    problems.add(
        null, "The spec defines no " + name + "; name another with " + flag + " or in a cfg");
    return null;
  }

  private void requireNothingToCheck() {
    boolean any =
        !config.all(Section.INVARIANT).isEmpty()
            || !config.all(Section.PROPERTY).isEmpty()
            || !options.invariants().isEmpty()
            || !options.temporal().isEmpty();
    if (any || options.cinit() != null) {
      problems.add(
          null, "There is no behavior to check; the cfg needs SPECIFICATION, or INIT and NEXT");
    }
  }

  /**
   * The initial predicate picks the open constants. As in Apalache, an assumption about them
   * narrows the choice, so it moves from the list into that predicate.
   */
  private Model.Behavior withOpenConstants(
      Model.Behavior behavior, String cinit, List<Variable> rigid, List<Formula> assumptions) {
    Formula choice = formulas.findInitial(Formulas.fromFlag("--cinit", cinit), "--cinit");
    if (choice == null) {
      return behavior;
    }
    List<Expr> init = new ArrayList<>(List.of(choice.expr()));
    for (Iterator<Formula> each = assumptions.iterator(); each.hasNext(); ) {
      Expr assumption = each.next().expr();
      if (formulas.level(assumption) == Level.STATE) {
        init.add(assumption);
        each.remove();
      }
    }
    init.add(behavior.init().expr());
    Span span = behavior.next().expr().span();
    List<Expr> next = new ArrayList<>();
    for (Variable variable : rigid) {
      next.add(
          new Expr.Apply(Builtin.UNCHANGED, List.of(new Expr.VariableRef(variable, span)), span));
    }
    next.add(behavior.next().expr());
    return new Model.Behavior(
        new Formula(behavior.init().name(), Formulas.conjunction(init)),
        new Formula(behavior.next().name(), Formulas.conjunction(next)),
        behavior.fairness(),
        behavior.constraints(),
        behavior.actionConstraints());
  }
}
