package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles the expressions that bind names. */
final class BinderCompiler {
  private static final int MOST_COPIES = 32;

  private final Compiler compiler;

  /** A range, the context of its body, and the conjuncts that its sieve leaves of a condition. */
  record Bound(Range range, Context context, List<Expr> rest) {}

  BinderCompiler(Compiler compiler) {
    this.compiler = compiler;
  }

  /** Makes a sieve of the leading conjuncts of the condition that read the bound name alone. */
  Bound bind(Expr chooser, Local local, Node set, List<Expr> condition, Context context) {
    Cell cell = context.own(new Cell(local.span()));
    Context inner = context.remembering(null).bind(local, cell);
    int sieved = 0;
    while (sieved < condition.size() && readsOnly(cell, condition.get(sieved), inner)) {
      sieved++;
    }
    Node sieve =
        sieved == 0
            ? null
            : compiler.junction(condition.subList(0, sieved), false, inner, chooser.span());
    return new Bound(
        new Range(chooser, set, cell, sieve), inner, condition.subList(sieved, condition.size()));
  }

  private boolean readsOnly(Cell cell, Expr expr, Context context) {
    Reads reads = compiler.reads(expr, context);
    return reads.stateless() && List.of(cell).containsAll(reads.cells());
  }

  static List<Expr> conjuncts(Expr expr) {
    List<Expr> operands = Compiler.operandsOf(expr, Builtin.AND);
    if (operands == null) {
      return List.of(expr);
    }
    List<Expr> all = new ArrayList<>();
    for (Expr operand : operands) {
      all.addAll(conjuncts(operand));
    }
    return all;
  }

  /** The body's context for each member, if the set is constant and small; else null. */
  @Nullable List<Context> unrolled(Expr.Binder e, Node set, Context context) {
    if (context.inConstant()
        || !(set instanceof Leaves.Literal literal && literal.value instanceof FiniteSet members)
        || (long) members.size() * context.copies() > MOST_COPIES) {
      return null;
    }
    return each(e, members, context);
  }

  List<Context> each(Expr.Binder e, FiniteSet members, Context context) {
    List<Context> contexts = new ArrayList<>();
    Context repeated = context.repeated(Math.min(members.size(), MOST_COPIES + 1));
    Local local = e.bound().local();
    for (Value member : members) {
      contexts.add(repeated.bind(local, compiler.literal(member, local.span())));
    }
    return contexts;
  }

  Node binder(Expr.Binder e, Context context) {
    if (e.binding() == Expr.Binding.FUNCTION) {
      return function(e, context, false);
    }
    Node set = compiler.value(e.bound().set(), context);
    boolean exists = e.binding() == Expr.Binding.EXISTS;
    List<Context> copies =
        exists || e.binding() == Expr.Binding.FORALL ? unrolled(e, set, context) : null;
    if (copies != null) {
      List<Node> instances = new ArrayList<>();
      for (Context copy : copies) {
        instances.add(compiler.value(e.body(), copy));
      }
      return Logic.Junction.of(instances, exists, e.span());
    }
    if (e.binding() == Expr.Binding.FORALL) {
      return forall(e, set, context);
    }
    Bound bound = bind(e, e.bound().local(), set, conjuncts(e.body()), context);
    Node body = compiler.junction(bound.rest(), false, bound.context(), e.body().span());
    if (exists) {
      return new Loops.Quantifier(bound.range(), body, true, e.span());
    }
    return e.binding() == Expr.Binding.CHOOSE
        ? new Loops.Choose(bound.range(), body, e.span())
        : new Loops.Filter(bound.range(), body, new Closure(compiler, e, context), e.span());
  }

  /** Searches for a counterexample, so that the sieve can pass over the members that hold. */
  private Node forall(Expr.Binder e, Node set, Context context) {
    Span span = e.body().span();
    List<Expr> sides = Compiler.operandsOf(e.body(), Builtin.IMPLIES);
    List<Expr> negated = Compiler.operandsOf(e.body(), Builtin.NOT);
    List<Expr> failure = new ArrayList<>();
    if (negated != null) {
      failure.addAll(conjuncts(negated.get(0)));
    } else {
      failure.addAll(sides == null ? List.of() : conjuncts(sides.get(0)));
      Expr claim = sides == null ? e.body() : sides.get(1);
      failure.add(new Expr.Apply(Builtin.NOT, List.of(claim), claim.span()));
    }
    Bound bound = bind(e, e.bound().local(), set, failure, context);
    Node holds = Logic.not(compiler.junction(bound.rest(), false, bound.context(), span), span);
    return new Loops.Quantifier(bound.range(), holds, false, e.span());
  }

  Node function(Expr.Binder e, Context context, boolean lazy) {
    Node set = compiler.value(e.bound().set(), context);
    Bound bound = bind(e, e.bound().local(), set, List.of(), context);
    Node body = lazy ? null : compiler.value(e.body(), bound.context());
    return new Loops.Function(bound.range(), body, new Closure(compiler, e, context), e.span());
  }

  Node image(Expr.SetMap e, Context context, boolean united) {
    Range[] ranges = new Range[e.bounds().size()];
    Context inner = context;
    for (int i = 0; i < ranges.length; i++) {
      Expr.Bound each = e.bounds().get(i);
      Bound bound = bind(e, each.local(), compiler.value(each.set(), inner), List.of(), inner);
      ranges[i] = bound.range();
      inner = bound.context();
    }
    return new Loops.Image(ranges, compiler.value(e.body(), inner), united, e.span());
  }

  /** A fold or {@code SelectSeq}. */
  Node higherOrder(Expr.Apply e, Context context) {
    boolean select = e.operator() == Builtin.SELECT_SEQ;
    Expr.Lambda lambda = (Expr.Lambda) e.arguments().get(select ? 1 : 0);
    Cell[] cells = new Cell[lambda.parameters().size()];
    Context inner = context.remembering(null);
    for (int i = 0; i < cells.length; i++) {
      cells[i] = context.own(new Cell(lambda.span()));
      inner = inner.bind(lambda.parameters().get(i), cells[i]);
    }
    Node body = compiler.value(lambda.body(), inner);
    if (select) {
      Node sequence = compiler.value(e.arguments().get(0), context);
      return new Loops.SelectSeq(sequence, cells[0], body, e.span());
    }
    return new Loops.Fold(
        cells,
        body,
        compiler.value(e.arguments().get(1), context),
        compiler.value(e.arguments().get(2), context),
        e.operator() == Builtin.FOLD_SET,
        e.span());
  }
}
