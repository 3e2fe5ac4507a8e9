package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.SetValue;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

  /** Set while nothing can have been assigned yet, where the rest can be remembered. */
  private final Effects.@Nullable Output output;

  /** The names bound on the way there. */
  private final List<Cell> bound;

  ActionCompiler(Compiler compiler) {
    this(compiler, false, null, List.of());
  }

  private ActionCompiler(
      Compiler compiler, boolean counting, Effects.@Nullable Output output, List<Cell> bound) {
    this.compiler = compiler;
    this.counting = counting;
    this.output = output;
    this.bound = bound;
  }

  static ActionCompiler remembering(Compiler compiler, Effects.Output output) {
    return new ActionCompiler(compiler, false, output, List.of());
  }

  /** For what may come after an assignment. */
  private ActionCompiler plain() {
    return output == null ? this : compiler.actions;
  }

  Step remembered(Expr expr, Context context, Step then) {
    Step step = compile(expr, context, then);
    return output == null || step == Step.FAIL || step instanceof Effects.Remembered
        ? step
        : new Effects.Remembered(step, bound, output);
  }

  /** {@code ENABLED A} or {@code A \cdot B} as a value. */
  Node search(Expr.Apply e, Context context) {
    Context inner = context.inNewView(false);
    if (e.operator() == Builtin.COMPOSE) {
      return new Searches.Allows(compose(e, inner, Step.FOUND), e.span());
    }
    Step action = compile(e.arguments().get(0), inner, Step.FOUND);
    return new Searches.Enabled(
        action, context.view().primed, compiler.reads(e, context), e.span());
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
      return plain().forall(binder, context, then);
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
      return Steps.test(compiler.value(expr, context), then);
    }
    Step body = compile(inner.body(), inner.context(), then);
    return inner.lazy().isEmpty() ? body : new Steps.Enter(inner.lazy(), body);
  }

  private Step guard(Expr expr, Context context, Step then) {
    Node condition = compiler.value(expr, context);
    Reads reads = compiler.reads(expr, context);
    if (counting || reads.impure() || compiler.frame.tracing || !branches(expr, context)) {
      return Steps.test(condition, then);
    }
    Code ways =
        new Code(expr.span()) {
          @Override
          Node compile() {
            Searches.Ways node = new Searches.Ways(expr.span());
            node.define(
                new ActionCompiler(compiler, true, null, List.of())
                    .compile(expr, context, node.counter()));
            return node;
          }
        };
    return Steps.test(condition, new Steps.Multiply(new Memo(ways, reads, Weights.LOOP), then));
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
          options.add(remembered(operand, context, then));
        }
        yield either(options);
      }
      case IF, IMPLIES -> conditional(e, context, then);
      case EQUAL, IN, SUBSET_EQ -> compiler.assignments.assignment(e, context, then);
      case PRIME -> compile(operands.get(0), context.primed(), then);
      case UNCHANGED -> compiler.assignments.unchanged(operands.get(0), context, then);
      case ACTION_OR_STUTTER ->
          either(
              List.of(
                  compile(operands.get(0), context, then),
                  compiler.assignments.unchanged(operands.get(1), context, then)));
      case ACTION_AND_CHANGE ->
          compile(
              operands.get(0),
              context,
              compiler.assignments.changes(operands.get(1), context, then));
      case COMPOSE -> plain().compose(e, context, then);
      default -> Steps.test(compiler.value(e, context), then);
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
      Step search = (i > firstAssigning ? plain() : this).compile(conjunct, context, rest);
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
        options.add(remembered(e.body(), copy, then));
      }
      return either(options);
    }
    BinderCompiler.Bound each =
        compiler.binders.bind(e, set, BinderCompiler.conjuncts(e.body()), context);
    List<Cell> cells = new ArrayList<>(bound);
    cells.add(each.range().cell);
    ActionCompiler inner = new ActionCompiler(compiler, counting, output, cells);
    return new Steps.Exists(each.range(), inner.remembered(e.body(), each.context(), then));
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

  private Step compose(Expr.Apply e, Context context, Step then) {
    Steps.Compose compose = new Steps.Compose(e.span());
    compose.define(
        compile(e.arguments().get(0), context.inNewView(false), compose.afterFirst()),
        compile(e.arguments().get(1), context.inNewView(false), compose.afterSecond(then)));
    return compose;
  }
}
