package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.SetValue;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a formula into the steps that find its solutions, as TLC does: from the left, where {@code
 * x' = e} and {@code x' \in S} assign {@code x'} if it has no value yet. This serves the initial
 * predicate, the next-state action and {@code ENABLED}.
 */
final class ActionCompiler {
  /** From this weight on, an action's body is not compiled until it is reached. */
  private static final int POSTPONED = 2000;

  private final Compiler compiler;

  /** Guards branch too, so that the ways in which they hold can be counted. */
  private final boolean counting;

  ActionCompiler(Compiler compiler) {
    this(compiler, false);
  }

  private ActionCompiler(Compiler compiler, boolean counting) {
    this.compiler = compiler;
    this.counting = counting;
  }

  /** {@code ENABLED A} or {@code A \cdot B} as a value. */
  Node search(Expr.Apply e, Context context) {
    Context inner = context.inNewView(false);
    if (e.operator() == Builtin.COMPOSE) {
      return new Searches.Allows(compose(e, inner, Step.FOUND), e.span());
    }
    Step action = compile(e.arguments().get(0), inner, Step.FOUND);
    return new Searches.Enabled(action, context.view().primed, e.span());
  }

  Step compile(Expr expr, Context context, Step then) {
    boolean searches =
        counting ? branches(expr, context) : !compiler.reads(expr, context).next().isEmpty();
    if (!searches) {
      return guard(expr, context, then);
    }
    if (expr instanceof Expr.Apply apply) {
      return apply(apply, context, then);
    }
    if (expr instanceof Expr.Binder binder && binder.binding() == Expr.Binding.EXISTS) {
      return exists(binder, context, then);
    }
    if (expr instanceof Expr.Binder binder && binder.binding() == Expr.Binding.FORALL) {
      return forall(binder, context, then);
    }
    if (expr instanceof Expr.Call call && compiler.weight(call) >= POSTPONED) {
      return new Steps.Later() {
        @Override
        Step compile() {
          return expand(expr, context, then);
        }
      };
    }
    return expand(expr, context, then);
  }

  private Step expand(Expr expr, Context context, Step then) {
    CallCompiler.Expansion inner = compiler.calls.expand(expr, context, !counting);
    if (inner == null) {
      return test(compiler.value(expr, context), then);
    }
    Step body = compile(inner.body(), inner.context(), then);
    return inner.lazy().isEmpty() ? body : new Steps.Enter(inner.lazy(), body);
  }

  private static Step test(Node condition, Step then) {
    if (Logic.is(condition, true) || Logic.is(condition, false)) {
      return Logic.is(condition, true) ? then : Step.FAIL;
    }
    return new Steps.Guard(condition, then);
  }

  private Step guard(Expr expr, Context context, Step then) {
    Node condition = compiler.value(expr, context);
    Reads reads = compiler.reads(expr, context);
    if (counting || reads.impure() || compiler.frame.tracing || !branches(expr, context)) {
      return test(condition, then);
    }
    Code ways =
        new Code(expr.span()) {
          @Override
          Node compile() {
            Searches.Ways node = new Searches.Ways(expr.span());
            node.define(new ActionCompiler(compiler, true).compile(expr, context, node.counter()));
            return node;
          }
        };
    return test(condition, new Steps.Multiply(new Memo(ways, reads, Weights.LOOP), then));
  }

  /** Whether a disjunction or {@code \E} stands where a search would branch on it. */
  private boolean branches(Expr given, Context outer) {
    CallCompiler.Placed seen = compiler.calls.resolve(given, outer);
    Expr expr = seen.expr();
    // TLC has replaced a constant definition by its value.
    if (given instanceof Expr.Call call
        && call.arguments().isEmpty()
        && compiler.reads(given, outer).constant()) {
      return false;
    }
    if (expr instanceof Expr.Binder binder) {
      Context inner = seen.context().bind(binder.bound().local(), new Cell(binder.span()));
      return binder.binding() == Expr.Binding.EXISTS
          || (binder.binding() == Expr.Binding.FORALL && branches(binder.body(), inner));
    }
    if (expr instanceof Expr.Apply apply) {
      Builtin operator = apply.operator();
      if (operator == Builtin.OR) {
        return true;
      }
      boolean conditional = operator == Builtin.IF || operator == Builtin.IMPLIES;
      List<Expr> operands = conditional || operator == Builtin.AND ? apply.arguments() : List.of();
      for (int i = conditional ? 1 : 0; i < operands.size(); i++) {
        if (branches(operands.get(i), seen.context())) {
          return true;
        }
      }
    }
    return false;
  }

  private Step apply(Expr.Apply e, Context context, Step then) {
    List<Expr> operands = e.arguments();
    return switch (e.operator()) {
      case AND -> conjunction(operands, context, then);
      case OR -> {
        List<Step> options = new ArrayList<>();
        for (Expr operand : operands) {
          options.add(compile(operand, context, then));
        }
        yield either(options);
      }
      case IF, IMPLIES -> conditional(e, context, then);
      case EQUAL, IN, SUBSET_EQ -> assignment(e, context, then);
      case PRIME -> compile(operands.get(0), context.primed(), then);
      case UNCHANGED -> unchanged(operands.get(0), context, then);
      case ACTION_OR_STUTTER ->
          either(
              List.of(
                  compile(operands.get(0), context, then),
                  unchanged(operands.get(1), context, then)));
      case ACTION_AND_CHANGE -> {
        List<Integer> variables = new ArrayList<>();
        for (CallCompiler.Placed part : parts(operands.get(1), context)) {
          if (part.expr() instanceof Expr.VariableRef ref && !ref.variable().rigid()) {
            variables.add(ref.variable().index());
          }
        }
        Node unchanged = compiler.unchanged(operands.get(1), context);
        yield compile(operands.get(0), context, new Steps.Changes(variables, unchanged, then));
      }
      case COMPOSE -> compose(e, context, then);
      default -> test(compiler.value(e, context), then);
    };
  }

  private static Step either(List<Step> options) {
    List<Step> possible = new ArrayList<>(options);
    possible.removeAll(List.of(Step.FAIL));
    if (possible.size() <= 1) {
      return possible.isEmpty() ? Step.FAIL : possible.get(0);
    }
    return new Steps.Either(possible);
  }

  private Step conjunction(List<Expr> conjuncts, Context context, Step then) {
    int firstAssigning = 0;
    while (firstAssigning < conjuncts.size()
        && compiler.reads(conjuncts.get(firstAssigning), context).next().isEmpty()) {
      firstAssigning++;
    }
    Step rest = then;
    for (int i = conjuncts.size() - 1; i >= 0; i--) {
      Expr conjunct = conjuncts.get(i);
      Step search = compile(conjunct, context, rest);
      boolean mayBeComplete =
          !counting
              && i > firstAssigning
              && !compiler.reads(conjunct, context).next().isEmpty()
              && branches(conjunct, context);
      rest =
          mayBeComplete
              ? new Steps.UnlessComplete(search, compiler.later(conjunct, context), rest)
              : search;
    }
    return rest;
  }

  private Step conditional(Expr.Apply e, Context context, Step then) {
    List<Expr> operands = e.arguments();
    Node condition = compiler.value(operands.get(0), context);
    Step yes = Logic.is(condition, false) ? Step.FAIL : compile(operands.get(1), context, then);
    if (Logic.is(condition, true)) {
      return yes;
    }
    Step no = operands.size() == 2 ? then : compile(operands.get(2), context, then);
    return Logic.is(condition, false) ? no : new Steps.Branch(condition, yes, no);
  }

  private Step exists(Expr.Binder e, Context context, Step then) {
    Node set = compiler.value(e.bound().set(), context);
    List<Context> copies = compiler.binders.unrolled(e, set, context);
    if (copies != null) {
      List<Step> options = new ArrayList<>();
      for (Context copy : copies) {
        options.add(compile(e.body(), copy, then));
      }
      return either(options);
    }
    List<Expr> conjuncts = BinderCompiler.conjuncts(e.body());
    // A conjunct that TLC counts more than once cannot go into the sieve.
    int plain = 0;
    Context probe = context.bind(e.bound().local(), new Cell(e.span()));
    while (plain < conjuncts.size() && !branches(conjuncts.get(plain), probe)) {
      plain++;
    }
    BinderCompiler.Bound bound =
        compiler.binders.bind(e, e.bound().local(), set, conjuncts.subList(0, plain), context);
    List<Expr> rest = conjuncts.subList(plain - bound.rest().size(), conjuncts.size());
    return new Steps.Exists(bound.range(), conjunction(rest, bound.context(), then));
  }

  /** A conjunction that is compiled for each set that turns up. */
  private Step forall(Expr.Binder e, Context context, Step then) {
    Node set = compiler.value(e.bound().set(), context);
    Node whole = compiler.later(e, context);
    Map<FiniteSet, Step> bySet = new HashMap<>();
    return new Step() {
      @Override
      boolean run(Frame f) {
        SetValue members = set.set(f);
        if (members.bound() > (counting ? 16 : 1 << 10)) {
          return whole.test(f) && then.run(f);
        }
        Step step = bySet.get(members.expand());
        if (step == null) {
          step = then;
          List<Context> copies = compiler.binders.each(e, members.expand(), context);
          for (int i = copies.size() - 1; i >= 0; i--) {
            step = compile(e.body(), copies.get(i), step);
          }
          if (bySet.size() >= 1 << 12) {
            bySet.clear();
          }
          bySet.put(members.expand(), step);
        }
        return step.run(f);
      }
    };
  }

  private Step assignment(Expr.Apply e, Context context, Step then) {
    int variable = target(e.arguments().get(0), context);
    if (variable < 0) {
      return test(compiler.value(e, context), then);
    }
    Expr right = e.arguments().get(1);
    Node value = compiler.value(right, context);
    if (e.operator() == Builtin.EQUAL) {
      return value instanceof Leaves.Read same && !same.primed && same.index == variable
          ? keep(variable, then)
          : new Steps.Assign(variable, value, then);
    }
    Node set =
        e.operator() == Builtin.IN
            ? value
            : Strict.of(Builtin.POWERSET, new Node[] {value}, right.span());
    Range range = new Range(e, set, context.own(new Cell(e.span())), null);
    return new Steps.Pick(variable, range, compiler.later(e, context), then);
  }

  /** The variable of the next state that the expression stands for; negative if none. */
  private int target(Expr expr, Context context) {
    CallCompiler.Placed seen = compiler.calls.resolve(expr, context);
    List<Expr> primed = Compiler.operandsOf(seen.expr(), Builtin.PRIME);
    if (primed != null) {
      return target(primed.get(0), seen.context().primed());
    }
    return seen.expr() instanceof Expr.VariableRef ref && seen.context().view().primed
        ? ref.variable().index()
        : -1;
  }

  /** The elements of nested tuples. */
  private List<CallCompiler.Placed> parts(Expr expr, Context context) {
    CallCompiler.Placed seen = compiler.calls.resolve(expr, context);
    List<Expr> elements = Compiler.operandsOf(seen.expr(), Builtin.TUPLE);
    if (elements == null) {
      return List.of(seen);
    }
    List<CallCompiler.Placed> all = new ArrayList<>();
    for (Expr element : elements) {
      all.addAll(parts(element, seen.context()));
    }
    return all;
  }

  private Step unchanged(Expr expr, Context context, Step then) {
    List<CallCompiler.Placed> parts = parts(expr, context);
    Step rest = then;
    for (int i = parts.size() - 1; i >= 0; i--) {
      CallCompiler.Placed part = parts.get(i);
      rest =
          part.expr() instanceof Expr.VariableRef ref
              ? keep(ref.variable().index(), rest)
              : test(compiler.unchanged(part.expr(), part.context()), rest);
    }
    return rest;
  }

  private static Step keep(int variable, Step then) {
    if (then instanceof Steps.Keep more && more.variables.length < Long.SIZE) {
      int[] all = Arrays.copyOf(more.variables, more.variables.length + 1);
      all[more.variables.length] = variable;
      return new Steps.Keep(all, more.then);
    }
    return new Steps.Keep(new int[] {variable}, then);
  }

  private Step compose(Expr.Apply e, Context context, Step then) {
    Steps.Compose compose = new Steps.Compose(e.span());
    compose.define(
        compile(e.arguments().get(0), context.inNewView(false), compose.afterFirst()),
        compile(e.arguments().get(1), context.inNewView(false), compose.afterSecond(then)));
    return compose;
  }
}
