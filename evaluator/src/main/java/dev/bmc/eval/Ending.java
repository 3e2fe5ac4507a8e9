package dev.bmc.eval;

import dev.bmc.eval.temporal.Atom;
import dev.bmc.eval.temporal.Expansion;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Confirms that a trace ends in the violation that was reported. */
final class Ending {
  record Finding(
      Violation violation, Explanation.@Nullable Culprit culprit, List<Explanation.Call> calls) {}

  private final Evaluator evaluator;
  private final Model model;

  private final Counterexample given;
  private final List<int[]> states;
  private final Judge judge;

  Ending(Judge judge) {
    this.judge = judge;
    this.evaluator = judge.evaluator;
    this.model = evaluator.model();

    this.given = judge.given;
    this.states = judge.states;
  }

  /** A formula that must hold of a state or a step, at the end of the trace. */
  private record Check(Formula formula, Violation.Kind kind, boolean ofStep) {}

  Finding violation() {
    Violation claimed = given.violation();
    Finding found =
        switch (claimed.kind()) {
          case INVARIANT, PROPERTY -> falseProperty();
          case DEADLOCK -> deadlock();
          case ASSERTION, EVALUATION_ERROR -> error();
          case ASSUMPTION -> falseAssumption();
        };
    if (found == null) {
      String what = claimed.property().isEmpty() ? claimed.kind().toString() : claimed.property();
      throw new ReplayException("the trace does not end in the reported violation: " + what);
    }
    return found;
  }

  /** All that is checked of the last state and of the step into it. */
  private List<Check> checks() {
    List<Check> checks = new ArrayList<>();
    int count = states.size();
    if (count == 0) {
      return checks;
    }
    Properties properties = model.properties();
    for (Formula formula : properties.invariants()) {
      checks.add(new Check(formula, Violation.Kind.INVARIANT, false));
    }
    for (Definition definition : properties.traceInvariants()) {
      Formula formula = new Formula(definition.name(), definition.body());
      checks.add(new Check(formula, Violation.Kind.INVARIANT, false));
    }
    if (count == 1) {
      for (Formula formula : properties.initial()) {
        checks.add(new Check(formula, Violation.Kind.PROPERTY, false));
      }
      return checks;
    }
    for (Formula formula : properties.actionInvariants()) {
      checks.add(new Check(formula, Violation.Kind.INVARIANT, true));
    }
    for (Formula formula : properties.actions()) {
      checks.add(new Check(formula, Violation.Kind.PROPERTY, true));
    }
    return checks;
  }

  /** The parameter of each trace invariant, bound to the states so far. */
  private Map<Local, Value> history() {
    Map<Local, Value> bindings = new HashMap<>();
    for (Definition definition : model.properties().traceInvariants()) {
      List<Value> records = new ArrayList<>();
      for (State state : given.states()) {
        records.add(evaluator.record(state));
      }
      bindings.put(definition.parameters().get(0), FunctionValue.tuple(records));
    }
    return bindings;
  }

  private int[] state(Check check) {
    return states.isEmpty()
        ? judge.machine.frame.nothing
        : states.get(states.size() - (check.ofStep() ? 2 : 1));
  }

  private int[] next(Check check) {
    return check.ofStep() ? states.get(states.size() - 1) : judge.machine.frame.nothing;
  }

  private boolean fails(Check check) {
    judge.machine.setLevel(states.size() - (check.ofStep() ? 1 : 0));
    Compiled formula = judge.machine.compile(check.formula().expr(), history());
    return judge.can(false, formula, state(check), next(check));
  }

  private @Nullable Finding falseProperty() {
    Violation claimed = given.violation();
    judge.useWitnesses(Math.max(0, states.size() - 1));
    for (Check check : checks()) {
      Formula formula = check.formula();
      try {
        if (check.kind() == claimed.kind()
            && formula.name().equals(claimed.property())
            && fails(check)) {
          Explanation.Culprit culprit =
              new Culprits(judge.machine, state(check), next(check))
                  .find(formula.expr(), history());
          return new Finding(claimed, culprit, List.of());
        }
      } catch (EvaluationException e) {
        // Another conjunct of the same property may be the false one.

      }
    }
    return null;
  }

  /** An assumption about open constants is false of those in the states. */
  private @Nullable Finding falseAssumption() {
    for (Formula assumption : model.spec().assumptions()) {
      if (fails(new Check(assumption, Violation.Kind.ASSUMPTION, false))) {
        return new Finding(given.violation(), null, List.of());
      }
    }
    return null;
  }

  private @Nullable Finding deadlock() {
    if (states.isEmpty()) {
      return null;
    }
    judge.checkExpandable(states.size() - 1);
    judge.useWitnesses(states.size());
    judge.machine.setLevel(states.size());
    judge.machine.frame.assumed = false;
    try {
      if (judge.machine.successors(states.get(states.size() - 1), state -> false)) {
        return null;
      }
    } catch (EvaluationException e) {
      // The error belongs to the next step, and such a state is no deadlock.
      return null;
    } catch (UnsupportedException e) {
      judge.assumed = true;
    }
    judge.assumed |= judge.machine.frame.assumed;
    return new Finding(given.violation(), null, List.of());
  }

  private @Nullable Finding error() {
    List<Runnable> evaluations = new ArrayList<>();
    int count = states.size();
    if (count == 0) {
      evaluations.add(() -> judge.machine.initialStates(state -> true));
    } else {
      int[] last = states.get(count - 1);
      evaluations.add(() -> judge.brokenConstraint(count - 1));
      for (Check check : checks()) {
        evaluations.add(() -> fails(check));
      }
      for (Formula reduction : Arrays.asList(model.view(), model.symmetry())) {
        if (reduction != null) {
          evaluations.add(() -> judge.machine.compile(reduction.expr()).value(last));
        }
      }
      for (Atom atom : new Expansion(evaluator).atomsOf(model)) {
        evaluations.add(() -> judge.machine.compile(atom.expr()).holds(last, last));
        if (atom.action() && count > 1) {
          Formula formula = new Formula("", atom.expr());
          evaluations.add(() -> fails(new Check(formula, Violation.Kind.PROPERTY, true)));
        }
      }
      for (int i = 0; i < evaluator.actions().size(); i++) {
        int action = i;
        evaluations.add(() -> leave(action, last));
      }
    }
    judge.useWitnesses(Math.max(0, count - 1));
    return firstError(evaluations);
  }

  private void leave(int action, int[] last) {
    if (action == 0) {
      judge.checkExpandable(states.size() - 1);
      judge.useWitnesses(states.size());
    }
    judge.machine.setLevel(states.size());
    try {
      judge.machine.successors(action, last, state -> true);
    } catch (EvaluationException e) {
      ActionInstance instance = evaluator.actions().get(action);
      e.calledFrom(new Explanation.Call(instance.label(), instance.span()));
      throw e;
    }
  }

  /** The error at the reported place if there is one there, else the first of the reported kind. */
  private @Nullable Finding firstError(List<Runnable> evaluations) {
    Violation claimed = given.violation();
    Finding first = null;
    for (Runnable evaluation : evaluations) {
      try {
        evaluation.run();
      } catch (EvaluationException e) {
        Finding found = new Finding(e.violation(), null, e.calls());
        // A claim with no place is the solver's, which does not tell the two kinds apart.
        if (found.violation().kind() == claimed.kind() || claimed.span() == null) {
          if (Objects.equals(found.violation().span(), claimed.span())) {
            return found;
          }
          first = first == null ? found : first;
        }
      } catch (UnsupportedException e) {
        // The reported error may lie in a later formula.

      } catch (ReplayException e) {
        break;
      }
    }
    return first;
  }
}
