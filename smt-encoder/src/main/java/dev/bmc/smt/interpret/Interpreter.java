package dev.bmc.smt.interpret;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Nodes;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.FunctionSet;
import dev.bmc.smt.value.Sym;
import dev.bmc.types.Typing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions over symbolic values. What is undefined is reported to the path. */
public final class Interpreter implements Expr.Visitor<Scope, Sym> {
  /** A value chosen where the evaluator cannot try them all, and when that choice is made. */
  public record Witness(Expr site, Sym value, int when) {}

  final Algebra a;
  final Reads reads = new Reads();
  final Calls calls;
  final Binders binders;
  final Actions actions;
  private final Builtins builtins;
  private final List<Witness> witnesses = new ArrayList<>();
  private int visits;

  public Interpreter(Algebra algebra, Typing typing, List<String> words) {
    a = algebra;
    calls = new Calls(this, algebra.path, reads);
    binders = new Binders(this);
    actions = new Actions(this);
    builtins = new Builtins(this, new Generator(algebra, typing, words));
  }

  /** The literal of a formula without free locals. */
  public int holds(Expr formula, Frame frame, Wanted wanted) {
    return truth(formula, new Scope(Env.EMPTY, frame, wanted));
  }

  /** The literal of an operator's body for one argument. */
  public int holds(Expr body, Local parameter, Sym argument, Frame frame, Wanted wanted) {
    return truth(body, new Scope(Env.EMPTY.with(parameter, argument), frame, wanted));
  }

  /** The ways to satisfy an initial predicate or an action, along a route. */
  public List<Branch> solve(Expr formula, Frame frame, Route route) {
    return actions.solveAlong(formula, new Scope(Env.EMPTY, frame, Wanted.TRUE), route, false);
  }

  /** The names of the definitions that have folded to false wherever they were met as actions. */
  public List<String> idleActions() {
    return actions.fruitful.entrySet().stream()
        .filter(entry -> !entry.getValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The choices made so far; the caller removes those that it has dealt with. */
  public List<Witness> witnesses() {
    return witnesses;
  }

  void witness(Expr site, Sym value, int valid) {
    witnesses.add(new Witness(site, value, a.circuit.and(a.path.condition(), valid)));
  }

  Sym evaluate(Expr expr, Scope scope) {
    if ((++visits & 4095) == 0) {
      Nodes.pollCancellation();
    }
    try {
      return expr.accept(this, scope);
    } catch (UnsupportedException e) {
      throw located(e, expr);
    }
  }

  static UnsupportedException located(UnsupportedException e, Expr expr) {
    return e.diagnostic().span() != null
        ? e
        : new UnsupportedException(expr.span(), e.diagnostic().message());
  }

  int truth(Expr expr, Scope scope) {
    return a.truth(evaluate(expr, scope));
  }

  Sym[] evaluateAll(List<Expr> exprs, Scope scope) {
    Scope neutral = scope.neutral();
    Sym[] values = new Sym[exprs.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = evaluate(exprs.get(i), neutral);
    }
    return values;
  }

  /** Applies an operator argument of a built-in operator. */
  Sym invoke(Expr operator, Scope scope, Sym... arguments) {
    Expr.Lambda lambda = (Expr.Lambda) operator;
    Scope inner = scope.neutral();
    for (int i = 0; i < arguments.length; i++) {
      inner = inner.with(lambda.parameters().get(i), arguments[i]);
    }
    return evaluate(lambda.body(), inner);
  }

  @Nullable Sym literal(Expr expr) {
    if (expr instanceof Expr.StringLiteral string) {
      return a.constants.string(string.value());
    }
    return expr instanceof Expr.IntLiteral integer ? a.constants.integer(integer.value()) : null;
  }

  boolean isFunction(Expr expr) {
    return expr instanceof Expr.Binder binder && binder.binding() == Expr.Binding.FUNCTION;
  }

  @Override
  public Sym visit(Expr.BoolLiteral e, Scope scope) {
    return a.constants.bool(e.value());
  }

  @Override
  public Sym visit(Expr.IntLiteral e, Scope scope) {
    return requireNonNull(literal(e));
  }

  @Override
  public Sym visit(Expr.StringLiteral e, Scope scope) {
    return requireNonNull(literal(e));
  }

  @Override
  public Sym visit(Expr.ModelValueLiteral e, Scope scope) {
    return a.constants.modelValue(e.name());
  }

  @Override
  public Sym visit(Expr.VariableRef e, Scope scope) {
    Sym value = scope.frame().current[e.variable().index()];
    return value == null ? a.path.undefined() : value;
  }

  @Override
  public Sym visit(Expr.ConstantRef e, Scope scope) {
    throw new IllegalStateException("a model has no constant without a value");
  }

  @Override
  public Sym visit(Expr.LocalRef e, Scope scope) {
    return calls.evaluate(e, scope);
  }

  @Override
  public Sym visit(Expr.Call e, Scope scope) {
    return calls.evaluate(e, scope);
  }

  @Override
  public Sym visit(Expr.Let e, Scope scope) {
    return calls.evaluate(e, scope);
  }

  @Override
  public Sym visit(Expr.Apply e, Scope scope) {
    return builtins.evaluate(e, scope);
  }

  @Override
  public Sym visit(Expr.Lambda e, Scope scope) {
    throw new IllegalStateException("an operator is no value");
  }

  @Override
  public Sym visit(Expr.Binder e, Scope scope) {
    return calls.remembering(e, scope, () -> binders.evaluate(e, scope));
  }

  @Override
  public Sym visit(Expr.SetMap e, Scope scope) {
    return calls.remembering(e, scope, () -> binders.map(e, scope.neutral()));
  }

  @Override
  public Sym visit(Expr.Except e, Scope scope) {
    Scope neutral = scope.neutral();
    return a.functions.except(
        evaluate(e.function(), neutral),
        a.expansion.stored(evaluate(e.key(), neutral)),
        old -> evaluate(e.value(), neutral.with(e.old(), old)));
  }

  @Override
  public Sym visit(Expr.RecordOf e, Scope scope) {
    return a.functions.of(fields(e.fields()), evaluateAll(e.values(), scope));
  }

  @Override
  public Sym visit(Expr.RecordSet e, Scope scope) {
    return FunctionSet.product(a, fields(e.fields()), evaluateAll(e.sets(), scope));
  }

  private Sym[] fields(List<String> names) {
    Sym[] keys = new Sym[names.size()];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = a.constants.string(names.get(i));
    }
    return keys;
  }
}
