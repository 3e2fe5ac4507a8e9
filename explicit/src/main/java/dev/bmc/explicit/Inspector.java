package dev.bmc.explicit;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.trace.Violation.Kind;
import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Value;
import dev.bmc.explicit.store.Log;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.model.Properties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Checks states and steps against the constraints and the safety properties. For one worker. */
final class Inspector {
  /** The states up to a parent, and then the last. */
  interface Traces {
    List<State> trace(int parent, int[] last);
  }

  /** What has been found since it was last emptied. */
  final List<Violation> violations = new ArrayList<>();

  private final Evaluator evaluator;
  private final Traces traces;
  private final Machine machine;
  private final boolean continues;
  private final Checks constraints;
  private final Checks actionConstraints;
  private final Checks invariants;
  private final Checks initial;
  private final Checks actionInvariants;
  private final Checks actions;
  private final List<Definition> traceInvariants;

  Inspector(Plan plan, Machine machine, Traces traces) {
    this.evaluator = plan.evaluator();
    this.traces = traces;
    this.machine = machine;
    Properties properties = plan.model().properties();
    continues = plan.continues();
    constraints = new Checks(plan.behavior().constraints(), Kind.INVARIANT, machine);
    actionConstraints = new Checks(plan.behavior().actionConstraints(), Kind.INVARIANT, machine);
    invariants = new Checks(properties.invariants(), Kind.INVARIANT, machine);
    initial = new Checks(properties.initial(), Kind.PROPERTY, machine);
    actionInvariants = new Checks(properties.actionInvariants(), Kind.INVARIANT, machine);
    actions = new Checks(properties.actions(), Kind.PROPERTY, machine);
    traceInvariants = properties.traceInvariants();
  }

  boolean watchesStates() {
    return !(invariants.isEmpty() && initial.isEmpty() && traceInvariants.isEmpty());
  }

  boolean watchesSteps() {
    return !(constraints.isEmpty()
        && actionConstraints.isEmpty()
        && actionInvariants.isEmpty()
        && actions.isEmpty());
  }

  boolean allows(int[] state) {
    return constraints.firstFalse(0, state) < 0;
  }

  /** Whether the constraints allow a step from a state at a level. Leaves the next level set. */
  boolean allows(int[] state, int[] next, int level) {
    machine.setLevel(level + 1);
    boolean allowed = allows(next);
    machine.setLevel(level);
    allowed = allowed && actionConstraints.firstFalse(0, state, next) < 0;
    machine.setLevel(level + 1);
    return allowed;
  }

  void checkState(int[] state, int parent) {
    check(invariants, state);
    if (parent == Log.NO_PARENT) {
      check(initial, state);
    }
    if (!traceInvariants.isEmpty()) {
      checkTrace(state, parent);
    }
  }

  void checkStep(int[] state, int[] next) {
    check(actionInvariants, state, next);
    if (!actions.isEmpty() && !Arrays.equals(state, next)) {
      check(actions, state, next);
    }
  }

  private boolean wanted() {
    return continues || violations.isEmpty();
  }

  private void check(Checks checks, int[] state) {
    for (int i = -1; wanted() && (i = checks.firstFalse(i + 1, state)) >= 0; ) {
      violations.add(checks.violation(i));
    }
  }

  private void check(Checks checks, int[] state, int[] next) {
    for (int i = -1; wanted() && (i = checks.firstFalse(i + 1, state, next)) >= 0; ) {
      violations.add(checks.violation(i));
    }
  }

  private boolean holds(Definition invariant, Value trace, int[] last) {
    Expr body = invariant.body();
    Map<Local, Value> bindings = Map.of(invariant.parameters().get(0), trace);
    // The first way compiles the body only once; the second also reports a value that is no
    // Boolean.
    return (evaluator.dependencies().of(body).stateless()
            && machine.evaluate(body, bindings).is(BoolValue.TRUE))
        || machine.compile(body, bindings).holds(last);
  }

  private void checkTrace(int[] last, int parent) {
    List<Value> records = new ArrayList<>();
    for (State state : traces.trace(parent, last)) {
      records.add(evaluator.record(state));
    }
    Value trace = FunctionValue.tuple(records);
    for (Definition invariant : traceInvariants) {
      if (wanted() && !holds(invariant, trace, last)) {
        violations.add(new Violation(Kind.INVARIANT, invariant.name(), invariant.span(), ""));
      }
    }
  }
}
