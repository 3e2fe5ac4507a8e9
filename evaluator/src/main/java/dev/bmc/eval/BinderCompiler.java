package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles the expressions that bind names. */
final class BinderCompiler {
  private static final int MOST_COPIES = 32;

  private final Compiler compiler;

  /** Sieves by their loop, and then by the values of the locals in their conditions. */
  private final IdentityHashMap<Expr, Map<List<Object>, Sieve>> sieves = new IdentityHashMap<>();

  /** A range, and the context of its body. */
  record Bound(Range range, Context context) {}

  BinderCompiler(Compiler compiler) {
    this.compiler = compiler;
  }

  Bound bind(Expr chooser, Local local, Node set, Context context) {
    Cell cell = context.own(new Cell(local.span()));
    return new Bound(new Range(chooser, set, cell), context.remembering(null).bind(local, cell));
  }

  /** Binds only the members that pass those first conditions which read the member alone. */
  Bound bind(Expr.Binder e, Node set, List<Expr> conditions, Context context) {
    Local local = e.bound().local();
    Cell cell = context.own(new Cell(local.span()));
    Context inner = context.remembering(null).bind(local, cell);
    int count = 0;
    while (count < conditions.size() && readsOnly(cell, conditions.get(count), inner)) {
      count++;
    }
    if (count == 0 || context.inConstant() || compiler.frame.tracing) {
      return bind(e, local, set, context);
    }
    List<Expr> sieved = conditions.subList(0, count);
    List<Object> key = new ArrayList<>(List.of(count));
    for (Expr condition : sieved) {
      for (Local free : compiler.frame.evaluator.dependencies.of(condition).locals()) {
        Scope.Binding binding = free == local ? null : inner.scope().find(free);
        key.add(
            binding instanceof Leaves.Literal literal && literal.value.isPlain()
                ? literal.value
                : binding);
      }
    }
    key.add(context.owner());
    sieves.putIfAbsent(e, new HashMap<>());
    Map<List<Object>, Sieve> ofLoop = requireNonNull(sieves.get(e));
    Sieve sieve = ofLoop.get(key);
    if (sieve == null) {
      sieve = new Sieve(cell, compiler.junction(sieved, false, inner, e.span()));
      ofLoop.put(key, sieve);
    }
    return bind(e, local, new Places.Sifted(set, sieve), context);
  }

  /** Drops members of a constant set, which matter to no test of inclusion in it. */
  Node outside(Node set, Node constant, Context context) {
    Cell cell = context.own(new Cell(set.span));
    Node member = new Places.In(cell, constant, constant.span);
    return compiler.frame.tracing
        ? set
        : new Places.Sifted(set, new Sieve(cell, Logic.not(member, constant.span)));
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
      return function(e, context, context.owner() != null && context.owner().lazy);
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
    boolean forall = e.binding() == Expr.Binding.FORALL;
    Bound bound = bind(e, set, forall ? failure(e.body()) : conjuncts(e.body()), context);
    Node body = compiler.value(e.body(), bound.context());
    if (exists || forall) {
      return new Loops.Quantifier(bound.range(), body, exists, e.span());
    }
    return e.binding() == Expr.Binding.CHOOSE
        ? new Loops.Choose(bound.range(), body, e.span())
        : new Loops.Filter(bound.range(), body, new Closure(compiler, e, context), e.span());
  }

  /** The conjuncts of the formula's negation. */
  private static List<Expr> failure(Expr formula) {
    List<Expr> negated = Compiler.operandsOf(formula, Builtin.NOT);
    if (negated != null) {
      return conjuncts(negated.get(0));
    }
    List<Expr> sides = Compiler.operandsOf(formula, Builtin.IMPLIES);
    List<Expr> all = new ArrayList<>(sides == null ? List.of() : conjuncts(sides.get(0)));
    Expr claim = sides == null ? formula : sides.get(1);
    all.add(new Expr.Apply(Builtin.NOT, List.of(claim), claim.span()));
    return all;
  }

  /** Membership in a filter, without building it. */
  Node passes(Node element, Expr.Binder filter, Context context) {
    Span span = filter.span();
    Node single = Strict.of(Builtin.SET_OF, new Node[] {element}, span);
    Bound bound = bind(filter, filter.bound().local(), single, context);
    Node member =
        new Places.In(bound.range().cell, compiler.value(filter.bound().set(), context), span);
    Node test = compiler.value(filter.body(), bound.context());
    return new Loops.Quantifier(
        bound.range(), Logic.Junction.of(List.of(member, test), false, span), true, span);
  }

  Node function(Expr.Binder e, Context context, boolean lazy) {
    Node set = compiler.value(e.bound().set(), context);
    Bound bound = bind(e, e.bound().local(), set, context);
    Node body = lazy ? null : compiler.value(e.body(), bound.context());
    return new Loops.Function(bound.range(), body, new Closure(compiler, e, context), e.span());
  }

  Node image(Expr.SetMap e, Context context, boolean united) {
    Range[] ranges = new Range[e.bounds().size()];
    Context inner = context;
    for (int i = 0; i < ranges.length; i++) {
      Expr.Bound each = e.bounds().get(i);
      Bound bound = bind(e, each.local(), compiler.value(each.set(), inner), inner);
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
