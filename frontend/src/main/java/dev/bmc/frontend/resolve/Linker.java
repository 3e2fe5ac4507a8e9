package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.ParsedModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes the final IR: a copy in which variables have their indexes, and constants and overridden
 * operators their replacements. Say what is replaced before copying anything.
 */
public final class Linker extends Copier {
  private static final String OVERRIDE = "OVERRIDE_";

  private final ResolvedSpec spec;
  private final ModuleLoader loader;
  private final Map<String, Variable> variables = new LinkedHashMap<>();
  private final Map<String, Definition> constantValues = new HashMap<>();

  /** By builtin, by definition, or by the span that a definition shares with its copies. */
  private final IdentityHashMap<Object, Definition> overrides = new IdentityHashMap<>();

  private final Map<Definition, Definition> copies = new HashMap<>();
  private final List<Definition> userDefinitions = new ArrayList<>();
  private final Map<Definition, Integer> inProgress = new HashMap<>();
  private int recursiveInProgress;

  public Linker(ResolvedSpec spec) {
    this.spec = spec;
    this.loader = spec.resolver.loader;
    for (Symbol parameter : spec.root.parameters().values()) {
      if (parameter instanceof Symbol.OfVariable symbol) {
        Variable variable = symbol.variable();
        addVariable(variable.name(), false, variable.annotation(), variable.span());
      }
    }
    for (String name : spec.root.scope().names()) {
      if (name.startsWith(OVERRIDE)) {
        applyOverride(name);
      }
    }
  }

  /** Apalache's convention: {@code OVERRIDE_Op} takes the place of {@code Op}. */
  private void applyOverride(String name) {
    Symbol symbol = spec.root.scope().find(name);
    Span span = symbol == null ? null : symbol.span();
    Target replacement = span == null ? null : spec.find(new Name(name, span));
    if (span == null || replacement == null || !(replacement.use() instanceof Expr.Call)) {
      return;
    }
    String original = name.substring(OVERRIDE.length());
    Target target = spec.find(new Name(original, span));
    if (target == null || !target.isReplaceable()) {
      spec.note(span, name + " overrides nothing: the spec defines no " + original);
    } else if (!target.signature().equals(replacement.signature())) {
      throw new InputException(
          InputException.Kind.SYNTAX, span, name + " must take the parameters of " + original);
    } else {
      replace(target, target.redefine(replacement.parameters(), replacement.use()));
    }
  }

  public void replace(Target target, Definition replacement) {
    if (target.use() instanceof Expr.ConstantRef reference) {
      constantValues.put(reference.constant().name(), replacement);
    } else if (target.use() instanceof Expr.Call call) {
      overrides.put(
          target.everywhere() ? call.definition().span() : call.definition(), replacement);
    } else if (target.use() instanceof Expr.Apply apply) {
      overrides.put(apply.operator(), replacement);
    }
  }

  public boolean hasValue(Constant constant) {
    return constantValues.containsKey(constant.name());
  }

  /** Whether anything copied so far uses the constant's value. */
  public boolean isUsed(Constant constant) {
    return copies.containsKey(constantValues.get(constant.name()));
  }

  /** Turns a constant into a rigid variable. */
  public Variable leaveOpen(Constant constant) {
    constantValues.remove(constant.name());
    return addVariable(constant.name(), true, constant.annotation(), constant.span());
  }

  private Variable addVariable(String name, boolean rigid, @Nullable Span annotation, Span span) {
    Variable variable = new Variable(variables.size(), name, rigid, annotation, span);
    variables.put(name, variable);
    return variable;
  }

  /** The assumptions of the root module and of those that it extends. */
  public List<Formula> assumptions() {
    List<Formula> assumptions = new ArrayList<>();
    for (ResolvedModule.Contents contents : spec.root.ancestry()) {
      for (Formula assumption : contents.assumptions) {
        assumptions.add(new Formula(assumption.name(), copy(assumption.expr())));
      }
    }
    return assumptions;
  }

  /**
   * The spec, with whatever has been copied so far.
   *
   * @param firstWords the cfg's, which TLC reads before any module
   */
  public Spec finish(List<Formula> assumptions, List<String> firstWords) {
    List<Constant> open = new ArrayList<>();
    for (Constant constant : spec.constants()) {
      Definition value = constantValues.get(constant.name());
      if (value != null) {
        copyOf(value);
      } else if (!variables.containsKey(constant.name())) {
        open.add(constant);
      }
    }
    for (ResolvedModule.Contents contents : spec.root.ancestry()) {
      for (Symbol symbol : contents.definitions) {
        include(symbol);
      }
    }
    List<Span> aliases = new ArrayList<>();
    for (ParsedModule module : loader.parsed) {
      aliases.addAll(module.typeAliases());
    }
    return new Spec(
        spec.name(),
        List.copyOf(open),
        List.copyOf(variables.values()),
        List.copyOf(userDefinitions),
        List.copyOf(assumptions),
        List.copyOf(aliases),
        words(firstWords),
        List.copyOf(spec.resolver.notes));
  }

  private void include(Symbol symbol) {
    List<Instance> instances = new ArrayList<>();
    Symbol inner = symbol;
    while (inner instanceof Symbol.Imported imported) {
      instances.add(imported.instance());
      inner = imported.inner();
    }
    if (inner instanceof Symbol.Defined defined && !loader.isBundled(defined.span())) {
      copy(Target.of("", defined, instances, defined.span()).use());
    }
  }

  /** TLC meets every identifier while it parses, and the strings only afterwards. */
  private List<String> words(List<String> firstWords) {
    Set<String> used = spec.resolver.words;
    Set<String> words = new LinkedHashSet<>(firstWords);
    for (ParsedModule module : loader.parsed) {
      for (String identifier : module.identifiers()) {
        if (used.contains(identifier)) {
          words.add(identifier);
        }
      }
    }
    words.addAll(used);
    return List.copyOf(words);
  }

  @Override
  public Expr visit(Expr.VariableRef e, Span span) {
    return new Expr.VariableRef(variables.getOrDefault(e.variable().name(), e.variable()), span);
  }

  @Override
  public Expr visit(Expr.ConstantRef e, Span span) {
    String name = e.constant().name();
    Definition value = constantValues.get(name);
    if (value != null) {
      return new Expr.Call(copyOf(value), copyAll(e.arguments()), span);
    }
    Variable rigid = variables.get(name);
    if (rigid != null) {
      return new Expr.VariableRef(rigid, span);
    }
    // Two modules may declare one constant; the root knows it by the first declaration.
    return spec.root.exports().get(name) instanceof Symbol.OfConstant first
        ? new Expr.ConstantRef(first.constant(), copyAll(e.arguments()), span)
        : super.visit(e, span);
  }

  /** The library keeps its meaning when, say, a cfg makes Nat finite; so does a bare quantifier. */
  @Override
  public Expr visit(Expr.Apply e, Span span) {
    if (Enabling.isMarked(e)) {
      return Enabling.rewrite((Expr.Apply) super.visit(e, span));
    }
    Definition replacement = overrides.isEmpty() ? null : overrides.get(e.operator());
    return replacement == null || e.operator() == Builtin.ANY || loader.isBundled(span)
        ? super.visit(e, span)
        : new Expr.Call(copyOf(replacement), copyAll(e.arguments()), span);
  }

  @Override
  protected Expr call(Expr.Call call, List<Expr> arguments) {
    Definition callee = call.definition();
    Definition replacement = overrides.getOrDefault(callee, overrides.get(callee.span()));
    if (replacement == null) {
      return new Expr.Call(copyOf(callee), arguments, call.span());
    }
    int ofInstances = arguments.size() - replacement.parameters().size();
    return new Expr.Call(
        copyOf(replacement), arguments.subList(ofInstances, arguments.size()), call.span());
  }

  private Definition copyOf(Definition original) {
    Definition copy = copies.get(original);
    if (copy != null) {
      if (!original.recursive() && inProgress.getOrDefault(original, -1) == recursiveInProgress) {
        throw new InputException(
            InputException.Kind.CONFIG,
            original.span(),
            "After the replacements, '" + original.name() + "' is defined by itself");
      }
      return copy;
    }
    copy = head(original, List.of());
    copies.put(original, copy);
    int outer = recursiveInProgress;
    recursiveInProgress += original.recursive() ? 1 : 0;
    inProgress.put(original, recursiveInProgress);
    copy.define(copy(original.body()));
    inProgress.remove(original);
    recursiveInProgress = outer;
    if (!loader.isBundled(original.span())) {
      userDefinitions.add(copy);
    }
    return copy;
  }
}
