package dev.bmc.smt.interpret;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.Choice;
import dev.bmc.smt.value.LazySet;
import dev.bmc.smt.value.Range;
import dev.bmc.smt.value.Rule;
import dev.bmc.smt.value.Sym;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Evaluates the expressions that bind a name to the members of a set. */
final class Binders {
  private final Interpreter interpreter;
  private final Algebra a;

  Binders(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.a = interpreter.a;
  }

  Sym evaluate(Expr.Binder e, Scope scope) {
    Scope neutral = scope.neutral();
    Sym set = a.sets.require(interpreter.evaluate(e.bound().set(), neutral));
    return switch (e.binding()) {
      case EXISTS -> a.bool(exists(e, set, test(e, scope), scope.wanted() == Wanted.TRUE));
      case FORALL -> {
        ToIntFunction<Sym> test = test(e, scope);
        yield a.bool(
            not(
                exists(
                    e,
                    set,
                    member -> not(test.applyAsInt(member)),
                    scope.wanted() == Wanted.FALSE)));
      }
      case CHOOSE -> a.order.choose(set, test(e, neutral));
      case FILTER -> a.sets.filter(set, test(e, neutral));
      case FUNCTION -> a.functions.of(set, key -> body(e, neutral, key));
    };
  }

  private Sym body(Expr.Binder e, Scope scope, Sym member) {
    return interpreter.evaluate(e.body(), scope.with(e.bound().local(), member));
  }

  private ToIntFunction<Sym> test(Expr.Binder e, Scope scope) {
    return member -> a.truth(body(e, scope, member));
  }

  private int exists(Expr.Binder e, Sym set, ToIntFunction<Sym> test, boolean byWitness) {
    if (byWitness && !a.sets.isSmall(set)) {
      // The result mentions the pick, so it is no value to use elsewhere.
      a.path.entangle();
      LazySet.Pick pick = a.sets.pick(set);
      interpreter.witness(e, pick.value(), pick.valid());
      return a.circuit.and(
          pick.valid(), a.path.under(pick.valid(), FALSE, () -> test.applyAsInt(pick.value())));
    }
    return a.order.exists(set instanceof Range range ? narrowedIfPossible(range) : set, test);
  }

  private static Sym narrowedIfPossible(Range range) {
    try {
      return range.narrowed();
    } catch (UnsupportedException tooWide) {
      return range;
    }
  }

  /** {@code f[x \in S] == body}, computed for each key when it is first needed. */
  Sym recursiveFunction(Expr.Binder e, Scope scope) {
    Map<Sym, Memo> results = new HashMap<>();
    return new Rule(
        a.sets.require(interpreter.evaluate(e.bound().set(), scope)),
        key -> {
          Memo memo = results.get(key);
          if (memo == null || !memo.holdsOn(a.path)) {
            memo =
                Memo.of(
                    a.path,
                    () ->
                        interpreter.calls.recursing(
                            e.span(), Choice.UNDEFINED, () -> body(e, scope, key)));
            results.put(key, memo);
          }
          return memo.use(a.path);
        });
  }

  Sym map(Expr.SetMap e, Scope scope) {
    return map(e, 0, scope);
  }

  private Sym map(Expr.SetMap e, int index, Scope scope) {
    Expr.Bound bound = e.bounds().get(index);
    Sym set = interpreter.evaluate(bound.set(), scope);
    if (index == e.bounds().size() - 1) {
      return a.sets.map(
          set, member -> interpreter.evaluate(e.body(), scope.with(bound.local(), member)));
    }
    return a.sets.flatMap(set, member -> map(e, index + 1, scope.with(bound.local(), member)));
  }
}
