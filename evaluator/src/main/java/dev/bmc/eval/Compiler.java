package dev.bmc.eval;

import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns expressions into nodes. Definitions are expanded in place and constants are folded. */
final class Compiler implements Expr.Visitor<Context, Node> {
  /** From this weight on, an expression is not compiled until it is reached. */
  private static final int POSTPONED = 1000;

  final Frame frame;
  final CallCompiler calls = new CallCompiler(this);
  final BinderCompiler binders = new BinderCompiler(this);
  final AssignmentCompiler assignments = new AssignmentCompiler(this);
  final ActionCompiler actions = new ActionCompiler(this);

  Compiler(Frame frame) {
    this.frame = frame;
  }

  Context root(Map<Local, Value> bindings) {
    Context context = Context.empty(false);
    for (Map.Entry<Local, Value> binding : bindings.entrySet()) {
      Local local = binding.getKey();
      context = context.bind(local, literal(binding.getValue(), local.span()));
    }
    return context;
  }

  Reads reads(Expr expr, Context context) {
    Reads reads = Reads.of(frame.evaluator.dependencies, expr, context.scope());
    return context.view().primed ? reads.primed() : reads;
  }

  int weight(Expr expr) {
    return frame.evaluator.weights.of(expr);
  }

  Leaves.Literal literal(Value value, Span span) {
    return new Leaves.Literal(Leaves.share(frame, value), span);
  }

  Node value(Expr expr, Context context) {
    if (isTransparent(expr)) {
      return expr.accept(this, context);
    }
    Reads reads = reads(expr, context);
    if (reads.constant()) {
      return fold(new Leaves.Once(direct(expr, context.withinConstant()), null), context);
    }
    int weight = weight(expr);
    if (weight < Weights.CONSTRUCTION) {
      return expr.accept(this, context);
    }
    Reads outer = context.remembered();
    Node node;
    // Without variables, the same names make the same key, which the outer cache has just missed.
    boolean covered =
        expr instanceof Expr.Let || (outer != null && reads.stateless() && reads.covers(outer));
    if (!reads.impure() && !covered) {
      node = new Memo(direct(expr, context.remembering(reads)), reads, weight);
    } else {
      node = weight >= POSTPONED ? direct(expr, context) : expr.accept(this, context);
    }
    return frame.profile == null ? node : frame.profile.time(node, expr.span());
  }

  /** It does no work of its own, or is compiled once for many uses. */
  private static boolean isTransparent(Expr expr) {
    return expr instanceof Expr.Call
        || expr instanceof Expr.LocalRef
        || (expr instanceof Expr.Apply apply
            ? apply.operator() == Builtin.PRIME
            : expr.children().isEmpty());
  }

  Node fold(Node node, Context context) {
    return node instanceof Leaves.Once once && !context.inConstant() ? once.folded(frame) : node;
  }

  /** Compiles at the first use. */
  Code later(Expr expr, Context context) {
    return new Code(expr.span()) {
      @Override
      Node compile() {
        return value(expr, context);
      }
    };
  }

  /** Compiles at the first use, with no folding or caching of the whole. */
  Code direct(Expr expr, Context context) {
    return new Code(expr.span()) {
      @Override
      Node compile() {
        return expr.accept(Compiler.this, context);
      }
    };
  }

  Node[] values(List<Expr> exprs, Context context) {
    Node[] nodes = new Node[exprs.size()];
    for (int i = 0; i < nodes.length; i++) {
      nodes[i] = value(exprs.get(i), context);
    }
    return nodes;
  }

  @Override
  public Node visit(Expr.BoolLiteral e, Context context) {
    return literal(BoolValue.of(e.value()), e.span());
  }

  @Override
  public Node visit(Expr.IntLiteral e, Context context) {
    return literal(IntValue.of(e.value()), e.span());
  }

  @Override
  public Node visit(Expr.StringLiteral e, Context context) {
    return literal(frame.evaluator.words().string(e.value()), e.span());
  }

  @Override
  public Node visit(Expr.ModelValueLiteral e, Context context) {
    return literal(frame.evaluator.words().modelValue(e.name()), e.span());
  }

  @Override
  public Node visit(Expr.VariableRef e, Context context) {
    return new Places.Read(frame, e.variable().index(), context.view().primed, e.span());
  }

  @Override
  public Node visit(Expr.ConstantRef e, Context context) {
    return refusal("the constant " + e.constant().name() + " has no value", e.span());
  }

  @Override
  public Node visit(Expr.LocalRef e, Context context) {
    return calls.local(e, context);
  }

  @Override
  public Node visit(Expr.Call e, Context context) {
    Node node = calls.call(e, context);
    return frame.tracing && !(node instanceof Leaves.Literal) ? new Calls.Traced(e, node) : node;
  }

  @Override
  public Node visit(Expr.Lambda e, Context context) {
    return refusal("an operator is not a value", e.span());
  }

  @Override
  public Node visit(Expr.Let e, Context context) {
    return calls.compile(calls.let(e, context, false));
  }

  @Override
  public Node visit(Expr.Binder e, Context context) {
    return binders.binder(e, context);
  }

  @Override
  public Node visit(Expr.SetMap e, Context context) {
    return binders.image(e, context, false);
  }

  @Override
  public Node visit(Expr.Except e, Context context) {
    Cell old = context.own(new Cell(e.span()));
    return new Updates.Except(
        value(e.function(), context),
        value(e.key(), context),
        old,
        value(e.value(), context.bind(e.old(), old)),
        e.span());
  }

  @Override
  public Node visit(Expr.RecordOf e, Context context) {
    return new Strict.Fields(frame, e.fields(), values(e.values(), context), false, e.span());
  }

  @Override
  public Node visit(Expr.RecordSet e, Context context) {
    return new Strict.Fields(frame, e.fields(), values(e.sets(), context), true, e.span());
  }

  @Override
  public Node visit(Expr.Apply e, Context context) {
    List<Expr> operands = e.arguments();
    Span span = e.span();
    return switch (e.operator()) {
      case NOT -> Logic.not(value(operands.get(0), context), span);
      case AND, OR -> junction(operands, e.operator() == Builtin.OR, context, span);
      case IMPLIES -> {
        Node unless = Logic.not(value(operands.get(0), context), span);
        yield Logic.is(unless, true) ? unless : or(unless, value(operands.get(1), context), span);
      }
      case IF -> conditional(e, context);
      case EQUAL ->
          Logic.equal(
              value(operands.get(0), context), value(operands.get(1), context), frame, span);
      case LESS, LESS_EQ, GREATER, GREATER_EQ ->
          new Logic.Compare(
              e.operator(), value(operands.get(0), context), value(operands.get(1), context), span);
      case IN, SUBSET_EQ -> membership(e, context);
      case UNION, DIFFERENCE -> setUpdate(e, context);
      case BIG_UNION -> bigUnion(e, context);
      case AT -> calls.application(e, context);
      case PRIME -> value(operands.get(0), context.primed());
      case UNCHANGED -> unchanged(operands.get(0), context);
      case ACTION_OR_STUTTER ->
          or(unchanged(operands.get(1), context), value(operands.get(0), context), span);
      case ACTION_AND_CHANGE -> {
        Node changes = Logic.not(unchanged(operands.get(1), context), span);
        yield Logic.Junction.of(List.of(value(operands.get(0), context), changes), false, span);
      }
      case ENABLED, COMPOSE -> actions.search(e, context);
      case ALWAYS, EVENTUALLY, LEADS_TO, WEAK_FAIRNESS, STRONG_FAIRNESS ->
          refusal("a temporal formula has no value in a state or a step", span);
      case FOLD_SET, FOLD_SEQ, SELECT_SEQ -> binders.higherOrder(e, context);
      case ASSERT, PRINT, TLC_GET, TLC_SET, GEN, GUESS, RANDOM_ELEMENT ->
          new Effect(e, values(operands, context));
      case JSON_DESERIALIZE, ND_JSON_DESERIALIZE -> new Effect(e, values(operands, context));
      default -> strict(e, context);
    };
  }

  Node strict(Expr.Apply e, Context context) {
    return Strict.of(e.operator(), values(e.arguments(), context), e.span());
  }

  private static Node or(Node left, Node right, Span span) {
    return Logic.Junction.of(List.of(left, right), true, span);
  }

  Node refusal(String reason, Span span) {
    Node text = new Leaves.Literal(frame.evaluator.words().string(reason), span);
    return Strict.of(Builtin.UNSUPPORTED, new Node[] {text}, span);
  }

  Node junction(List<Expr> operands, boolean decisive, Context context, Span span) {
    List<Node> nodes = new ArrayList<>();
    for (Expr operand : operands) {
      Node node = value(operand, context);
      nodes.add(node);
      if (Logic.is(node, decisive)) {
        break;
      }
    }
    return Logic.Junction.of(nodes, decisive, span);
  }

  private Node conditional(Expr.Apply e, Context context) {
    Node condition = value(e.arguments().get(0), context);
    if (Logic.is(condition, true) || Logic.is(condition, false)) {
      return value(e.arguments().get(Logic.is(condition, true) ? 1 : 2), context);
    }
    Node then = value(e.arguments().get(1), context);
    return new Logic.If(condition, then, value(e.arguments().get(2), context), e.span());
  }

  /** Compares a tuple part by part, so that it is not built. */
  Node unchanged(Expr expr, Context context) {
    CallCompiler.Placed seen = calls.resolve(expr, context);
    if (operandsOf(seen.expr(), Builtin.TUPLE) == null) {
      return Logic.equal(value(expr, context.primed()), value(expr, context), frame, expr.span());
    }
    List<Node> parts = new ArrayList<>();
    for (Expr part : seen.expr().children()) {
      parts.add(unchanged(part, seen.context()));
    }
    return Logic.Junction.of(parts, false, expr.span());
  }

  static @Nullable List<Expr> operandsOf(Expr expr, Builtin operator) {
    return expr instanceof Expr.Apply apply && apply.operator() == operator
        ? apply.arguments()
        : null;
  }

  private Node membership(Expr.Apply e, Context context) {
    Node left = value(e.arguments().get(0), context);
    Expr right = e.arguments().get(1);
    List<Expr> base =
        e.operator() == Builtin.SUBSET_EQ ? List.of(right) : operandsOf(right, Builtin.POWERSET);
    if (base != null && reads(right, context).constant() && !context.inConstant()) {
      left = binders.outside(left, value(base.get(0), context), context);
    }
    if (e.operator() == Builtin.SUBSET_EQ) {
      return Strict.of(e.operator(), new Node[] {left, value(right, context)}, e.span());
    }
    CallCompiler.Placed seen = calls.resolve(right, context);
    if (seen.expr() instanceof Expr.Binder filter
        && filter.binding() == Expr.Binding.FILTER
        && isLazySet(calls.resolve(filter.bound().set(), seen.context()).expr())) {
      return binders.passes(left, filter, seen.context());
    }
    List<Expr> ends = operandsOf(right, Builtin.RANGE);
    if (ends != null) {
      return new Logic.InRange(
          left, value(ends.get(0), context), value(ends.get(1), context), e.span());
    }
    return new Places.In(left, value(right, context), e.span());
  }

  /** Of a filter over such a set, TLC tests only the member that it is asked about. */
  private static boolean isLazySet(Expr set) {
    return set instanceof Expr.RecordSet
        || (set instanceof Expr.Apply apply
            && switch (apply.operator()) {
              case POWERSET, FUNCTION_SET, PRODUCT, BIG_UNION, SEQ, NAT, INT -> true;
              default -> false;
            });
  }

  private Node setUpdate(Expr.Apply e, Context context) {
    List<Expr> members = operandsOf(e.arguments().get(1), Builtin.SET_OF);
    if (members == null || members.size() != 1) {
      return strict(e, context);
    }
    return new Updates.OneMember(
        value(e.arguments().get(0), context),
        value(members.get(0), context),
        e.operator() == Builtin.UNION,
        e.span());
  }

  private Node bigUnion(Expr.Apply e, Context context) {
    Expr operand = e.arguments().get(0);
    if (operand instanceof Expr.SetMap map) {
      return binders.image(map, context, true);
    }
    List<Expr> parts = operandsOf(operand, Builtin.SET_OF);
    return parts == null
        ? strict(e, context)
        : new Strict.UnionOf(values(parts, context), e.span());
  }
}
