package dev.bmc.eval.temporal;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.ModelValue;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.StringValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Uses;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns temporal expressions into {@link Ltl}: through definitions, {@code LET}, {@code IF} and
 * quantifiers over constant sets, with fairness and leads-to spelled out. For one thread.
 */
public final class Expansion {
  private static final int MAX_CALL_DEPTH = 1_000;
  private static final int MAX_ATOMS = 100_000;

  private final Evaluator evaluator;
  private final Dependencies dependencies;
  private int callDepth;
  private int atoms;

  public Expansion(Evaluator evaluator) {
    this.evaluator = evaluator;
    this.dependencies = evaluator.dependencies();
  }

  /**
   * Expands an expression that has no free locals.
   *
   * @throws UnsupportedException if it has no such form
   */
  public Ltl of(Expr expr) {
    return expand(expr, Scope.EMPTY);
  }

  /** The conjunction. */
  public Ltl ofAll(List<Expr> conjuncts) {
    return junction(conjuncts, Scope.EMPTY, true);
  }

  /** Those of a model's temporal properties and fairness; none if it has no such property. */
  public Set<Atom> atomsOf(Model model) {
    Set<Atom> found = new LinkedHashSet<>();
    for (Formula property : model.properties().temporal()) {
      of(property.expr()).addAtomsTo(found);
    }
    if (model.behavior() != null && !model.properties().temporal().isEmpty()) {
      ofAll(model.behavior().fairness()).addAtomsTo(found);
    }
    return found;
  }

  private Ltl expand(Expr expr, Scope scope) {
    Uses uses = uses(expr, scope);
    if (!uses.temporal()) {
      return atom(expr, scope, uses);
    } else if (expr instanceof Expr.Apply apply) {
      return ofBuiltin(apply, scope);
    } else if (expr instanceof Expr.Binder binder
        && (binder.binding() == Expr.Binding.FORALL || binder.binding() == Expr.Binding.EXISTS)) {
      return ofQuantifier(binder, scope);
    } else if (expr instanceof Expr.Let let) {
      Scope inner = scope;
      for (Definition definition : let.definitions()) {
        inner = inner.define(definition);
      }
      return expand(let.body(), inner);
    } else if (expr instanceof Expr.Call call) {
      Definition callee = call.definition();
      Scope home = scope.definitions().contains(callee) ? scope : Scope.EMPTY;
      return ofCall(callee.body(), bind(home, callee.parameters(), call.arguments(), scope));
    } else if (expr instanceof Expr.LocalRef ref) {
      Expr meaning = scope.meaning(ref.local());
      return meaning instanceof Expr.Lambda lambda
          ? ofCall(lambda.body(), bind(Scope.EMPTY, lambda.parameters(), ref.arguments(), scope))
          : expand(meaning, Scope.EMPTY);
    }
    throw misplaced(expr);
  }

  private Scope bind(Scope home, List<Local> parameters, List<Expr> arguments, Scope caller) {
    Scope inner = home;
    for (int i = 0; i < parameters.size(); i++) {
      inner = inner.bind(parameters.get(i), caller.close(arguments.get(i), dependencies));
    }
    return inner;
  }

  private Ltl ofCall(Expr body, Scope scope) {
    if (++callDepth > MAX_CALL_DEPTH) {
      throw new UnsupportedException(
          body.span(), "a temporal formula nests more than " + MAX_CALL_DEPTH + " calls");
    }
    Ltl formula = expand(body, scope);
    callDepth--;
    return formula;
  }

  private Ltl ofBuiltin(Expr.Apply apply, Scope scope) {
    List<Expr> operands = apply.arguments();
    return switch (apply.operator()) {
      case NOT -> expand(operands.get(0), scope).negated();
      case AND, OR -> junction(operands, scope, apply.operator() == Builtin.AND);
      case IMPLIES -> implication(expand(operands.get(0), scope), operands.get(1), scope);
      case EQUIVALENT -> {
        Ltl left = expand(operands.get(0), scope);
        Ltl right = expand(operands.get(1), scope);
        yield Ltl.or(List.of(both(left, right), both(left.negated(), right.negated())));
      }
      case IF -> {
        Ltl condition = expand(operands.get(0), scope);
        yield both(
            implication(condition, operands.get(1), scope),
            implication(condition.negated(), operands.get(2), scope));
      }
      case ALWAYS -> Ltl.always(expand(operands.get(0), scope));
      case EVENTUALLY -> Ltl.eventually(expand(operands.get(0), scope));
      case LEADS_TO -> {
        Ltl cause = expand(operands.get(0), scope);
        Ltl effect = Ltl.eventually(expand(operands.get(1), scope));
        yield Ltl.always(Ltl.or(List.of(cause.negated(), effect)));
      }
      case WEAK_FAIRNESS, STRONG_FAIRNESS -> fairness(apply, scope);
      default -> throw misplaced(apply);
    };
  }

  private Ltl fairness(Expr.Apply apply, Scope scope) {
    Expr step = new Expr.Apply(Builtin.ACTION_AND_CHANGE, apply.arguments(), apply.span());
    Expr enabled = new Expr.Apply(Builtin.ENABLED, List.of(step), apply.span());
    Ltl disabled = atom(enabled, scope, uses(enabled, scope)).negated();
    Ltl excused =
        apply.operator() == Builtin.WEAK_FAIRNESS
            ? Ltl.always(Ltl.eventually(disabled))
            : Ltl.eventually(Ltl.always(disabled));
    Ltl taken = atom(step, scope, uses(step, scope));
    return Ltl.or(List.of(excused, Ltl.always(Ltl.eventually(taken))));
  }

  /** A constant that decides leaves the rest unexpanded, so that it can end a recursion. */
  private Ltl junction(List<Expr> operands, Scope scope, boolean all) {
    List<Ltl> parts = new ArrayList<>();
    for (Expr operand : operands) {
      Ltl part = expand(operand, scope);
      if (part.is(!all)) {
        return part;
      }
      parts.add(part);
    }
    return all ? Ltl.and(parts) : Ltl.or(parts);
  }

  private Ltl implication(Ltl premise, Expr conclusion, Scope scope) {
    return premise.is(false)
        ? Ltl.of(true)
        : Ltl.or(List.of(premise.negated(), expand(conclusion, scope)));
  }

  private static Ltl both(Ltl left, Ltl right) {
    return Ltl.and(List.of(left, right));
  }

  private Ltl ofQuantifier(Expr.Binder binder, Scope scope) {
    Expr range = binder.bound().set();
    if (!uses(range, scope).constant()
        || !(evaluator.evaluate(scope.close(range, dependencies)) instanceof SetValue set)) {
      throw new UnsupportedException(
          range.span(), "a quantifier over a temporal formula needs a constant set");
    }
    List<Ltl> parts = new ArrayList<>();
    for (Value member : set.expand()) {
      Expr meaning = literal(member, range.span());
      parts.add(expand(binder.body(), scope.bind(binder.bound().local(), meaning)));
    }
    return binder.binding() == Expr.Binding.FORALL ? Ltl.and(parts) : Ltl.or(parts);
  }

  private Ltl atom(Expr expr, Scope scope, Uses uses) {
    if (++atoms > MAX_ATOMS) {
      throw new UnsupportedException(
          expr.span(), "temporal formulas expand to more than " + MAX_ATOMS + " parts");
    }
    Expr closed = scope.close(expr, dependencies);
    if (uses.constant() && !isPartial(expr) && evaluator.evaluate(closed) instanceof BoolValue b) {
      return Ltl.of(b.value());
    }
    return new Ltl.Literal(new Atom(closed, !uses.primedVariables().isEmpty()), true);
  }

  /** The end of a {@code CASE} is an error only in a behavior that gets there. */
  private static boolean isPartial(Expr expr) {
    return expr instanceof Expr.Apply apply && apply.operator() == Builtin.NO_CASE_ARM;
  }

  private Uses uses(Expr expr, Scope scope) {
    return dependencies.of(scope.close(expr, dependencies));
  }

  private static UnsupportedException misplaced(Expr expr) {
    return new UnsupportedException(expr.span(), "a temporal formula cannot be checked here");
  }

  private static Expr literal(Value value, Span span) {
    if (value instanceof BoolValue bool) {
      return new Expr.BoolLiteral(bool.value(), span);
    } else if (value instanceof IntValue number) {
      return new Expr.IntLiteral(number.value(), span);
    } else if (value instanceof StringValue string) {
      return new Expr.StringLiteral(string.text(), span);
    } else if (value instanceof ModelValue name) {
      return new Expr.ModelValueLiteral(name.text(), span);
    } else if (value instanceof SetValue set) {
      return applied(Builtin.SET_OF, set.expand().members(), span);
    } else if (!(value instanceof FunctionValue function)) {
      throw new UnsupportedException(span, value.brief() + " cannot be written out");
    } else if (function.isSequence()) {
      return applied(Builtin.TUPLE, function.values(), span);
    } else if (function.isRecord()) {
      List<String> fields = new ArrayList<>();
      for (Value field : function.domain()) {
        fields.add(((StringValue) field).text());
      }
      return new Expr.RecordOf(fields, literals(function.values(), span), span);
    } else {
      Expr merged = entry(function, 0, span);
      for (int i = 1; i < function.size(); i++) {
        merged = new Expr.Apply(Builtin.MERGE, List.of(merged, entry(function, i, span)), span);
      }
      return merged;
    }
  }

  private static Expr entry(FunctionValue function, int index, Span span) {
    return applied(
        Builtin.MAPS_TO, List.of(function.domain().get(index), function.get(index)), span);
  }

  private static Expr applied(Builtin operator, List<Value> operands, Span span) {
    return new Expr.Apply(operator, literals(operands, span), span);
  }

  private static List<Expr> literals(List<Value> values, Span span) {
    List<Expr> literals = new ArrayList<>();
    for (Value value : values) {
      literals.add(literal(value, span));
    }
    return literals;
  }
}
