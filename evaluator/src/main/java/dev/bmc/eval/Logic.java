package dev.bmc.eval;

import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Connectives and comparisons. */
final class Logic {
  private Logic() {}

  static final class Not extends Node.Test {
    final Node operand;

    Not(Node operand, Span span) {
      super(span);
      this.operand = operand;
    }

    @Override
    boolean test(Frame f) {
      return !operand.test(f);
    }
  }

  /** A disjunction if TRUE is decisive, else a conjunction. */
  static final class Junction extends Node.Test {
    private final Node[] operands;
    private final boolean decisive;

    private Junction(List<Node> operands, boolean decisive, Span span) {
      super(span);
      this.operands = operands.toArray(new Node[0]);
      this.decisive = decisive;
    }

    static Node of(List<Node> operands, boolean decisive, Span span) {
      List<Node> kept = new ArrayList<>();
      for (Node operand : operands) {
        if (operand instanceof Junction same && same.decisive == decisive) {
          Collections.addAll(kept, same.operands);
        } else if (is(operand, decisive) && kept.isEmpty()) {
          return operand;
        } else if (!is(operand, !decisive)) {
          kept.add(operand);
        }
      }
      if (kept.isEmpty()) {
        return new Leaves.Literal(BoolValue.of(!decisive), span);
      }
      return kept.size() == 1 && kept.get(0) instanceof Node.Test only
          ? only
          : new Junction(kept, decisive, span);
    }

    @Override
    boolean test(Frame f) {
      for (Node operand : operands) {
        if (operand.test(f) == decisive) {
          return decisive;
        }
      }
      return !decisive;
    }
  }

  static boolean is(Node node, boolean truth) {
    return node instanceof Leaves.Literal literal && literal.value.isSame(BoolValue.of(truth));
  }

  static Node not(Node operand, Span span) {
    if (is(operand, true) || is(operand, false)) {
      return new Leaves.Literal(BoolValue.of(is(operand, false)), span);
    }
    return operand instanceof Not not && not.operand instanceof Node.Test
        ? not.operand
        : new Not(operand, span);
  }

  static final class If extends Node {
    private final Node condition;
    private final Node then;
    private final Node otherwise;

    If(Node condition, Node then, Node otherwise, Span span) {
      super(span);
      this.condition = condition;
      this.then = then;
      this.otherwise = otherwise;
    }

    @Override
    Value eval(Frame f) {
      return (condition.test(f) ? then : otherwise).eval(f);
    }

    @Override
    boolean test(Frame f) {
      return (condition.test(f) ? then : otherwise).test(f);
    }

    @Override
    int id(Frame f) {
      return (condition.test(f) ? then : otherwise).id(f);
    }
  }

  static Node equal(Node left, Node right, Frame f, Span span) {
    if (right instanceof Leaves.Literal literal && literal.value.isPlain()) {
      if (left instanceof Places.Read variable) {
        return new HasId(variable, f.pool.id(literal.value), span);
      }
      return new EqualsLiteral(left, literal.value, span);
    }
    if (left instanceof Places.Read one && right instanceof Places.Read other) {
      return new SameId(one, other, span);
    }
    return new Equal(left, right, span);
  }

  private static final class Equal extends Node.Test {
    private final Node left;
    private final Node right;

    Equal(Node left, Node right, Span span) {
      super(span);
      this.left = left;
      this.right = right;
    }

    @Override
    boolean test(Frame f) {
      try {
        return left.eval(f).is(right.eval(f));
      } catch (UnsupportedException e) {
        throw located(e);
      }
    }
  }

  private static final class EqualsLiteral extends Node.Test {
    private final Node left;
    private final Value right;

    EqualsLiteral(Node left, Value right, Span span) {
      super(span);
      this.left = left;
      this.right = right;
    }

    @Override
    boolean test(Frame f) {
      try {
        return left.eval(f).is(right);
      } catch (UnsupportedException e) {
        throw located(e);
      }
    }
  }

  private static final class HasId extends Node.Test {
    private final Places.Read variable;
    private final int id;

    HasId(Places.Read variable, int id, Span span) {
      super(span);
      this.variable = variable;
      this.id = id;
    }

    @Override
    boolean test(Frame f) {
      return variable.id(f) == id;
    }
  }

  private static final class SameId extends Node.Test {
    private final Places.Read left;
    private final Places.Read right;

    SameId(Places.Read left, Places.Read right, Span span) {
      super(span);
      this.left = left;
      this.right = right;
    }

    @Override
    boolean test(Frame f) {
      return left.id(f) == right.id(f);
    }
  }

  /** {@code left < right}, or {@code <=}, or either of them negated. */
  static final class Compare extends Node.Test {
    private final Node left;
    private final Node right;
    private final int below;
    private final boolean expected;

    Compare(Builtin operator, Node left, Node right, Span span) {
      super(span);
      this.left = left;
      this.right = right;
      this.below = operator == Builtin.LESS || operator == Builtin.GREATER_EQ ? 0 : 1;
      this.expected = operator == Builtin.LESS || operator == Builtin.LESS_EQ;
    }

    @Override
    boolean test(Frame f) {
      Value one = left.eval(f);
      Value other = right.eval(f);
      if (one instanceof IntValue a && other instanceof IntValue b) {
        return (a.compare(b) < below) == expected;
      }
      throw located(Undefined.expected("an integer", one instanceof IntValue ? other : one));
    }
  }

  static final class InRange extends Node.Test {
    private final Node element;
    private final Node low;
    private final Node high;

    InRange(Node element, Node low, Node high, Span span) {
      super(span);
      this.element = element;
      this.low = low;
      this.high = high;
    }

    @Override
    boolean test(Frame f) {
      Value value = element.eval(f);
      IntValue least = low.integer(f);
      IntValue most = high.integer(f);
      return value instanceof IntValue n && least.compare(n) <= 0 && n.compare(most) <= 0;
    }
  }
}
