package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Uses;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Splits an action into its instances. */
final class Splitter {
  /** Quantifiers stop being unrolled here. */
  private static final int MOST_INSTANCES = 4096;

  private final Machine machine;
  private final Dependencies dependencies;
  private final int @Nullable [] state;
  private final List<ActionInstance> instances = new ArrayList<>();

  /** Given a state, sets and arguments that depend on it are evaluated there. */
  Splitter(Machine machine, int @Nullable [] state) {
    this.machine = machine;
    this.dependencies = machine.frame.evaluator.dependencies;
    this.state = state;
  }

  List<ActionInstance> split(ActionInstance whole) {
    split(whole, 1);
    return List.copyOf(instances);
  }

  /** {@code copies} is how many times the quantifiers around it repeat this part. */
  private void split(ActionInstance part, long copies) {
    Expr body = part.body();
    if (body instanceof Expr.Apply or && or.operator() == Builtin.OR) {
      for (Expr disjunct : or.arguments()) {
        split(within(part, part.bindings(), disjunct), copies);
      }
    } else if (body instanceof Expr.Apply and && keepsRigidVariables(and)) {
      int first = instances.size();
      int last = and.arguments().size() - 1;
      split(within(part, part.bindings(), and.arguments().get(last)), copies);
      for (int i = first; i < instances.size(); i++) {
        ActionInstance found = instances.get(i);
        List<Expr> conjuncts = new ArrayList<>(and.arguments());
        conjuncts.set(last, found.body());
        Expr whole = new Expr.Apply(Builtin.AND, conjuncts, found.body().span());
        instances.set(i, within(found, found.bindings(), whole));
      }
    } else if (body instanceof Expr.Binder exists && exists.binding() == Expr.Binding.EXISTS) {
      unroll(part, exists, copies);
    } else if (body instanceof Expr.Call call) {
      enter(part, call, copies);
    } else {
      instances.add(part);
    }
  }

  /** The form that a model with open constants gives to its action. */
  private boolean keepsRigidVariables(Expr.Apply and) {
    if (and.operator() != Builtin.AND || and.arguments().size() < 2) {
      return false;
    }
    for (Expr conjunct : and.arguments().subList(0, and.arguments().size() - 1)) {
      List<Expr> kept = Compiler.operandsOf(conjunct, Builtin.UNCHANGED);
      if (kept == null
          || !(kept.get(0) instanceof Expr.VariableRef ref && ref.variable().rigid())) {
        return false;
      }
    }
    return true;
  }

  private void unroll(ActionInstance part, Expr.Binder exists, long copies) {
    Iterable<Value> members = null;
    long count = 1;
    if (valueOf(exists.bound().set(), part) instanceof SetValue set) {
      List<Value> witnesses = machine.frame.witnesses(exists);
      if (set.bound() <= MOST_INSTANCES / copies && set.expand().isPlain()) {
        members = set.expand();
        count = Math.max(1, set.bound());
      } else if (!witnesses.isEmpty()) {
        members = FiniteSet.of(witnesses).select(set, true);
      }
    }
    if (members == null) {
      instances.add(part);
      return;
    }
    for (Value member : members) {
      Map<Local, Value> bindings = new LinkedHashMap<>(part.bindings());
      bindings.put(exists.bound().local(), member);
      split(within(part, bindings, exists.body()), copies * count);
    }
  }

  private void enter(ActionInstance part, Expr.Call call, long copies) {
    Definition definition = call.definition();
    Map<Local, Value> bindings = new LinkedHashMap<>(part.bindings());
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      Expr argument = call.arguments().get(i);
      Local parameter = definition.parameters().get(i);
      boolean primed = dependencies.of(definition.body()).primedLocals().contains(parameter);
      boolean byName =
          argument instanceof Expr.Lambda || (primed && !dependencies.of(argument).stateless());
      Value value = byName ? null : valueOf(argument, part);
      if (value instanceof SetValue set && set.bound() <= MOST_INSTANCES) {
        value = set.expand();
      }
      if (value == null || !value.isPlain()) {
        instances.add(
            new ActionInstance(
                definition.name(), List.of(), part.bindings(), call, definition.span()));
        return;
      }
      bindings.put(parameter, value);
      arguments.add(value);
    }
    if (definition.recursive() || machine.frame.evaluator.overrides.containsKey(definition)) {
      instances.add(
          new ActionInstance(
              definition.name(), arguments, part.bindings(), call, definition.span()));
    } else {
      split(
          new ActionInstance(
              definition.name(), arguments, bindings, definition.body(), definition.span()),
          copies);
    }
  }

  /** Null if it is not known yet. An error is left for the search to reach. */
  private @Nullable Value valueOf(Expr expr, ActionInstance part) {
    Uses uses = dependencies.of(expr);
    try {
      if (uses.stateless()) {
        return machine.evaluate(expr, part.bindings());
      }
      if (state != null && uses.primedVariables().isEmpty() && !uses.impure()) {
        return machine.compile(expr, part.bindings()).value(state);
      }
      return null;
    } catch (EvaluationException | UnsupportedException e) {
      return null;
    }
  }

  private static ActionInstance within(ActionInstance part, Map<Local, Value> bindings, Expr body) {
    return new ActionInstance(part.name(), part.arguments(), bindings, body, part.span());
  }
}
