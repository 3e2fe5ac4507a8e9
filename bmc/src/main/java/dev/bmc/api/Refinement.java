package dev.bmc.api;

import dev.bmc.eval.Compiled;
import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The mapping behind a violated property {@code Abstract!Spec}. The IR has no instances left, so it
 * is read off the subscript of {@code [Next]_vars}: each component still has the text of the
 * abstract variable that it replaced.
 */
final class Refinement {
  private final Evaluator evaluator;
  private final Map<String, Compiled> variables = new LinkedHashMap<>();

  private Refinement(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** Maps nothing where the violated property is no refinement. */
  static Refinement of(Subject subject, Violation violation) {
    List<Expr> components = new ArrayList<>();
    for (Formula action : subject.model().properties().actions()) {
      if (violation.kind() == Violation.Kind.PROPERTY
          && action.name().equals(violation.property())
          && unfold(action.expr()) instanceof Expr.Apply step
          && step.operator() == Builtin.ACTION_OR_STUTTER) {
        Expr subscript = step.arguments().get(1);
        flatten(isTuple(unfold(subscript)) ? unfold(subscript) : subscript, components);
      }
    }
    Refinement refinement = new Refinement(subject.evaluator());
    if (components.stream().anyMatch(Refinement::crossesModules)) {
      Machine machine = subject.evaluator().newMachine();
      for (Expr component : components) {
        refinement.variables.put(component.span().text(), machine.compile(component));
      }
    }
    return refinement;
  }

  /** Empty where the mapping is undefined. */
  Map<String, Value> map(State state) {
    Map<String, Value> mapped = new LinkedHashMap<>();
    try {
      variables.forEach((name, code) -> mapped.put(name, code.value(evaluator.encode(state))));
    } catch (EvaluationException e) {
      return Map.of();
    }
    return Collections.unmodifiableMap(mapped);
  }

  private static void flatten(Expr expr, List<Expr> components) {
    Expr inner = crossesModules(expr) ? expr : unfold(expr);
    if (isTuple(inner)) {
      inner.children().forEach(child -> flatten(child, components));
    } else {
      components.add(expr);
    }
  }

  /** It is written in one module, and stands for something of another. */
  private static boolean crossesModules(Expr expr) {
    String here = expr.span().source().name();
    return (expr instanceof Expr.Call call
            && !call.definition().span().source().name().equals(here))
        || (expr instanceof Expr.VariableRef use
            && !use.variable().span().source().name().equals(here));
  }

  private static Expr unfold(Expr expr) {
    return expr instanceof Expr.Call call
            && call.arguments().isEmpty()
            && !call.definition().recursive()
        ? unfold(call.definition().body())
        : expr;
  }

  private static boolean isTuple(Expr expr) {
    return expr instanceof Expr.Apply apply && apply.operator() == Builtin.TUPLE;
  }
}
