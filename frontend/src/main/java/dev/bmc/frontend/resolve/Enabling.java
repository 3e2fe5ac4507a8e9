package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * {@code ENABLED} binds the primed variables of its own module, so an instance must not substitute
 * for them. This rewrites such an action into a formula without them: from the left, {@code x' = e}
 * and {@code x' \in S} become quantifiers over what follows.
 */
final class Enabling {
  private static final int MAX_CONJUNCTS = 20_000;

  private final NextValues.Variables variables;
  private final Set<Local> quantified = new HashSet<>();
  private int conjuncts;

  private Enabling(NextValues.Variables variables) {
    this.variables = variables;
  }

  static boolean bindsPrimes(Builtin operator) {
    return operator == Builtin.ENABLED
        || operator == Builtin.WEAK_FAIRNESS
        || operator == Builtin.STRONG_FAIRNESS;
  }

  /** An instance adds what stands for each of its variables to the operands. */
  static boolean isMarked(Expr.Apply e) {
    return bindsPrimes(e.operator()) && e.arguments().size() > arity(e);
  }

  private static int arity(Expr.Apply e) {
    return e.operator() == Builtin.ENABLED ? 1 : 2;
  }

  /** The meaning of a marked formula, in unmarked operators. */
  static Expr rewrite(Expr.Apply marked) {
    Span span = marked.span();
    List<Expr> operands = marked.arguments().subList(0, arity(marked));
    List<Expr> standIns = marked.arguments().subList(arity(marked), marked.arguments().size());
    Enabling enabling = new Enabling(new NextValues.Variables(standIns));
    if (marked.operator() == Builtin.ENABLED) {
      return apply(Builtin.ENABLED, span, enabling.solve(operands, Map.of(), span));
    }
    Expr step = new Expr.Apply(Builtin.ACTION_AND_CHANGE, List.copyOf(operands), span);
    Expr enabled = apply(Builtin.ENABLED, span, enabling.solve(List.of(step), Map.of(), span));
    Expr disabled = apply(Builtin.NOT, span, enabled);
    Expr excused =
        marked.operator() == Builtin.WEAK_FAIRNESS
            ? often(disabled)
            : apply(Builtin.EVENTUALLY, span, apply(Builtin.ALWAYS, span, disabled));
    return apply(Builtin.OR, span, excused, often(step));
  }

  private static Expr often(Expr e) {
    return apply(Builtin.ALWAYS, e.span(), apply(Builtin.EVENTUALLY, e.span(), e));
  }

  /** Whether next values exist, beside those that are known, that satisfy all the conjuncts. */
  private Expr solve(List<Expr> all, Map<Object, Local> known, Span whole) {
    if (all.isEmpty()) {
      return new Expr.BoolLiteral(true, whole);
    } else if (++conjuncts > MAX_CONJUNCTS) {
      return NextValues.refusal("the action has too many branches", whole);
    }
    Expr first = all.get(0);
    List<Expr> rest = all.subList(1, all.size());
    Span span = first.span();
    if (first instanceof Expr.LocalRef ref && !quantified.contains(ref.local())) {
      return NextValues.refusal("the action is a parameter", span);
    } else if (first instanceof Expr.Call call
        && variables.isInlinable(call)
        && variables.hasPrime(call)) {
      return solve(before(rest, Inliner.inline(call)), known, span);
    } else if (first instanceof Expr.Let && variables.hasPrime(first)) {
      return solveLet((Expr.Let) Inliner.fresh(first), rest, known);
    } else if (first instanceof Expr.Binder binder
        && binder.binding() == Expr.Binding.EXISTS
        && variables.hasPrime(first)) {
      Expr.Binder fresh = (Expr.Binder) Inliner.fresh(binder);
      return exists(
          fresh.bound().local(),
          value(fresh.bound().set(), known),
          before(rest, fresh.body()),
          known);
    } else if (first instanceof Expr.Apply apply
        && (apply.operator() == Builtin.AND || variables.hasPrime(first))) {
      return solveBuiltin(apply, rest, known);
    }
    return guard(first, rest, known);
  }

  /** A definition with primes is put in the place of its calls. */
  private Expr solveLet(Expr.Let let, List<Expr> rest, Map<Object, Local> known) {
    List<Definition> kept = new ArrayList<>();
    for (Definition definition : let.definitions()) {
      if (!variables.hasPrime(definition.body())) {
        kept.add(definition);
      }
    }
    Expr body = solve(before(rest, let.body()), known, let.span());
    return kept.isEmpty() ? body : new Expr.Let(List.copyOf(kept), body, let.span());
  }

  private Expr solveBuiltin(Expr.Apply e, List<Expr> rest, Map<Object, Local> known) {
    List<Expr> operands = e.arguments();
    Span span = e.span();
    return switch (e.operator()) {
      case AND -> solve(before(rest, operands.toArray(new Expr[0])), known, span);
      case OR -> {
        List<Expr> branches = new ArrayList<>();
        for (Expr operand : operands) {
          branches.add(solve(before(rest, operand), known, span));
        }
        yield new Expr.Apply(Builtin.OR, List.copyOf(branches), span);
      }
      case IF, IMPLIES ->
          apply(
              Builtin.IF,
              span,
              value(operands.get(0), known),
              solve(before(rest, operands.get(1)), known, span),
              solve(operands.size() == 3 ? before(rest, operands.get(2)) : rest, known, span));
      case ACTION_OR_STUTTER -> {
        Expr stutter = apply(Builtin.UNCHANGED, span, operands.get(1));
        yield solve(before(rest, apply(Builtin.OR, span, operands.get(0), stutter)), known, span);
      }
      case ACTION_AND_CHANGE -> {
        List<Expr> all = before(rest, operands.get(0));
        all.add(apply(Builtin.NOT, span, apply(Builtin.UNCHANGED, span, operands.get(1))));
        yield solve(all, known, span);
      }
      case UNCHANGED -> {
        List<Expr> all = new ArrayList<>();
        for (Expr part : parts(operands.get(0))) {
          all.add(apply(Builtin.EQUAL, span, apply(Builtin.PRIME, span, part), part));
        }
        all.addAll(rest);
        yield solve(all, known, span);
      }
      case EQUAL, IN -> solveAssignment(e, rest, known);
      default ->
          rest.isEmpty() && changesFreeVariable(e, known)
              ? new Expr.BoolLiteral(true, span)
              : guard(e, rest, known);
    };
  }

  private Expr solveAssignment(Expr.Apply e, List<Expr> rest, Map<Object, Local> known) {
    Object variable =
        unfolded(e.arguments().get(0)) instanceof Expr.Apply left
                && left.operator() == Builtin.PRIME
            ? variables.key(unfolded(left.arguments().get(0)))
            : null;
    if (variable == null || known.containsKey(variable)) {
      return guard(e, rest, known);
    }
    Expr right = value(e.arguments().get(1), known);
    Local next = new Local(e.arguments().get(0).span().text(), 0, e.span());
    Map<Object, Local> more = new HashMap<>(known);
    more.put(variable, next);
    Expr set = e.operator() == Builtin.IN ? right : apply(Builtin.SET_OF, e.span(), right);
    return exists(next, set, rest, more);
  }

  /** A variable that nothing has assigned can take a new value. */
  private boolean changesFreeVariable(Expr.Apply e, Map<Object, Local> known) {
    if (e.operator() == Builtin.NOT
        && e.arguments().get(0) instanceof Expr.Apply same
        && same.operator() == Builtin.UNCHANGED) {
      for (Expr part : parts(same.arguments().get(0))) {
        Object variable = variables.key(part);
        if (variable != null && !known.containsKey(variable)) {
          return true;
        }
      }
    }
    return false;
  }

  private Expr exists(Local local, Expr set, List<Expr> body, Map<Object, Local> known) {
    quantified.add(local);
    Span span = local.span();
    return new Expr.Binder(
        Expr.Binding.EXISTS, new Expr.Bound(local, set), solve(body, known, span), span);
  }

  private Expr guard(Expr e, List<Expr> rest, Map<Object, Local> known) {
    return apply(Builtin.AND, e.span(), value(e, known), solve(rest, known, e.span()));
  }

  private Expr value(Expr e, Map<Object, Local> known) {
    return new NextValues(variables, known).copy(e);
  }

  /** The members of nested tuples. */
  private List<Expr> parts(Expr e) {
    Expr whole = unfolded(e);
    if (!(whole instanceof Expr.Apply tuple) || tuple.operator() != Builtin.TUPLE) {
      return List.of(whole);
    }
    List<Expr> parts = new ArrayList<>();
    for (Expr member : tuple.arguments()) {
      parts.addAll(parts(member));
    }
    return parts;
  }

  private Expr unfolded(Expr e) {
    return e instanceof Expr.Call call && variables.isInlinable(call)
        ? unfolded(Inliner.inline(call))
        : e;
  }

  private static List<Expr> before(List<Expr> rest, Expr... first) {
    List<Expr> all = new ArrayList<>(List.of(first));
    all.addAll(rest);
    return all;
  }

  static Expr apply(Builtin operator, Span span, Expr... operands) {
    return new Expr.Apply(operator, List.of(operands), span);
  }
}
