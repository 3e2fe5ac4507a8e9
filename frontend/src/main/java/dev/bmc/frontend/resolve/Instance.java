package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.Spelling;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One {@code INSTANCE}. A definition of its module is copied, when first used, if it depends on a
 * constant or variable. The instance's own parameters come first in each copy.
 */
final class Instance extends Copier {
  final ResolvedModule module;

  private final Resolver resolver;
  private final Unit.Instance text;

  /** For each constant and variable of the module, a definition of what stands for it. */
  private final Map<String, Definition> substitutes = new LinkedHashMap<>();

  /** Those of variables, in order. */
  private final List<Definition> variables = new ArrayList<>();

  /** Those that are a variable which no earlier one is. */
  private final Set<Definition> renamings = new HashSet<>();

  private final Map<Definition, Boolean> affected = new HashMap<>();
  private final Map<Definition, Definition> copies = new HashMap<>();
  private final List<Definition> copiesInOrder = new ArrayList<>();

  /** The instance's parameters, as the copy now being made knows them. */
  private List<Local> leading = List.of();

  private Instance(Resolver resolver, Unit.Instance text, ResolvedModule module) {
    this.resolver = resolver;
    this.text = text;
    this.module = module;
  }

  static Instance resolve(Resolver resolver, Unit.Instance text, Scope scope) {
    Name name = text.module();
    boolean privately = text.local() && resolver.loader.isBundled(name.span());
    Instance instance = new Instance(resolver, text, resolver.loader.load(name, scope, privately));
    instance.substituteAll(scope);
    return instance;
  }

  boolean substitutes() {
    return !substitutes.isEmpty();
  }

  /** All that it has defined so far, each after those that it uses. */
  List<Definition> definitions() {
    List<Definition> definitions = new ArrayList<>(substitutes.values());
    definitions.addAll(copiesInOrder);
    return definitions;
  }

  /** Redirects a call of one of the module's definitions. Its arguments come from outside. */
  Expr enter(Expr inner, List<Expr> instanceArguments) {
    return inner instanceof Expr.Call call && isAffected(call.definition())
        ? callWith(copyOf(call.definition()), instanceArguments, call.arguments(), call.span())
        : inner;
  }

  private void substituteAll(Scope scope) {
    Map<String, Symbol> parameters = module.parameters();
    Map<String, Node> given = new HashMap<>();
    for (Unit.Substitution substitution : text.substitutions()) {
      Name name = substitution.parameter();
      if (!parameters.containsKey(name.text())) {
        String hint = Spelling.hint(name.text(), parameters.keySet());
        resolver.problems.add(
            name.span(),
            "'" + name.text() + "' is no constant or variable of module " + module.name() + hint);
      } else if (given.put(name.text(), substitution.value()) != null) {
        resolver.problems.add(name.span(), "'" + name.text() + "' is substituted twice");
      }
    }
    boolean hasVariables = false;
    for (Symbol parameter : parameters.values()) {
      hasVariables |= parameter instanceof Symbol.OfVariable;
    }
    Set<String> targets = new HashSet<>();
    for (Map.Entry<String, Symbol> entry : parameters.entrySet()) {
      String name = entry.getKey();
      Definition substitute = substitute(name, entry.getValue(), given.get(name), scope);
      substitutes.put(name, substitute);
      boolean isVariable = entry.getValue() instanceof Symbol.OfVariable;
      if (isVariable) {
        variables.add(substitute);
      }
      if (substitute.body() instanceof Expr.VariableRef target
          && (!isVariable || targets.add(target.variable().name()))) {
        renamings.add(substitute);
      }
      resolver.levels.expectSubstitute(
          substitute, entry.getValue().signature().size(), isVariable, hasVariables);
    }
  }

  private Definition substitute(String name, Symbol parameter, @Nullable Node given, Scope scope) {
    Node value = given == null ? Node.Reference.to(name, List.of(), text.module().span()) : given;
    Scope inner = scope.inner();
    List<Local> parameters = resolver.declareParameters(inner, text.parameters());
    int arity = parameter.signature().size();
    Expr body;
    if (given == null && inner.find(name) == null) {
      body =
          resolver.error(
              value.span(),
              "Module " + module.name() + " needs '" + name + "': add WITH " + name + " <- ...");
      if (arity > 0) {
        // The stand-in would not fit the calls of a missing operator.
        throw resolver.problems.exception();
      }
    } else {
      body = resolver.references.argument(value, arity, inner);
    }
    if (body instanceof Expr.Lambda lambda) {
      parameters.addAll(lambda.parameters());
      body = lambda.body();
    }
    Span annotation =
        parameter instanceof Symbol.OfConstant constant
            ? constant.constant().annotation()
            : ((Symbol.OfVariable) parameter).variable().annotation();
    Definition substitute =
        new Definition(
            name,
            scope.module,
            parameters,
            false,
            text.parameters().isEmpty() ? annotation : null,
            value.span());
    substitute.define(body);
    return substitute;
  }

  @Override
  public Expr visit(Expr.VariableRef e, Span span) {
    Definition substitute = substitutes.get(e.variable().name());
    return substitute == null ? e : use(substitute, List.of(), span);
  }

  @Override
  public Expr visit(Expr.ConstantRef e, Span span) {
    Definition substitute = substitutes.get(e.constant().name());
    return substitute == null
        ? super.visit(e, span)
        : use(substitute, copyAll(e.arguments()), span);
  }

  /** Unless the variables are only renamed, {@link Enabling} must learn what stands for them. */
  @Override
  public Expr visit(Expr.Apply e, Span span) {
    if (!needsMark(e)) {
      return super.visit(e, span);
    }
    List<Expr> operands = new ArrayList<>(copyAll(e.arguments()));
    for (Definition variable : variables) {
      operands.add(use(variable, List.of(), span));
    }
    return new Expr.Apply(e.operator(), List.copyOf(operands), span);
  }

  private boolean needsMark(Expr.Apply e) {
    return Enabling.bindsPrimes(e.operator())
        && !Enabling.isMarked(e)
        && !renamings.containsAll(variables);
  }

  /** A mere renaming is done in place, so that {@code x' = e} still assigns a variable. */
  private Expr use(Definition substitute, List<Expr> arguments, Span span) {
    if (substitute.body() instanceof Expr.VariableRef variable && renamings.contains(substitute)) {
      return new Expr.VariableRef(variable.variable(), span);
    } else if (substitute.body() instanceof Expr.ConstantRef constant
        && constant.arguments().isEmpty()
        && !variables.contains(substitute)) {
      return new Expr.ConstantRef(constant.constant(), List.of(), span);
    }
    return callWith(substitute, references(leading, span), arguments, span);
  }

  @Override
  protected Expr call(Expr.Call call, List<Expr> arguments) {
    Span span = call.span();
    return enter(new Expr.Call(call.definition(), arguments, span), references(leading, span));
  }

  private static Expr callWith(Definition callee, List<Expr> first, List<Expr> rest, Span span) {
    List<Expr> arguments = new ArrayList<>(first);
    arguments.addAll(rest);
    return new Expr.Call(callee, arguments, span);
  }

  private Definition copyOf(Definition original) {
    Definition copy = copies.get(original);
    if (copy != null) {
      return copy;
    } else if (++resolver.copies > Limits.COPIES) {
      throw new UnsupportedException(
          text.module().span(), "The instances expand to over " + Limits.COPIES + " definitions");
    }
    List<Local> outer = leading;
    leading = new ArrayList<>();
    for (Unit.Declared parameter : text.parameters()) {
      leading.add(new Local(parameter.name().text(), parameter.arity(), parameter.name().span()));
    }
    copy = head(original, leading);
    copies.put(original, copy);
    copy.define(copy(original.body()));
    copiesInOrder.add(copy);
    leading = outer;
    return copy;
  }

  /** A definition met again while under test counts as affected; a needless copy does no harm. */
  private boolean isAffected(Definition definition) {
    Boolean known = substitutes.isEmpty() ? Boolean.FALSE : affected.putIfAbsent(definition, true);
    if (known != null) {
      return known;
    }
    boolean result = isAffected(definition.body());
    affected.put(definition, result);
    return result;
  }

  private boolean isAffected(Expr expr) {
    if ((expr instanceof Expr.VariableRef ref && substitutes.containsKey(ref.variable().name()))
        || (expr instanceof Expr.ConstantRef use && substitutes.containsKey(use.constant().name()))
        || (expr instanceof Expr.Apply apply && needsMark(apply))
        || (expr instanceof Expr.Call call && isAffected(call.definition()))) {
      return true;
    }
    for (Expr child : expr.children()) {
      if (isAffected(child)) {
        return true;
      }
    }
    return false;
  }
}
