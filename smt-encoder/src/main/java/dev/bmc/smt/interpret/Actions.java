package dev.bmc.smt.interpret;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.LazySet;
import dev.bmc.smt.value.Members;
import dev.bmc.smt.value.Path;
import dev.bmc.smt.value.Powerset;
import dev.bmc.smt.value.Sym;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Finds the assignments that satisfy an initial predicate, an action, or the operand of {@code
 * ENABLED}. It reads a formula from the left, and branches where the formula does.
 */
final class Actions {
  /** Nested quantifiers pick instead of branching beyond this many combinations. */
  private static final int MOST_COMBINATIONS = 5000;

  private final Interpreter interpreter;
  private final Algebra a;
  private final Branches merging;

  /** For each definition that was entered as an action, whether it ever gave a branch. */
  final Map<String, Boolean> fruitful = new LinkedHashMap<>();

  private Route route = Route.ANY;
  private boolean ordered;
  private int combinations = 1;

  Actions(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.a = interpreter.a;
    this.merging = new Branches(a);
  }

  List<Branch> solveAlong(Expr formula, Scope scope, Route along, boolean inOrder) {
    Route outerRoute = route;
    boolean outerOrdered = ordered;
    route = along;
    ordered = inOrder;
    try {
      return solve(formula, scope, new Branch(TRUE, scope.frame(), Route.ANY));
    } finally {
      route = outerRoute;
      ordered = outerOrdered;
    }
  }

  /**
   * Whether the action can be satisfied by assigning what the frame leaves open. The search stops
   * at its first solution, so only the failures before that one count.
   */
  int possible(Expr action, Scope scope) {
    int firstChoice = a.path.choices().size();
    List<Branch> branches = solveAlong(action, scope.wanting(Wanted.TRUE), Route.ANY, true);
    int[] choices = a.path.choices().from(firstChoice);
    a.path.choices().truncate(firstChoice);
    Ints solutions = new Ints();
    for (Branch branch : branches) {
      int reached = a.quantifiers.exists(choices, branch.guard());
      if (branch.fails()) {
        a.path.fail(a.circuit.and(reached, not(a.circuit.or(solutions))));
      } else {
        solutions.add(reached);
      }
    }
    return a.circuit.or(solutions);
  }

  /** Where the order matters, turns a failure of the search into a branch before its results. */
  private List<Branch> inOrder(Branch from, Supplier<List<Branch>> search) {
    if (!ordered) {
      return search.get();
    }
    Path.Attempt<List<Branch>> attempt = a.path.attempt(TRUE, List.of(), search);
    int fails = a.circuit.and(from.guard(), attempt.failure());
    if (fails == FALSE) {
      return attempt.result();
    }
    List<Branch> branches =
        new ArrayList<>(List.of(new Branch(fails, from.frame(), from.route(), true)));
    branches.addAll(attempt.result());
    return branches;
  }

  int unchanged(Expr expr, Scope scope) {
    Scope neutral = scope.neutral();
    return a.equality.equal(
        interpreter.evaluate(expr, neutral.at(scope.frame().primed())),
        interpreter.evaluate(expr, neutral));
  }

  /** The path already holds the guard of {@code from}; the guards of the results include it. */
  private List<Branch> solve(Expr expr, Scope outer, Branch from) {
    return inOrder(from, () -> dispatch(expr, outer.at(from.frame()), from));
  }

  private List<Branch> dispatch(Expr expr, Scope scope, Branch from) {
    int assigning = from.frame().initial ? Reads.STATE : Reads.PRIMED;
    if ((interpreter.reads.of(expr, scope.env()) & assigning) == 0 && !isUnchanged(expr)) {
      return where(interpreter.truth(expr, scope), from);
    }
    try {
      Calls.Body body = interpreter.calls.unfold(expr, scope.env());
      if (body != null) {
        Scope inner = scope.in(body.env());
        List<Branch> branches =
            body.recursive()
                ? interpreter.calls.recursing(
                    expr.span(), List.of(), () -> solve(body.expr(), inner, from))
                : solve(body.expr(), inner, from);
        if (expr instanceof Expr.Call call) {
          fruitful.merge(call.definition().name(), !branches.isEmpty(), Boolean::logicalOr);
        }
        return branches;
      } else if (expr instanceof Expr.Apply apply) {
        return ofBuiltin(apply, scope, from);
      } else if (expr instanceof Expr.Binder binder && binder.binding() == Expr.Binding.EXISTS) {
        return exists(binder, scope, from);
      } else if (expr instanceof Expr.Binder binder && binder.binding() == Expr.Binding.FORALL) {
        return forall(binder, scope, from);
      }
      return where(interpreter.truth(expr, scope), from);
    } catch (UnsupportedException e) {
      throw Interpreter.located(e, expr);
    }
  }

  private static boolean isUnchanged(Expr expr) {
    return expr instanceof Expr.Apply apply && apply.operator() == Builtin.UNCHANGED;
  }

  private List<Branch> where(int condition, Branch from) {
    int guard = a.circuit.and(from.guard(), condition);
    return guard == FALSE ? List.of() : List.of(new Branch(guard, from.frame(), from.route()));
  }

  private List<Branch> given(int condition, Branch from, Function<Branch, List<Branch>> rest) {
    List<Branch> narrower = where(condition, from);
    return narrower.isEmpty()
        ? narrower
        : a.path.under(condition, List.of(), () -> rest.apply(narrower.get(0)));
  }

  /** Goes on from each of the branches that were found from {@code from}. */
  private List<Branch> then(
      List<Branch> branches, Branch from, Function<Branch, List<Branch>> rest) {
    List<Branch> results = new ArrayList<>();
    for (Branch branch : merging.fewer(branches)) {
      int condition = branch.guard() == from.guard() ? TRUE : branch.guard();
      results.addAll(
          branch.fails()
              ? List.of(branch)
              : a.path.under(
                  condition, List.of(), () -> inOrder(branch, () -> rest.apply(branch))));
    }
    return results;
  }

  private List<Branch> ofBuiltin(Expr.Apply e, Scope scope, Branch from) {
    List<Expr> x = e.arguments();
    return switch (e.operator()) {
      case AND -> {
        List<Branch> branches = List.of(from);
        for (Expr conjunct : x) {
          branches = then(branches, from, branch -> conjoin(conjunct, scope, branch));
        }
        yield branches;
      }
      case OR -> {
        Object only = route.at(e, from.route());
        List<Branch> branches = new ArrayList<>();
        for (int i = 0; i < x.size(); i++) {
          if (only == null || only.equals(i)) {
            branches.addAll(solve(x.get(i), scope, taking(from, e, i)));
          }
        }
        yield merging.joinEqual(branches);
      }
      case IF, IMPLIES -> {
        int condition = interpreter.truth(x.get(0), scope.neutral());
        List<Branch> branches =
            new ArrayList<>(given(condition, from, branch -> solve(x.get(1), scope, branch)));
        branches.addAll(
            given(
                not(condition),
                from,
                branch -> x.size() == 2 ? List.of(branch) : solve(x.get(2), scope, branch)));
        yield merging.joinEqual(branches);
      }
      case EQUAL, IN, SUBSET_EQ -> assignment(e, scope, from);
      case UNCHANGED -> keep(x.get(0), scope, from);
      case ACTION_OR_STUTTER -> {
        List<Branch> branches = new ArrayList<>(solve(x.get(0), scope, from));
        branches.addAll(keep(x.get(1), scope, from));
        yield branches;
      }
      case ACTION_AND_CHANGE ->
          then(
              solve(x.get(0), scope, from),
              from,
              branch ->
                  leavesOpen(x.get(1), scope.env(), branch.frame())
                      ? List.of(branch)
                      : where(not(unchanged(x.get(1), scope.at(branch.frame()))), branch));
      case COMPOSE -> compose(x.get(0), x.get(1), scope, from);
      default -> where(interpreter.truth(e, scope), from);
    };
  }

  /** Once every variable has its value, the remaining conjuncts are plain Booleans, as in TLC. */
  private List<Branch> conjoin(Expr conjunct, Scope scope, Branch from) {
    return from.frame().isComplete()
        ? where(interpreter.truth(conjunct, scope.at(from.frame())), from)
        : solve(conjunct, scope, from);
  }

  private static Branch taking(Branch from, Expr fork, Object choice) {
    return new Branch(from.guard(), from.frame(), from.route().then(fork, choice));
  }

  private static Branch in(Frame frame, Branch branch) {
    return new Branch(branch.guard(), frame, branch.route(), branch.fails());
  }

  private List<Branch> assignment(Expr.Apply e, Scope scope, Branch from) {
    Frame frame = from.frame();
    int variable = variableOf(e.arguments().get(0), scope.env(), !frame.initial);
    if (variable < 0 || frame.target()[variable] != null) {
      return where(interpreter.truth(e, scope), from);
    }
    Sym right = interpreter.evaluate(e.arguments().get(1), scope.neutral());
    if (e.operator() == Builtin.EQUAL) {
      return List.of(in(frame.assign(variable, a.expansion.stored(right)), from));
    }
    LazySet.Pick pick = a.sets.pick(e.operator() == Builtin.IN ? right : new Powerset(a, right));
    interpreter.witness(e, pick.value(), pick.valid());
    return where(pick.valid(), in(frame.assign(variable, a.expansion.stored(pick.value())), from));
  }

  /** The index of the variable that an expression names, primed or not as asked; else -1. */
  private int variableOf(Expr expr, Env env, boolean primed) {
    if (expr instanceof Expr.VariableRef ref) {
      return primed ? -1 : ref.variable().index();
    }
    if (expr instanceof Expr.Apply apply) {
      return primed && apply.operator() == Builtin.PRIME
          ? variableOf(apply.arguments().get(0), env, false)
          : -1;
    }
    Calls.Body body = interpreter.calls.unfold(expr, env);
    return body == null || body.recursive() ? -1 : variableOf(body.expr(), body.env(), primed);
  }

  /** Whether a subscript lists a variable that is not assigned, and so can change. */
  private boolean leavesOpen(Expr subscript, Env env, Frame frame) {
    if (subscript instanceof Expr.VariableRef ref) {
      return !ref.variable().rigid() && frame.next[ref.variable().index()] == null;
    }
    if (subscript instanceof Expr.Apply apply) {
      return apply.operator() == Builtin.TUPLE
          && apply.arguments().stream().anyMatch(part -> leavesOpen(part, env, frame));
    }
    Calls.Body body = interpreter.calls.unfold(subscript, env);
    return body != null && !body.recursive() && leavesOpen(body.expr(), body.env(), frame);
  }

  private List<Branch> keep(Expr expr, Scope scope, Branch from) {
    Frame frame = from.frame();
    if (expr instanceof Expr.VariableRef ref && !frame.initial) {
      int variable = ref.variable().index();
      Sym value = frame.current[variable];
      if (frame.next[variable] == null && value != null) {
        return List.of(in(frame.assign(variable, value), from));
      }
    }
    if (expr instanceof Expr.Apply apply && apply.operator() == Builtin.TUPLE) {
      List<Branch> branches = List.of(from);
      for (Expr element : apply.arguments()) {
        branches = then(branches, from, branch -> keep(element, scope, branch));
      }
      return branches;
    }
    Calls.Body body = interpreter.calls.unfold(expr, scope.env());
    return body == null || body.recursive()
        ? where(unchanged(expr, scope.at(frame)), from)
        : keep(body.expr(), scope.in(body.env()), from);
  }

  private List<Branch> exists(Expr.Binder e, Scope scope, Branch from) {
    Sym set = a.sets.require(interpreter.evaluate(e.bound().set(), scope.neutral()));
    if (route.at(e, from.route()) instanceof Sym member) {
      return bound(e, scope, member, a.sets.contains(set, member), taking(from, e, member));
    }
    double size = a.sets.size(set);
    int most = a.representation.branches();
    if (size > 1
        && (most == 0
            || size * combinations > MOST_COMBINATIONS
            || (set instanceof LazySet && size > most))) {
      LazySet.Pick pick = a.sets.pick(set);
      interpreter.witness(e, pick.value(), pick.valid());
      return bound(e, scope, pick.value(), pick.valid(), from);
    }
    Members members = a.sets.list(set);
    List<Branch> branches = new ArrayList<>();
    int outer = combinations;
    combinations *= Math.max(1, members.size());
    try {
      for (int i : a.order.sorted(members)) {
        Sym member = members.member(i);
        branches.addAll(bound(e, scope, member, members.guard(i), taking(from, e, member)));
      }
    } finally {
      combinations = outer;
    }
    return merging.joinEqual(branches);
  }

  private List<Branch> bound(Expr.Binder e, Scope scope, Sym member, int guard, Branch from) {
    return given(
        guard, from, branch -> solve(e.body(), scope.with(e.bound().local(), member), branch));
  }

  private List<Branch> forall(Expr.Binder e, Scope scope, Branch from) {
    Sym set = interpreter.evaluate(e.bound().set(), scope.neutral());
    if (!a.sets.isSmall(set)) {
      return where(interpreter.truth(e, scope), from);
    }
    Members members = a.sets.list(set);
    List<Branch> branches = List.of(from);
    for (int i : a.order.sorted(members)) {
      Sym member = members.member(i);
      int present = members.guard(i);
      branches =
          then(
              branches,
              from,
              branch -> {
                List<Branch> both = new ArrayList<>(bound(e, scope, member, present, branch));
                both.addAll(where(not(present), branch));
                return merging.joinEqual(both);
              });
    }
    return branches;
  }

  private List<Branch> compose(Expr first, Expr second, Scope scope, Branch from) {
    Frame frame = from.frame();
    List<Branch> results = new ArrayList<>();
    for (Branch branch :
        then(
            solve(first, scope, in(frame.unassigned(), from)),
            from,
            middle ->
                solve(
                    second,
                    scope,
                    in(new Frame(middle.frame().next, frame.next, frame.level, false), middle)))) {
      results.add(in(frame.withTarget(branch.frame().next), branch));
    }
    return results;
  }
}
