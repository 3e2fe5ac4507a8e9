package dev.bmc.cluster;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.Value;
import dev.bmc.explicit.checkpoint.ValueCodec;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Span;
import dev.bmc.symbolic.Outcome;
import dev.bmc.symbolic.Strategy;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries an outcome without a lasso between processes that have loaded the same model. Values go
 * as bytes, and expressions and places by their number in a walk of the model.
 */
final class OutcomeCodec {
  sealed interface Packed extends Serializable {}

  private record Holds(
      boolean complete, String method, @Nullable String invariant, @Nullable Integer longest)
      implements Packed {}

  private record Violated(
      List<byte[]> states,
      List<Map<Integer, byte[]>> witnesses,
      Violation.Kind kind,
      String property,
      int place,
      String message,
      Strategy strategy)
      implements Packed {}

  private record Unknown(int place, String reason) implements Packed {}

  private final Evaluator evaluator;
  private final ValueCodec codec;
  private final List<Expr> expressions = new ArrayList<>();
  private final IdentityHashMap<Expr, Integer> numbers = new IdentityHashMap<>();
  private final List<Span> places = new ArrayList<>();

  OutcomeCodec(Evaluator evaluator) {
    this.evaluator = evaluator;
    codec = new ValueCodec(evaluator);
    Model.Behavior behavior = Objects.requireNonNull(evaluator.model().behavior());
    Properties properties = evaluator.model().properties();
    for (List<Formula> formulas :
        List.of(
            List.of(behavior.init(), behavior.next()),
            behavior.constraints(),
            behavior.actionConstraints(),
            properties.invariants(),
            properties.actionInvariants(),
            properties.initial(),
            properties.actions())) {
      formulas.forEach(formula -> number(formula.expr()));
    }
    for (Definition invariant : properties.traceInvariants()) {
      places.add(invariant.span());
      number(invariant.body());
    }
  }

  private void number(Expr expr) {
    if (numbers.putIfAbsent(expr, expressions.size()) == null) {
      expressions.add(expr);
      places.add(expr.span());
      expr.children().forEach(this::number);
      if (expr instanceof Expr.Call call) {
        number(call.definition().body());
      }
    }
  }

  Packed pack(Outcome outcome) {
    if (outcome instanceof Outcome.Holds holds) {
      return new Holds(holds.complete(), holds.method(), holds.invariant(), holds.longest());
    }
    if (outcome instanceof Outcome.Violated found) {
      Counterexample trace = found.counterexample();
      Violation violation = trace.violation();
      return new Violated(
          trace.states().stream().map(state -> bytes(state.values())).toList(),
          trace.witnesses().stream().map(this::packWitnesses).toList(),
          violation.kind(),
          violation.property(),
          places.indexOf(violation.span()),
          violation.message(),
          found.strategy());
    }
    Diagnostic reason = ((Outcome.Unknown) outcome).reason();
    return reason == null
        ? new Unknown(-1, "a task was interrupted")
        : new Unknown(places.indexOf(reason.span()), reason.message());
  }

  Outcome unpack(Packed packed) {
    if (packed instanceof Holds holds) {
      return new Outcome.Holds(
          holds.complete(), holds.method(), holds.invariant(), holds.longest());
    }
    if (packed instanceof Violated found) {
      Counterexample trace =
          new Counterexample(
              found.states().stream().map(state -> new State(values(state))).toList(),
              null,
              new Violation(found.kind(), found.property(), place(found.place()), found.message()),
              found.witnesses().stream().map(this::unpackWitnesses).toList());
      return new Outcome.Violated(trace, false, found.strategy());
    }
    Unknown unknown = (Unknown) packed;
    return new Outcome.Unknown(new Diagnostic(place(unknown.place()), unknown.reason()), -1);
  }

  private Map<Integer, byte[]> packWitnesses(Map<Expr, List<Value>> witnesses) {
    Map<Integer, byte[]> packed = new HashMap<>();
    witnesses.forEach(
        (site, values) -> packed.put(Objects.requireNonNull(numbers.get(site)), bytes(values)));
    return packed;
  }

  private Map<Expr, List<Value>> unpackWitnesses(Map<Integer, byte[]> packed) {
    IdentityHashMap<Expr, List<Value>> witnesses = new IdentityHashMap<>();
    packed.forEach((site, bytes) -> witnesses.put(expressions.get(site), values(bytes)));
    return witnesses;
  }

  private @Nullable Span place(int number) {
    return number < 0 ? null : places.get(number);
  }

  private byte[] bytes(List<Value> values) {
    return codec.encode(values.stream().mapToInt(evaluator.pool()::id).toArray());
  }

  private List<Value> values(byte[] bytes) {
    return Arrays.stream(codec.decode(bytes)).mapToObj(evaluator.pool()::value).toList();
  }
}
