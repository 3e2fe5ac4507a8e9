package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Operators;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.StringValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.Words;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.UnsupportedException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Interns concrete values, and converts between a compound one and its symbolic parts. */
public final class Constants {
  private final Evaluator evaluator;
  private final Words words;
  private final Operators operators;
  private final Map<Value, Const> interned = new HashMap<>();
  private final Map<String, Const> strings = new HashMap<>();
  private final Map<List<Sym>, Const> sets = new HashMap<>();
  private final Const[] naturals = new Const[1024];
  private final Const yes;
  private final Const no;

  public Constants(Evaluator evaluator) {
    this.evaluator = evaluator;
    this.words = evaluator.words();
    this.operators = evaluator.operators();
    no = of(BoolValue.FALSE);
    yes = of(BoolValue.TRUE);
  }

  /** Of a finite value. */
  public Const of(Value value) {
    Const constant = interned.get(value);
    if (constant == null) {
      constant = create(value instanceof SetValue set ? set.expand() : value);
      interned.put(value, constant);
    }
    return constant;
  }

  private Const create(Value value) {
    long rank = Const.FIRST_OTHER_RANK + interned.size();
    if (value instanceof IntValue integer) {
      boolean small = integer.value().bitLength() < 39;
      return new Const(
          value, Const.Kind.INTEGER, integer.value(), small ? integer.longValue() : rank);
    }
    Const.Kind kind =
        switch (value.kind()) {
          case BOOLEAN -> Const.Kind.BOOLEAN;
          case SET -> Const.Kind.SET;
          case FUNCTION -> Const.Kind.FUNCTION;
          default -> Const.Kind.WORD;
        };
    return new Const(value, kind, null, rank);
  }

  public Const bool(boolean value) {
    return value ? yes : no;
  }

  public Const integer(int value) {
    if (value < 0 || value >= naturals.length) {
      return of(IntValue.of(value));
    }
    if (naturals[value] == null) {
      naturals[value] = of(IntValue.of(value));
    }
    return naturals[value];
  }

  public Const integer(BigInteger value) {
    return value.bitLength() < 31 ? integer(value.intValue()) : of(IntValue.of(value));
  }

  public Const string(String text) {
    return strings.computeIfAbsent(text, key -> of(words.string(key)));
  }

  public Const modelValue(String name) {
    return of(words.modelValue(name));
  }

  static boolean isString(Const constant) {
    return constant.value() instanceof StringValue;
  }

  static int compare(Const left, Const right) {
    return left.value().compareTo(right.value());
  }

  /** The evaluator's result for concrete operands; null where it is undefined. */
  public @Nullable Const apply(Builtin operator, Sym... operands) {
    try {
      return of(operators.apply(operator, valuesOf(operands)));
    } catch (Undefined e) {
      return null;
    }
  }

  /** What an operator that reads a JSON file gives for this name; null where that fails. */
  public @Nullable Const read(Expr.Apply reader, Sym file) {
    if (!(file instanceof Const constant && constant.value() instanceof StringValue name)) {
      throw new UnsupportedException(reader.span(), "the file's name must be a constant string");
    }
    Expr literal = new Expr.StringLiteral(name.text(), reader.span());
    try {
      return of(
          evaluator.evaluate(new Expr.Apply(reader.operator(), List.of(literal), reader.span())));
    } catch (EvaluationException e) {
      return null;
    }
  }

  private static Value[] valuesOf(Sym[] constants) {
    Value[] values = new Value[constants.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = ((Const) constants[i]).value();
    }
    return values;
  }

  /** Of {@link Members} or a concrete set. */
  Members members(Sym set) {
    if (!(set instanceof Const constant)) {
      return (Members) set;
    }
    if (constant.parts == null) {
      FiniteSet value = (FiniteSet) constant.value();
      Sym[] members = new Sym[value.size()];
      for (int i = 0; i < members.length; i++) {
        members[i] = of(value.get(i));
      }
      Arrays.sort(members, (x, y) -> Long.compare(Ranks.of(x), Ranks.of(y)));
      int[] guards = new int[members.length];
      Arrays.fill(guards, TRUE);
      Members parts = new Members(members, guards, false);
      parts.whole = constant;
      constant.parts = parts;
    }
    return (Members) constant.parts;
  }

  /** Of a {@link Fun} or a concrete function. */
  Fun function(Sym function) {
    if (!(function instanceof Const constant)) {
      return (Fun) function;
    }
    if (constant.parts == null) {
      FunctionValue value = (FunctionValue) constant.value();
      Members domain = members(of(value.domain()));
      Sym[] values = new Sym[value.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = of(value.get(value.domain().indexOf(((Const) domain.members[i]).value())));
      }
      constant.parts = new Fun(domain, values);
    }
    return (Fun) constant.parts;
  }

  /** A constant where the set has no symbolic part. */
  Sym fold(Members set) {
    if (set.whole == null && set.isFixed()) {
      set.whole =
          sets.computeIfAbsent(
              Arrays.asList(set.members), key -> of(FiniteSet.of(valuesOf(set.members))));
    }
    return set.whole == null ? set : set.whole;
  }

  Sym fold(Fun fun) {
    if (!(fold(fun.domain) instanceof Const keys)) {
      return fun;
    }
    Members domain = members(keys);
    for (Sym value : fun.values) {
      if (!(value instanceof Const)) {
        return domain.equals(fun.domain) ? fun : new Fun(domain, fun.values);
      }
    }
    FiniteSet ordered = (FiniteSet) keys.value();
    Value[] values = new Value[ordered.size()];
    for (int i = 0; i < values.length; i++) {
      values[ordered.indexOf(((Const) domain.members[i]).value())] =
          ((Const) fun.values[i]).value();
    }
    Const whole = of(FunctionValue.of(ordered, values));
    if (whole.parts == null) {
      whole.parts = new Fun(domain, fun.values);
    }
    return whole;
  }
}
