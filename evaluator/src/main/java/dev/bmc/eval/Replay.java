package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.temporal.Atom;
import dev.bmc.eval.temporal.Expansion;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Operators;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Confirms a counterexample from the meaning of the model alone, and explains it. */
public final class Replay {
  private final Evaluator evaluator;
  private final Model model;
  private final Model.Behavior behavior;
  private final Counterexample given;
  private final List<int[]> states = new ArrayList<>();
  private final Map<Value, Value> registers;
  private final IdentityHashMap<Object, Compiled> compiled = new IdentityHashMap<>();
  private Machine machine;
  private boolean assumed;
  private boolean thorough;

  private record Finding(
      Violation violation, Explanation.@Nullable Culprit culprit, List<Explanation.Call> calls) {}

  /** A formula that must hold of a state or a step, at the end of the trace. */
  private record Check(Formula formula, Violation.Kind kind, boolean ofStep) {}

  private Replay(Evaluator evaluator, Counterexample given) {
    this.evaluator = evaluator;
    this.model = evaluator.model();
    this.behavior = requireNonNull(model.behavior());
    this.given = given;
    this.registers = new HashMap<>(evaluator.registers);
    for (State state : given.states()) {
      states.add(evaluator.encode(state));
    }
    this.machine = newMachine(Map.of());
  }

  /**
   * Of a lasso, every step is confirmed, but not that it violates its temporal formula.
   *
   * @throws ReplayException if it is no behavior of the model, or the violation does not occur
   */
  public static Explanation run(Evaluator evaluator, Counterexample counterexample) {
    return new Replay(evaluator, counterexample).run();
  }

  private Explanation run() {
    List<Explanation.Step> steps = new ArrayList<>();
    Integer loop = given.loop();
    try {
      for (int i = 0; i < states.size(); i++) {
        ActionInstance action = i == 0 ? initial() : step(i, states.get(i));
        steps.add(
            new Explanation.Step(
                given.states().get(i), action.name(), action.arguments(), action.span(), shown(i)));
      }
      if (loop != null) {
        step(states.size(), states.get(loop));
        return new Explanation(steps, loop, given.violation(), null, List.of(), assumed);
      }
    } catch (EvaluationException e) {
      throw new ReplayException("state " + (steps.size() + 1) + " is undefined: " + e.getMessage());
    }
    Finding found = violation();
    return new Explanation(steps, null, found.violation(), found.culprit(), found.calls(), assumed);
  }

  private Machine newMachine(Map<Expr, List<Value>> witnesses) {
    Frame frame = new Frame(evaluator, true, null);
    frame.witnesses = witnesses;
    frame.thorough = thorough;
    frame.registers = registers;
    compiled.clear();
    return new Machine(frame);
  }

  /** Results that were cached under other witnesses no longer hold, so their machine goes. */
  private void useWitnesses(int step) {
    Map<Expr, List<Value>> witnesses =
        step < given.witnesses().size() ? given.witnesses().get(step) : Map.of();
    if (!witnesses.isEmpty() || !requireNonNull(machine.frame.witnesses).isEmpty()) {
      machine = newMachine(witnesses);
    }
  }

  private Compiled compiled(Object key, Expr expr, Map<Local, Value> bindings) {
    Compiled known = compiled.get(key);
    if (known == null) {
      known = machine.compile(expr, bindings);
      compiled.put(key, known);
    }
    return known;
  }

  /** Whether some choice of {@code Gen} and {@code Guess} gives the formula that truth value. */
  private boolean can(boolean truth, Compiled formula, int[] state, int[] next) {
    Frame frame = machine.frame;
    Choices choices = new Choices();
    frame.choices = choices;
    try {
      EvaluationException failure = null;
      do {
        frame.assumed = false;
        frame.trials = Frame.REPLAY_TRIALS;
        try {
          if (formula.holds(state, next) == truth) {
            assumed |= frame.assumed;
            return true;
          }
        } catch (EvaluationException e) {
          failure = e;
        }
      } while (choices.advance());
      if (failure != null) {
        throw failure;
      }
      return false;
    } finally {
      frame.choices = null;
    }
  }

  private boolean allows(Formula formula, int[] state, int[] next) {
    return can(true, compiled(formula, formula.expr(), Map.of()), state, next);
  }

  private ActionInstance initial() {
    useWitnesses(0);
    machine.setLevel(0);
    Formula init = behavior.init();
    if (!allows(init, states.get(0), machine.frame.nothing)) {
      throw new ReplayException("the first state does not satisfy " + init.name());
    }
    Span span =
        init.expr() instanceof Expr.Call call ? call.definition().span() : init.expr().span();
    return new ActionInstance(init.name(), List.of(), Map.of(), init.expr(), span);
  }

  /** The action that leads from state {@code index - 1} to the given state. */
  private ActionInstance step(int index, int[] next) {
    int[] state = states.get(index - 1);
    checkExpandable(index - 1);
    useWitnesses(index);
    machine.setLevel(index);
    for (ActionInstance action : evaluator.actions()) {
      if (takes(compiled(action, action.body(), action.bindings()), state, next)) {
        return Objects.requireNonNullElse(refined(action, state, next), action);
      }
    }
    // A part of an action may take the step though an earlier part is undefined.
    for (ActionInstance action : evaluator.actions()) {
      ActionInstance part = refined(action, state, next);
      if (part != null) {
        return part;
      }
    }
    if (given.loop() != null && Arrays.equals(state, next)) {
      Expr any = behavior.next().expr();
      return new ActionInstance("Stuttering", List.of(), Map.of(), any, any.span());
    }
    throw new ReplayException("step " + index + " is not a step of " + behavior.next().name());
  }

  private boolean takes(Compiled action, int[] state, int[] next) {
    try {
      return can(true, action, state, next);
    } catch (EvaluationException | UnsupportedException e) {
      return false;
    }
  }

  /** The part that takes the step, named with the arguments that depend on the state. */
  private @Nullable ActionInstance refined(ActionInstance action, int[] state, int[] next) {
    List<ActionInstance> parts = new Splitter(machine, state).split(action);
    if (parts.size() == 1 && parts.get(0).body() == action.body()) {
      return null;
    }
    for (ActionInstance part : parts) {
      if (takes(machine.compile(part.body(), part.bindings()), state, next)) {
        return part;
      }
    }
    return null;
  }

  private void checkExpandable(int index) {
    Formula broken = brokenConstraint(index);
    if (broken != null) {
      throw new ReplayException(
          "state " + (index + 1) + " is left though it is outside " + broken.name());
    }
  }

  private @Nullable Formula brokenConstraint(int index) {
    for (Formula constraint : behavior.constraints()) {
      machine.setLevel(index + 1);
      if (!allows(constraint, states.get(index), machine.frame.nothing)) {
        return constraint;
      }
    }
    for (Formula constraint : behavior.actionConstraints()) {
      machine.setLevel(index);
      if (index > 0 && !allows(constraint, states.get(index - 1), states.get(index))) {
        return constraint;
      }
    }
    return null;
  }

  /** The fields of the alias; the variables if there is none, or it is undefined here. */
  private Map<String, Value> shown(int index) {
    Map<String, Value> shown = new LinkedHashMap<>();
    Formula alias = model.alias();
    if (alias != null
        && aliased(alias, index) instanceof FunctionValue fields
        && fields.isRecord()) {
      for (int i = 0; i < fields.size(); i++) {
        shown.put(Operators.text(fields.domain().get(i)), fields.get(i));
      }
      return shown;
    }
    for (Variable variable : model.variables()) {
      shown.put(variable.name(), given.states().get(index).get(variable));
    }
    return shown;
  }

  private @Nullable Value aliased(Formula alias, int index) {
    int last = given.loop() == null ? index : given.loop();
    int[] next = states.get(index + 1 < states.size() ? index + 1 : last);
    machine.setLevel(index + 1);
    try {
      return compiled(alias, alias.expr(), Map.of()).value(states.get(index), next);
    } catch (EvaluationException | UnsupportedException e) {
      return null;
    }
  }

  private Finding violation() {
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
        ? machine.frame.nothing
        : states.get(states.size() - (check.ofStep() ? 2 : 1));
  }

  private int[] next(Check check) {
    return check.ofStep() ? states.get(states.size() - 1) : machine.frame.nothing;
  }

  private boolean fails(Check check) {
    machine.setLevel(states.size() - (check.ofStep() ? 1 : 0));
    Compiled formula = machine.compile(check.formula().expr(), history());
    return can(false, formula, state(check), next(check));
  }

  private @Nullable Finding falseProperty() {
    Violation claimed = given.violation();
    useWitnesses(Math.max(0, states.size() - 1));
    for (Check check : checks()) {
      Formula formula = check.formula();
      try {
        if (check.kind() == claimed.kind()
            && formula.name().equals(claimed.property())
            && fails(check)) {
          Explanation.Culprit culprit =
              new Culprits(machine, state(check), next(check)).find(formula.expr(), history());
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
    checkExpandable(states.size() - 1);
    useWitnesses(states.size());
    machine.setLevel(states.size());
    machine.frame.assumed = false;
    try {
      if (machine.successors(states.get(states.size() - 1), state -> false)) {
        return null;
      }
    } catch (EvaluationException e) {
      // The error belongs to the next step, and such a state is no deadlock.
      return null;
    } catch (UnsupportedException e) {
      assumed = true;
    }
    assumed |= machine.frame.assumed;
    return new Finding(given.violation(), null, List.of());
  }

  private @Nullable Finding error() {
    List<Runnable> evaluations = new ArrayList<>();
    int count = states.size();
    if (count == 0) {
      evaluations.add(() -> machine.initialStates(state -> true));
    } else {
      int[] last = states.get(count - 1);
      evaluations.add(() -> brokenConstraint(count - 1));
      for (Check check : checks()) {
        evaluations.add(() -> fails(check));
      }
      for (Formula reduction : Arrays.asList(model.view(), model.symmetry())) {
        if (reduction != null) {
          evaluations.add(() -> machine.compile(reduction.expr()).value(last));
        }
      }
      for (Atom atom : new Expansion(evaluator).atomsOf(model)) {
        evaluations.add(() -> machine.compile(atom.expr()).holds(last, last));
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
    useWitnesses(Math.max(0, count - 1));
    Finding found = firstError(evaluations);
    if (found != null || thorough) {
      return found;
    }
    // The solver sees all branches of an ENABLED at once, where evaluation stops at the first.
    thorough = true;
    machine = newMachine(Map.of());
    return error();
  }

  private void leave(int action, int[] last) {
    if (action == 0) {
      checkExpandable(states.size() - 1);
      useWitnesses(states.size());
    }
    machine.setLevel(states.size());
    try {
      machine.successors(action, last, state -> true);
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
