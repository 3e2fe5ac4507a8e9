package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Dependencies;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies a cfg and flags to a spec. Each builder makes one model. */
public final class ModelBuilder {
  private final ResolvedSpec spec;
  private final Config config;
  private final ModelOptions options;
  private final Problems problems = new Problems(InputException.Kind.CONFIG);
  private final Dependencies dependencies = new Dependencies();
  private final Linker linker;
  private final Formulas formulas;
  private final ConstantBinder constants;

  public ModelBuilder(ResolvedSpec spec, Config config, ModelOptions options) {
    this.spec = spec;
    this.config = config;
    this.options = options;
    this.linker = new Linker(spec);
    this.formulas = new Formulas(spec, linker, dependencies, problems);
    this.constants = new ConstantBinder(spec, linker, formulas, problems);
    constants.bind(config, options);
  }

  public Model model() {
    List<Variable> rigid = constants.leaveOpen(options);
    return model(rigid);
  }

  /** The model, and an expression over its names. */
  public Query modelWith(Source expression) {
    List<Variable> rigid = constants.leaveOpen(options);
    Expr expr = linker.copy(spec.expression(expression, InputException.Kind.CONFIG));
    return new Query(model(rigid), new Formula(expression.text(), expr));
  }

  /** No behavior and no assumptions, and values for only those constants that are used. */
  public Query constantExpression(Source expression) {
    problems.throwIfAny();
    Expr written = spec.expression(expression, InputException.Kind.SYNTAX);
    constants.refuseUnset();
    Expr expr = linker.copy(written);
    if (!dependencies.of(expr).variables().isEmpty()
        || !dependencies.of(expr).primedVariables().isEmpty()
        || dependencies.of(expr).temporal()) {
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
    Name specName = config.one(Section.SPECIFICATION);
    List<Formula> constraints = all(Section.CONSTRAINT, Level.STATE);
    List<Formula> actionConstraints = all(Section.ACTION_CONSTRAINT, Level.ACTION);
    Formula init = initName == null ? null : formulas.find(initName, "INIT", Level.STATE);
    Formula next = nextName == null ? null : formulas.find(nextName, "NEXT", Level.ACTION);
    List<Expr> fairness = List.of();
    if (specName != null) {
      if (config.one(Section.INIT) != null || config.one(Section.NEXT) != null) {
        problems.add(specName.span(), "Give either SPECIFICATION, or INIT and NEXT");
      }
      Formula whole = formulas.find(specName, "SPECIFICATION", Level.TEMPORAL);
      if (whole == null) {
        return null;
      }
      Specification parts = new Specification(whole, formulas, problems);
      init = initName == null ? parts.init() : init;
      next = nextName == null ? parts.next() : next;
      fairness = parts.fairness();
    } else if (initName != null || nextName != null || needsDefaults()) {
      init = initName == null ? byDefault("Init", "INIT", Level.STATE) : init;
      next = nextName == null ? byDefault("Next", "NEXT", Level.ACTION) : next;
    }
    return init == null || next == null
        ? null
        : new Model.Behavior(init, next, fairness, constraints, actionConstraints);
  }

  private @Nullable Name chosen(String flag, @Nullable String value, Section section) {
    return value == null ? config.one(section) : Formulas.fromFlag(flag, value);
  }

  /** A cfg may name no behavior, so as to check assumptions only. */
  @SuppressWarnings("ReferenceEquality") // An empty cfg is not the absence of one.
  private boolean needsDefaults() {
    boolean hasBoth =
        spec.find(Formulas.fromFlag("--init", "Init")) != null
            && spec.find(Formulas.fromFlag("--next", "Next")) != null;
    return hasBoth || (spec.hasVariables() && config == Config.EMPTY);
  }

  private @Nullable Formula byDefault(String name, String role, Level highest) {
    String flag = role.equals("INIT") ? "--init" : "--next";
    Name assumed = Formulas.fromFlag(flag, name);
    if (spec.find(assumed) == null) {
      problems.add(
          null,
          "The spec defines no "
              + name
              + "; name another with "
              + flag
              + ", or with "
              + role
              + " or SPECIFICATION in a cfg");
      return null;
    }
    return formulas.find(assumed, role, highest);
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
    Formula choice = formulas.find(Formulas.fromFlag("--cinit", cinit), "--cinit", Level.STATE);
    if (choice == null) {
      return behavior;
    }
    List<Expr> init = new ArrayList<>(List.of(choice.expr()));
    for (Formula assumption : List.copyOf(assumptions)) {
      if (!dependencies.of(assumption.expr()).variables().isEmpty()) {
        init.add(assumption.expr());
      }
    }
    assumptions.removeIf(assumption -> !dependencies.of(assumption.expr()).variables().isEmpty());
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
