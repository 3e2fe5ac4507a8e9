package dev.bmc.eval;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Operators;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Arrays;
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
  private final List<int[]> states;
  private final Judge judge;

  private Replay(Judge judge) {
    this.judge = judge;
    this.evaluator = judge.evaluator;
    this.model = evaluator.model();
    this.behavior = judge.behavior;
    this.given = judge.given;
    this.states = judge.states;
  }

  /**
   * Of a lasso, every step is confirmed, but not that it violates its temporal formula.
   *
   * @throws ReplayException if it is no behavior of the model, or the violation does not occur
   */
  public static Explanation run(Evaluator evaluator, Counterexample counterexample) {
    return new Replay(new Judge(evaluator, counterexample)).run();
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
        return new Explanation(steps, loop, given.violation(), null, List.of(), judge.assumed);
      }
    } catch (EvaluationException e) {
      throw new ReplayException("state " + (steps.size() + 1) + " is undefined: " + e.getMessage());
    }
    Ending.Finding found = new Ending(judge).violation();
    return new Explanation(
        steps, null, found.violation(), found.culprit(), found.calls(), judge.assumed);
  }

  private ActionInstance initial() {
    judge.useWitnesses(0);
    judge.machine.setLevel(0);
    Formula init = behavior.init();
    if (!judge.allows(init, states.get(0), judge.machine.frame.nothing)) {
      throw new ReplayException("the first state does not satisfy " + init.name());
    }
    Span span =
        init.expr() instanceof Expr.Call call ? call.definition().span() : init.expr().span();
    return new ActionInstance(init.name(), List.of(), Map.of(), init.expr(), span);
  }

  /** The action that leads from state {@code index - 1} to the given state. */
  private ActionInstance step(int index, int[] next) {
    int[] state = states.get(index - 1);
    judge.checkExpandable(index - 1);
    judge.useWitnesses(index);
    judge.machine.setLevel(index);
    for (ActionInstance action : evaluator.actions()) {
      if (takes(judge.compiled(action, action.body(), action.bindings()), state, next)) {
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
      return judge.can(true, action, state, next);
    } catch (EvaluationException | UnsupportedException e) {
      return false;
    }
  }

  /** The part that takes the step, named with the arguments that depend on the state. */
  private @Nullable ActionInstance refined(ActionInstance action, int[] state, int[] next) {
    List<ActionInstance> parts = new Splitter(judge.machine, state).split(action);
    if (parts.size() == 1 && parts.get(0).body() == action.body()) {
      return null;
    }
    for (ActionInstance part : parts) {
      if (takes(judge.machine.compile(part.body(), part.bindings()), state, next)) {
        return part;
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
    judge.machine.setLevel(index + 1);
    try {
      return judge.compiled(alias, alias.expr(), Map.of()).value(states.get(index), next);
    } catch (EvaluationException | UnsupportedException e) {
      return null;
    }
  }
}
