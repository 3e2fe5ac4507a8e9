package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles names and calls. A call is expanded in place unless it is recursive. */
final class CallCompiler {
  /** Recursion that assigns or primes its arguments is expanded too, up to this depth. */
  private static final int DEEPEST_EXPANSION = 2000;

  /** An expression, and where it is to be compiled. */
  record Placed(Expr expr, Context context) {}

  /** A body with its arguments bound; the lazy cells must be emptied before each evaluation. */
  record Expansion(Expr body, Context context, List<Cell> lazy) {}

  private final Compiler compiler;

  /** The definitions that capture no local. Each is compiled once for each of the two views. */
  private final Map<Definition, Scope.Macro> globals = new HashMap<>();

  private final Context unprimed = Context.empty(false);
  private final Context primed = Context.empty(true);

  /** Their calls with constant arguments: the definition, the view, then the values. */
  private final Map<List<Object>, Node> shared = new HashMap<>();

  private final Map<Definition, Boolean> needsNames = new HashMap<>();

  CallCompiler(Compiler compiler) {
    this.compiler = compiler;
  }

  private Dependencies dependencies() {
    return compiler.frame.evaluator.dependencies;
  }

  boolean isOverridden(Definition definition) {
    return compiler.frame.evaluator.overrides.containsKey(definition);
  }

  private Scope.Macro macro(Definition definition, Context context) {
    if (context.scope().find(definition) instanceof Scope.Macro local) {
      return local;
    }
    Scope.Macro macro = globals.get(definition);
    if (macro == null) {
      macro = new Scope.Macro(definition.parameters(), definition.body(), Scope.EMPTY);
      if (definition.parameters().containsAll(dependencies().of(definition.body()).locals())) {
        globals.put(definition, macro);
      } else {
        // Its LET is outside of what is being compiled; the locals that it captures are bound.
        macro.scope = context.scope().with(definition, macro);
      }
    }
    return macro;
  }

  /** Where the body of a macro is compiled when that is done once for many uses. */
  private Context home(Scope.Macro macro, Context use) {
    if (macro.scope == Scope.EMPTY) {
      return use.view().primed ? primed : unprimed;
    }
    return use.in(macro.scope);
  }

  Node local(Expr.LocalRef e, Context context) {
    Scope.Binding binding = requireNonNull(context.scope().find(e.local()), e.local().name());
    return binding instanceof Scope.Macro macro
        ? use(macro, e.arguments(), context)
        : (Node) binding;
  }

  private Node use(Scope.Macro macro, List<Expr> arguments, Context context) {
    if (macro.shared != null && (macro.view == null || macro.view == context.view())) {
      return compiler.fold(macro.shared, context);
    }
    return compile(expand(macro, arguments, context, false));
  }

  Node compile(Expansion expansion) {
    Node body = compiler.value(expansion.body(), expansion.context());
    return expansion.lazy().isEmpty() || body instanceof Leaves.Literal
        ? body
        : new Calls.Enter(expansion.lazy().toArray(new Cell[0]), body);
  }

  Node call(Expr.Call e, Context context) {
    Definition definition = e.definition();
    OperatorOverride override = compiler.frame.evaluator.overrides.get(definition);
    if (override != null) {
      return new Calls.Overridden(override, compiler.values(e.arguments(), context), e.span());
    }
    Scope.Macro macro = macro(definition, context);
    if (definition.recursive()) {
      return recursive(e, macro, context);
    }
    Node node = macro.scope == Scope.EMPTY ? sharedCall(e, macro, context) : null;
    return node != null ? compiler.fold(node, context) : use(macro, e.arguments(), context);
  }

  /** One node, and so one cache, for all calls with the same constant arguments. */
  private @Nullable Node sharedCall(Expr.Call e, Scope.Macro macro, Context context) {
    List<Object> key = new ArrayList<>(List.of(e.definition(), context.view().primed));
    Context home = home(macro, context);
    for (int i = 0; i < e.arguments().size(); i++) {
      Expr argument = e.arguments().get(i);
      if (argument instanceof Expr.Lambda
          || !compiler.reads(argument, context).constant()
          || !(compiler.value(argument, context) instanceof Leaves.Literal literal)
          || !literal.value.isPlain()) {
        return null;
      }
      key.add(literal.value);
      home = home.bind(macro.parameters.get(i), literal);
    }
    Node node = shared.get(key);
    if (node == null) {
      Definition whole = e.arguments().isEmpty() ? e.definition() : null;

      node =
          compiler.reads(macro.body, home).constant()
              ? new Leaves.Once(compiler.direct(macro.body, home.withinConstant()), whole)
              : compiler.value(macro.body, home);
      shared.put(key, node);
    }
    return node;
  }

  private Node recursive(Expr.Call e, Scope.Macro macro, Context context) {
    if (e.arguments().isEmpty()
        && macro.body instanceof Expr.Binder rule
        && rule.binding() == Expr.Binding.FUNCTION) {
      return compiler.binders.function(rule, home(macro, context), true);
    }
    if (!needsNames(e.definition())) {
      Procedure procedure = procedure(macro, macro.parameters, macro.body, context);
      return new Procedure.Call(procedure, compiler.values(e.arguments(), context), e.span());
    }
    return new Code(e.span()) {
      @Override
      Node compile() {
        return CallCompiler.this.compile(expand(e, context, false));
      }
    };
  }

  /** Whether its arguments could mean something other than their values at the call. */
  private boolean needsNames(Definition definition) {
    Boolean known = needsNames.get(definition);
    if (known == null) {
      List<Local> underPrime = dependencies().of(definition.body()).primedLocals();
      known =
          !Collections.disjoint(underPrime, definition.parameters())
              || reachesEnabled(definition.body(), new HashSet<>());
      for (Local parameter : definition.parameters()) {
        known |= parameter.arity() > 0;
      }
      needsNames.put(definition, known);
    }
    return known;
  }

  private static boolean reachesEnabled(Expr expr, Set<Definition> seen) {
    if (Compiler.operandsOf(expr, Builtin.ENABLED) != null
        || (expr instanceof Expr.Call call
            && seen.add(call.definition())
            && reachesEnabled(call.definition().body(), seen))) {
      return true;
    }
    for (Expr child : expr.children()) {
      if (reachesEnabled(child, seen)) {
        return true;
      }
    }
    return false;
  }

  private Procedure procedure(Scope.Macro macro, List<Local> locals, Expr body, Context use) {
    Context home = home(macro, use);
    Procedure procedure = macro.procedures.get(home.view());
    if (procedure == null) {
      procedure = new Procedure(compiler, locals, body, home, false);
      macro.procedures.put(home.view(), procedure);
    }
    return procedure;
  }

  /** {@code f[x]}: by the rule of {@code f} if it has one and is not a constant at hand. */
  Node application(Expr.Apply e, Context context) {
    Expr function = e.arguments().get(0);
    Placed seen = new Placed(function, context);
    Scope.Macro macro = null;
    boolean cyclic = false;
    for (Scope.Macro next; !cyclic && (next = alias(seen.expr(), seen.context())) != null; ) {
      cyclic = seen.expr() instanceof Expr.Call call && call.definition().recursive();
      macro = next;
      seen = new Placed(next.body, context.in(next.scope));
    }
    if (macro == null
        || !(seen.expr() instanceof Expr.Binder rule && rule.binding() == Expr.Binding.FUNCTION)
        || (compiler.reads(function, context).constant()
            && compiler.value(function, context) instanceof Leaves.Literal literal
            && literal.value.isPlain())) {
      return compiler.strict(e, context);
    }
    List<Local> key = List.of(rule.bound().local());
    Procedure.Knot knot =
        cyclic && yieldsFunction(rule.body())
            ? new Procedure.Knot(
                macro.building,
                new Procedure(compiler, key, rule.body(), home(macro, context), true))
            : null;
    return new Procedure.Application(
        procedure(macro, key, rule.body(), context),
        knot,
        compiler.value(rule.bound().set(), seen.context()),
        compiler.value(e.arguments().get(1), context),
        e.span());
  }

  private static boolean yieldsFunction(Expr expr) {
    List<Expr> branches = Compiler.operandsOf(expr, Builtin.IF);
    if (branches != null) {
      return yieldsFunction(branches.get(1)) || yieldsFunction(branches.get(2));
    }
    return expr instanceof Expr.Let let
        ? yieldsFunction(let.body())
        : expr instanceof Expr.Binder binder && binder.binding() == Expr.Binding.FUNCTION;
  }

  /** What a name without arguments stands for, if that is an expression. */
  private Scope.@Nullable Macro alias(Expr expr, Context context) {
    if (expr instanceof Expr.LocalRef ref && ref.arguments().isEmpty()) {
      return context.scope().find(ref.local()) instanceof Scope.Macro macro ? macro : null;
    }
    if (expr instanceof Expr.Call call
        && call.arguments().isEmpty()
        && !isOverridden(call.definition())) {
      return macro(call.definition(), context);
    }
    return null;
  }

  /** Sees through names and calls, for a look at the form of an expression. */
  Placed resolve(Expr expr, Context context) {
    boolean cyclic = expr instanceof Expr.Call call && call.definition().recursive();
    Expansion inner = cyclic ? null : expand(expr, context, null);
    return inner == null ? new Placed(expr, context) : resolve(inner.body(), inner.context());
  }

  /**
   * The body of a name, call or {@code LET}; null for any other expression.
   *
   * @param assigning whether the next state changes during its evaluation; null to cache nothing
   */
  @Nullable Expansion expand(Expr expr, Context context, @Nullable Boolean assigning) {
    if (expr instanceof Expr.Let let) {
      return let(let, context, assigning);
    }
    if (expr instanceof Expr.LocalRef ref
        && context.scope().find(ref.local()) instanceof Scope.Macro macro) {
      return expand(macro, ref.arguments(), context, assigning);
    }
    if (expr instanceof Expr.Call call && !isOverridden(call.definition())) {
      return expand(call, context, assigning);
    }
    return null;
  }

  private Expansion expand(Expr.Call call, Context context, @Nullable Boolean assigning) {
    if (context.depth() > DEEPEST_EXPANSION) {
      throw new UnsupportedException(
          call.span(),
          "the recursion is too deep: within an action the limit is " + DEEPEST_EXPANSION);
    }
    Context inner = call.definition().recursive() ? context.deeper() : context;
    return expand(macro(call.definition(), context), call.arguments(), inner, assigning);
  }

  private Expansion expand(
      Scope.Macro macro, List<Expr> arguments, Context context, @Nullable Boolean assigning) {
    Scope scope = macro.scope;
    List<Cell> lazy = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = arguments.get(i);
      Scope.Binding binding;
      if (argument instanceof Expr.Lambda lambda) {
        binding = new Scope.Macro(lambda.parameters(), lambda.body(), context.scope());
      } else if (argument instanceof Expr.LocalRef ref && ref.arguments().isEmpty()) {
        binding = requireNonNull(context.scope().find(ref.local()));
      } else {
        Scope.Macro byName = new Scope.Macro(List.of(), argument, context.scope());
        share(byName, context, assigning, lazy);
        binding = byName;
      }
      scope = scope.with(macro.parameters.get(i), binding);
    }
    return new Expansion(macro.body, context.in(scope), lazy);
  }

  Expansion let(Expr.Let let, Context context, @Nullable Boolean assigning) {
    Scope scope = context.scope();
    List<Scope.Macro> macros = new ArrayList<>();
    for (Definition definition : let.definitions()) {
      macros.add(new Scope.Macro(definition.parameters(), definition.body(), scope));
      scope = scope.with(definition, macros.get(macros.size() - 1));
    }
    List<Cell> lazy = new ArrayList<>();
    for (int i = 0; i < macros.size(); i++) {
      Scope.Macro macro = macros.get(i);
      macro.scope = scope;
      if (macro.parameters.isEmpty() && !let.definitions().get(i).recursive()) {
        share(macro, context.in(scope), assigning, lazy);
      }
    }
    return new Expansion(let.body(), context.in(scope), lazy);
  }

  /** Lets the uses of an argument or definition share one evaluation, where that is safe. */
  private void share(
      Scope.Macro macro, Context context, @Nullable Boolean assigning, List<Cell> lazy) {
    if (assigning == null) {
      return;
    }
    Reads reads = macro.reads(dependencies());
    if (reads.constant()) {
      macro.shared = new Leaves.Once(compiler.later(macro.body, context.withinConstant()), null);
      return;
    }
    boolean varies =
        assigning && !(context.view().primed ? reads.primed() : reads).next().isEmpty();
    if (!varies && (compiler.weight(macro.body) > 1 || reads.impure())) {
      Cell cell =
          context.own(
              new Cell.Lazy(
                  compiler.later(macro.body, context), reads.stateless() || reads.impure()));
      lazy.add(cell);
      macro.shared = cell;
      macro.view = context.view();
    }
  }
}
