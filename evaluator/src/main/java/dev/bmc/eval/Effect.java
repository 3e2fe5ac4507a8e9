package dev.bmc.eval;

import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Json;
import dev.bmc.eval.value.Operators;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.StringValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The operators that are not functions of their operands. */
final class Effect extends Node {
  private final Expr.Apply apply;
  private final Node[] operands;

  Effect(Expr.Apply apply, Node[] operands) {
    super(apply.span());
    this.apply = apply;
    this.operands = operands;
  }

  @Override
  Value eval(Frame f) {
    try {
      return switch (apply.operator()) {
        case ASSERT -> check(f);
        case PRINT -> print(f);
        case TLC_GET -> get(f, operands[0].eval(f));
        case TLC_SET -> set(f, operands[0].eval(f));
        case GEN -> pick(f, FiniteSet.of(f.witnesses(apply)));
        case JSON_DESERIALIZE, ND_JSON_DESERIALIZE -> readJson(f);
        default -> guess(f, operands[0].set(f));
      };
    } catch (Undefined | UnsupportedException e) {
      throw located(e);
    }
  }

  private Value check(Frame f) {
    if (operands[0].test(f)) {
      return BoolValue.TRUE;
    }
    Value message = operands[1].eval(f);
    throw new EvaluationException(
        Violation.Kind.ASSERTION,
        span,
        new Undefined(message instanceof StringValue string ? string.text() : message));
  }

  private Value print(Frame f) {
    Value shown = operands[0].eval(f);
    if (f.witnesses == null) {
      f.evaluator.printer.accept(shown.settled().toString());
    }
    return operands[1].eval(f);
  }

  /** A relative name starts in the folder of the module that asks. */
  private Value readJson(Frame f) {
    String name = Operators.text(operands[0].eval(f));
    List<Value> values = Json.read(span.source().name(), name, f.evaluator.words());
    if (apply.operator() == Builtin.ND_JSON_DESERIALIZE) {
      return FunctionValue.tuple(values);
    }
    if (values.size() != 1) {
      throw new Undefined(name, " holds ", values.size(), " JSON values instead of one");
    }
    return values.get(0);
  }

  private Value get(Frame f, Value key) {
    if (key instanceof IntValue) {
      Value held = f.registers.get(key);
      if (held == null) {
        throw new Undefined("register ", key, " has not been set");
      }
      return held;
    }
    String name = Operators.text(key);
    if (name.equals("level")) {
      return IntValue.of(f.level);
    }
    Map<String, Value> statistics = new HashMap<>();
    for (Map.Entry<String, Long> entry : f.statistics.entrySet()) {
      statistics.put(entry.getKey(), IntValue.of(entry.getValue()));
    }
    Value answer =
        name.equals("stats") && !statistics.isEmpty()
            ? f.evaluator.words().record(statistics)
            : statistics.get(name);
    if (answer == null) {
      throw new UnsupportedException(span, "TLCGet(" + key + ") is not supported here");
    }
    return answer;
  }

  private Value set(Frame f, Value key) {
    if (!(key instanceof IntValue)) {
      throw new UnsupportedException(span, "TLCSet(" + key.brief() + ", ...) is not supported");
    }
    Value value = operands[1].eval(f).settled();
    if (!value.isPlain()) {
      throw new UnsupportedException(span, "a register cannot hold " + value.brief());
    }
    f.registers.put(key, value);
    return BoolValue.TRUE;
  }

  private Value guess(Frame f, SetValue set) {
    FiniteSet witnesses = FiniteSet.of(f.witnesses(apply)).select(set, true);
    FiniteSet options = witnesses.size() > 0 ? witnesses : set.expand();
    if (options.size() == 0) {
      throw new Undefined(apply.operator().symbol(), " of the empty set is undefined");
    }
    // In a constant expression any member will do, and no behavior is lost by taking one.
    if (apply.operator() == Builtin.RANDOM_ELEMENT && f.choices == null && f.current == f.nothing) {
      return options.get(f.random.nextInt(options.size()));
    }
    return pick(f, options);
  }

  private Value pick(Frame f, FiniteSet options) {
    if (options.size() == 0) {
      throw new UnsupportedException(span, "Gen needs the symbolic engine");
    }
    if (options.size() == 1) {
      return options.get(0);
    }
    if (f.choices == null || f.enabledDepth > 0) {
      throw new UnsupportedException(
          span,
          "explicit search can branch on "
              + apply.operator().symbol()
              + " only in the initial predicate and the next-state action");
    }
    return options.get(f.choices.choose(options.size()));
  }
}
