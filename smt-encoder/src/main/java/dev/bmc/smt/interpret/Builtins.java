package dev.bmc.smt.interpret;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.DerivedSet;
import dev.bmc.smt.value.FunctionSet;
import dev.bmc.smt.value.LazySet;
import dev.bmc.smt.value.Powerset;
import dev.bmc.smt.value.Range;
import dev.bmc.smt.value.Sym;
import java.util.List;

/** The symbolic meaning of each built-in operator. */
final class Builtins {
  private final Interpreter interpreter;
  private final Algebra a;
  private final Generator generator;

  Builtins(Interpreter interpreter, Generator generator) {
    this.interpreter = interpreter;
    this.a = interpreter.a;
    this.generator = generator;
  }

  Sym evaluate(Expr.Apply e, Scope scope) {
    List<Expr> x = e.arguments();
    return switch (e.operator()) {
      case NOT -> a.bool(not(interpreter.truth(x.get(0), scope.negated())));
      case AND -> a.bool(conjunction(x, scope, 0));
      case OR -> a.bool(not(conjunction(x, scope, 1)));
      case IMPLIES -> {
        int premise = interpreter.truth(x.get(0), scope.negated());
        yield a.bool(a.circuit.implies(premise, truthUnder(premise, x.get(1), scope)));
      }
      case IF -> conditional(x, scope);
      case PRIME -> interpreter.evaluate(x.get(0), scope.at(scope.frame().primed()));
      case UNCHANGED -> a.bool(interpreter.actions.unchanged(x.get(0), scope));
      case ACTION_OR_STUTTER -> {
        // As in the evaluator, the action is not evaluated on a stuttering step.
        int stutters = interpreter.actions.unchanged(x.get(1), scope);
        yield a.bool(
            a.circuit.or(
                stutters,
                a.path.under(not(stutters), FALSE, () -> interpreter.truth(x.get(0), scope))));
      }
      case ACTION_AND_CHANGE -> {
        int step = interpreter.truth(x.get(0), scope);
        yield a.bool(
            a.circuit.and(
                step,
                not(
                    a.path.under(
                        step, FALSE, () -> interpreter.actions.unchanged(x.get(1), scope)))));
      }
      case ENABLED ->
          a.bool(interpreter.actions.possible(x.get(0), scope.at(scope.frame().unassigned())));
      case COMPOSE -> a.bool(interpreter.actions.possible(e, scope));
      case ASSERT -> {
        a.path.require(interpreter.truth(x.get(0), scope.neutral()));
        yield a.bool(TRUE);
      }
      case SELECT_SEQ ->
          a.sequences.select(
              operand(x.get(0), scope),
              element -> a.truth(interpreter.invoke(x.get(1), scope, element)));
      case FOLD_SET ->
          a.order.fold(
              (sum, member) -> interpreter.invoke(x.get(0), scope, sum, member),
              operand(x.get(1), scope),
              operand(x.get(2), scope));
      case FOLD_SEQ ->
          a.sequences.fold(
              (sum, element) -> interpreter.invoke(x.get(0), scope, sum, element),
              operand(x.get(1), scope),
              operand(x.get(2), scope));
      case ALWAYS, EVENTUALLY, LEADS_TO, WEAK_FAIRNESS, STRONG_FAIRNESS ->
          throw new UnsupportedException(e.span(), "a temporal formula has no value in a state");
      default -> strict(e, interpreter.evaluateAll(x, scope), scope);
    };
  }

  private Sym operand(Expr expr, Scope scope) {
    return interpreter.evaluate(expr, scope.neutral());
  }

  private int truthUnder(int condition, Expr expr, Scope scope) {
    return condition == TRUE
        ? interpreter.truth(expr, scope)
        : a.path.under(condition, FALSE, () -> interpreter.truth(expr, scope));
  }

  /** With {@code negate} 1, the conjunction of the negated operands. */
  private int conjunction(List<Expr> operands, Scope scope, int negate) {
    int all = TRUE;
    for (int i = 0; i < operands.size() && all != FALSE; i++) {
      all = a.circuit.and(all, truthUnder(all, operands.get(i), scope) ^ negate);
    }
    return all;
  }

  private Sym conditional(List<Expr> x, Scope scope) {
    int condition = interpreter.truth(x.get(0), scope.neutral());
    if (condition == TRUE || condition == FALSE) {
      return interpreter.evaluate(x.get(condition == TRUE ? 1 : 2), scope);
    }
    return a.merger.ite(
        condition, arm(condition, x.get(1), scope), arm(not(condition), x.get(2), scope));
  }

  private Sym arm(int condition, Expr expr, Scope scope) {
    return a.path.under(
        condition,
        () ->
            a.narrowing.narrowScalar(
                a.expansion.stored(interpreter.evaluate(expr, scope)), condition));
  }

  private Sym strict(Expr.Apply e, Sym[] x, Scope scope) {
    Builtin operator = e.operator();
    return switch (operator) {
      case EQUIVALENT -> a.bool(a.circuit.iff(a.truth(x[0]), a.truth(x[1])));
      case NO_CASE_ARM -> a.path.undefined();
      case EQUAL -> a.bool(a.equality.equal(x[0], x[1]));
      case IN -> a.bool(a.sets.contains(x[1], a.expansion.stored(x[0])));
      case SUBSET_EQ -> a.bool(a.sets.subset(x[0], x[1]));
      case UNION -> a.sets.union(x[0], x[1]);
      case INTERSECTION -> a.sets.intersection(x[0], x[1]);
      case DIFFERENCE -> a.sets.difference(x[0], x[1]);
      case POWERSET -> new Powerset(a, x[0]);
      case BIG_UNION -> a.sets.flatMap(x[0], member -> member);
      case SET_OF -> a.sets.of(x);
      case CARDINALITY -> a.sets.cardinality(x[0]);
      case IS_FINITE_SET -> a.bool(a.sets.finite(x[0]));
      case TUPLE -> a.sequences.of(x);
      case PRODUCT -> FunctionSet.product(a, positions(x.length), x);
      case FUNCTION_SET -> FunctionSet.of(a, x[0], x[1]);
      case AT -> a.functions.at(x[0], a.expansion.stored(x[1]));
      case DOMAIN -> a.functions.domain(x[0]);
      case MAPS_TO -> a.functions.of(new Sym[] {x[0]}, new Sym[] {x[1]});
      case MERGE -> a.functions.override(x[0], x[1]);
      case STRINGS -> DerivedSet.strings(a);
      case ANY -> DerivedSet.everything();
      case SEQ -> DerivedSet.sequences(a, x[0]);
      case NAT -> new Range(a, a.constants.integer(0), null);
      case INT -> new Range(a, null, null);
      case RANGE -> new Range(a, x[0], x[1]);
      case PLUS, MINUS, TIMES, POWER, DIVIDE, MODULO -> a.integers.apply(operator, x[0], x[1]);
      case NEGATE -> a.integers.apply(Builtin.MINUS, a.constants.integer(0), x[0]);
      case LESS -> a.bool(a.integers.less(x[0], x[1]));
      case LESS_EQ -> a.bool(a.integers.lessEq(x[0], x[1]));
      case GREATER -> a.bool(a.integers.less(x[1], x[0]));
      case GREATER_EQ -> a.bool(a.integers.lessEq(x[1], x[0]));
      case LEN, HEAD, TAIL, APPEND, CONCAT, SUB_SEQ -> a.sequences.apply(operator, x);
      case PRINT -> x[1];
      case GEN -> witnessed(e, new LazySet.Pick(generator.generate(e, x[0]), TRUE));
      case GUESS, RANDOM_ELEMENT -> {
        LazySet.Pick pick = a.sets.certainPick(x[0]);
        a.path.require(pick.valid());
        yield witnessed(e, pick);
      }
      case TLC_GET, TLC_SET -> {
        if (operator == Builtin.TLC_GET && x[0].equals(a.constants.string("level"))) {
          yield scope.frame().level;
        }
        throw new UnsupportedException(
            e.span(), "TLC's registers and statistics exist only in explicit search");
      }
      case JSON_DESERIALIZE, ND_JSON_DESERIALIZE -> {
        Sym content = a.constants.read(e, x[0]);
        yield content == null ? a.path.undefined() : content;
      }
      default -> a.expansion.lift(operator, x);
    };
  }

  private Sym witnessed(Expr site, LazySet.Pick pick) {
    interpreter.witness(site, pick.value(), pick.valid());
    return pick.value();
  }

  private Sym[] positions(int count) {
    Sym[] keys = new Sym[count];
    for (int i = 0; i < count; i++) {
      keys[i] = a.constants.integer(i + 1);
    }
    return keys;
  }
}
