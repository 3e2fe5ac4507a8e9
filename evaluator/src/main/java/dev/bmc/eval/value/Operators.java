package dev.bmc.eval.value;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.List;

/**
 * The built-in operators that are functions of their operands' values. Each throws {@link
 * Undefined} where it has no value, and {@link UnsupportedException} past a limit.
 */
public final class Operators {
  private final Words words;

  public Operators(Words words) {
    this.words = words;
  }

  public static boolean bool(Value value) {
    if (value instanceof BoolValue bool) {
      return bool.value();
    }
    throw Undefined.expected("TRUE or FALSE", value);
  }

  public static String text(Value value) {
    if (value instanceof StringValue string) {
      return string.text();
    }
    throw Undefined.expected("a string", value);
  }

  public Value apply(Builtin operator, List<? extends Value> operands) {
    return apply(operator, operands.toArray(new Value[0]));
  }

  /** Takes over the array. */
  public Value apply(Builtin operator, Value[] operands) {
    return switch (operator) {
      case SET_OF -> FiniteSet.of(operands);
      case TUPLE -> FunctionValue.tuple(operands);
      case PRODUCT -> {
        SetValue[] factors = new SetValue[operands.length];
        for (int i = 0; i < factors.length; i++) {
          factors[i] = Sets.set(operands[i]);
        }
        yield new FunctionSet(FiniteSet.indices(factors.length), factors);
      }
      case AND, OR -> {
        boolean decisive = operator == Builtin.OR;
        for (Value operand : operands) {
          if (bool(operand) == decisive) {
            yield operand;
          }
        }
        yield BoolValue.of(!decisive);
      }
      case IF -> operands[bool(operands[0]) ? 1 : 2];
      case SUB_SEQ ->
          subSequence(operands[0], Integers.integer(operands[1]), Integers.integer(operands[2]));
      case NAT -> NamedSet.NAT;
      case INT -> NamedSet.INT;
      case STRINGS -> NamedSet.STRING;
      case ANY -> NamedSet.ANY;
      case NO_CASE_ARM -> throw new Undefined("no arm of the CASE applies");
      case UNSUPPORTED -> throw new UnsupportedException(null, text(operands[0]));
      default ->
          operands.length == 1
              ? apply(operator, operands[0])
              : apply(operator, operands[0], operands[1]);
    };
  }

  public Value apply(Builtin operator, Value operand) {
    return switch (operator) {
      case NOT -> BoolValue.of(!bool(operand));
      case NEGATE -> Integers.minus(IntValue.of(0), Integers.integer(operand));
      case POWERSET -> new PowerSet(Sets.set(operand));
      case BIG_UNION -> Sets.bigUnion(Sets.set(operand));
      case DOMAIN -> Functions.domain(operand);
      case SEQ -> SequenceSet.of(Sets.set(operand));
      case LEN -> IntValue.of(length(operand));
      case HEAD -> {
        FunctionValue sequence = Functions.sequence(operand);
        if (sequence.size() == 0) {
          throw new Undefined("the empty sequence has no head");
        }
        yield sequence.get(0);
      }
      case TAIL -> {
        if (length(operand) == 0) {
          throw new Undefined("the empty sequence has no tail");
        }
        yield slice(operand, 1, length(operand));
      }
      case CARDINALITY -> Sets.cardinality(Sets.set(operand));
      case IS_FINITE_SET -> BoolValue.of(Sets.isFinite(Sets.set(operand)));
      case PERMUTATIONS -> Sets.permutations(Sets.set(operand).expand());
      case TO_STRING -> words.string(operand.settled().toString());
      case TO_JSON -> words.string(Json.text(operand));

      default -> throw new IllegalArgumentException(operator + " is no function of one value");
    };
  }

  public Value apply(Builtin operator, Value left, Value right) {
    return switch (operator) {
      case IMPLIES -> BoolValue.of(!bool(left) || bool(right));
      case EQUIVALENT -> BoolValue.of(bool(left) == bool(right));
      case EQUAL -> BoolValue.of(left.is(right));
      case IN -> BoolValue.of(Sets.set(right).contains(left));
      case SUBSET_EQ -> BoolValue.of(Sets.isSubset(Sets.set(left), Sets.set(right)));
      case UNION -> Sets.union(Sets.set(left), Sets.set(right));
      case INTERSECTION -> Sets.intersection(Sets.set(left), Sets.set(right));
      case DIFFERENCE -> Sets.difference(Sets.set(left), Sets.set(right));
      case FUNCTION_SET -> FunctionSet.of(Sets.set(left), Sets.set(right));
      case AT -> Functions.at(left, right);
      case CONCAT ->
          left instanceof StringValue string
              ? words.string(string.text() + text(right))
              : Functions.concat(Functions.sequence(left), Functions.sequence(right));
      case APPEND -> Functions.append(Functions.sequence(left), right);
      case MAPS_TO -> FunctionValue.of(FiniteSet.of(left), new Value[] {right});
      case MERGE -> Functions.merge(Functions.written(left), Functions.written(right));
      default -> arithmetic(operator, Integers.integer(left), Integers.integer(right));
    };
  }

  public static Value arithmetic(Builtin operator, IntValue left, IntValue right) {
    return switch (operator) {
      case PLUS -> Integers.plus(left, right);
      case MINUS -> Integers.minus(left, right);
      case TIMES -> Integers.times(left, right);
      case POWER -> Integers.power(left, right);
      case DIVIDE -> Integers.divide(left, right);
      case MODULO -> Integers.modulo(left, right);
      case LESS -> BoolValue.of(left.compare(right) < 0);
      case LESS_EQ -> BoolValue.of(left.compare(right) <= 0);
      case GREATER -> BoolValue.of(left.compare(right) > 0);
      case GREATER_EQ -> BoolValue.of(left.compare(right) >= 0);
      case RANGE -> Interval.of(left, right);
      default -> throw new IllegalArgumentException(operator + " is no function of two values");
    };
  }

  private static int length(Value sequence) {
    return sequence instanceof StringValue string
        ? string.text().length()
        : Functions.sequence(sequence).size();
  }

  private Value slice(Value sequence, int from, int to) {
    return sequence instanceof StringValue string
        ? words.string(string.text().substring(from, to))
        : Functions.slice(Functions.sequence(sequence), from, to);
  }

  private Value subSequence(Value sequence, IntValue first, IntValue last) {
    int length = length(sequence);
    if (first.compare(last) > 0) {
      return slice(sequence, 0, 0);
    }
    if (first.longValue() < 1 || last.longValue() > length) {
      throw new Undefined(first, "..", last, " is not within the domain of ", sequence);
    }
    return slice(sequence, (int) first.longValue() - 1, (int) last.longValue());
  }
}
