package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Integers;
import dev.bmc.eval.value.Operators;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Sets;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;

/** Operators that evaluate all their operands. */
final class Strict {
  private Strict() {}

  static Value[] evalAll(Frame f, Node[] nodes) {
    Value[] values = new Value[nodes.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = nodes[i].eval(f);
    }
    return values;
  }

  static Node of(Builtin operator, Node[] operands, Span span) {
    return switch (operator) {
      case SET_OF, TUPLE, PRODUCT, UNSUPPORTED -> new Variadic(operator, operands, span);
      case PLUS, MINUS, TIMES, DIVIDE, MODULO ->
          new Arithmetic(operator, operands[0], operands[1], span);
      case AT -> new Places.At(operands[0], operands[1], span);
      default ->
          switch (operands.length) {
            case 1 -> new Unary(operator, operands[0], span);
            case 2 -> new Binary(operator, operands[0], operands[1], span);
            default -> new Variadic(operator, operands, span);
          };
    };
  }

  private static final class Unary extends Node {
    private final Builtin operator;
    private final Node operand;

    Unary(Builtin operator, Node operand, Span span) {
      super(span);
      this.operator = operator;
      this.operand = operand;
    }

    @Override
    Value eval(Frame f) {
      Value value = operand.eval(f);
      try {
        return f.operators.apply(operator, value);
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }
  }

  private static final class Binary extends Node {
    private final Builtin operator;
    private final Node left;
    private final Node right;

    Binary(Builtin operator, Node left, Node right, Span span) {
      super(span);
      this.operator = operator;
      this.left = left;
      this.right = right;
    }

    @Override
    Value eval(Frame f) {
      Value one = left.eval(f);
      Value other = right.eval(f);
      try {
        return f.operators.apply(operator, one, other);
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }
  }

  private static final class Arithmetic extends Node {
    private final Builtin operator;
    private final Node left;
    private final Node right;

    Arithmetic(Builtin operator, Node left, Node right, Span span) {
      super(span);
      this.operator = operator;
      this.left = left;
      this.right = right;
    }

    @Override
    Value eval(Frame f) {
      Value one = left.eval(f);
      Value other = right.eval(f);
      try {
        return Operators.arithmetic(operator, Integers.integer(one), Integers.integer(other));
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }
  }

  private static final class Variadic extends Node {
    private final Builtin operator;
    private final Node[] operands;

    Variadic(Builtin operator, Node[] operands, Span span) {
      super(span);
      this.operator = operator;
      this.operands = operands;
    }

    @Override
    Value eval(Frame f) {
      Value[] values = evalAll(f, operands);
      try {
        return f.operators.apply(operator, values);
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }
  }

  /** A record, or a set of records. The fields are evaluated as written. */
  static final class Fields extends Node {
    private final FiniteSet domain;
    private final int[] places;
    private final Node[] parts;
    private final boolean isSet;

    Fields(Frame f, List<String> names, Node[] parts, boolean isSet, Span span) {
      super(span);
      List<Value> keys = new ArrayList<>();
      for (String name : names) {
        keys.add(f.evaluator.words().string(name));
      }
      this.domain = (FiniteSet) f.pool.intern(FiniteSet.of(keys));
      this.places = new int[parts.length];
      for (int i = 0; i < places.length; i++) {
        places[i] = domain.indexOf(keys.get(i));
      }
      this.parts = parts;
      this.isSet = isSet;
    }

    @Override
    Value eval(Frame f) {
      if (isSet) {
        SetValue[] ranges = new SetValue[domain.size()];
        for (int i = 0; i < parts.length; i++) {
          ranges[places[i]] = parts[i].set(f);
        }
        return new FunctionSet(domain, ranges);
      }
      Value[] values = new Value[domain.size()];
      for (int i = 0; i < parts.length; i++) {
        values[places[i]] = parts[i].eval(f);
      }
      return FunctionValue.of(domain, values);
    }
  }

  /** {@code UNION {A, B}}, which leaves lazy parts lazy. */
  static final class UnionOf extends Node {
    private final Node[] parts;

    UnionOf(Node[] parts, Span span) {
      super(span);
      this.parts = parts;
    }

    @Override
    Value eval(Frame f) {
      List<SetValue> sets = new ArrayList<>();
      for (Node part : parts) {
        sets.add(part.set(f));
      }
      try {
        return Sets.union(sets);
      } catch (UnsupportedException e) {
        throw located(e);
      }
    }
  }
}
