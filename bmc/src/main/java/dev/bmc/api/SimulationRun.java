package dev.bmc.api;

import static java.util.Objects.requireNonNull;

import dev.bmc.conform.Actions;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Value;
import dev.bmc.explicit.simulate.Simulation;
import dev.bmc.explicit.simulate.Simulator;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.Diagnostic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs the simulator, and puts what it found into words. */
final class SimulationRun {
  private SimulationRun() {}

  static Answer simulate(Run run, Simulation simulation, long traces, Consumer<Trace> receiver) {
    Model whole = Searches.load(run);
    Properties all = whole.properties();
    Properties safety =
        new Properties(
            all.invariants(),
            all.actionInvariants(),
            all.traceInvariants(),
            all.initial(),
            all.actions(),
            List.of(),
            List.of(),
            all.deadlock());
    Model model = Searches.only(run, whole, safety, "a simulation");
    return Searches.search(
        run,
        model,
        simulation.length(),
        simulation.seed(),
        subject -> {
          Simulator simulator = new Simulator(subject.evaluator(), simulation);
          if (simulator.initialStates() == 0) {
            run.warn("The model has no initial state, so nothing is checked.");
          } else if (simulator.initialStates() == Simulator.MOST_INITIAL_STATES) {
            run.warn(
                "Runs start from the first "
                    + Phrases.count(simulator.initialStates(), "initial state")
                    + " only.");
          }
          if (traces > 0) {
            Actions actions = new Actions(model, line -> {});
            simulator.traces(traces, states -> receiver.accept(trace(actions, states)));
          }
          Answer answer =
              answer(
                  subject,
                  simulator.run(run.request().workers(), runs -> run.finished(runs, "run")));
          answer.engine = Engine.EXPLICIT;
          return answer;
        });
  }

  private static Answer answer(Subject subject, Simulator.Outcome outcome) {
    if (outcome.counterexample() != null) {
      return Failures.replay(subject, List.of(outcome.counterexample()), false);
    }
    List<List<Object>> rows = new ArrayList<>();
    List<String> unused = new ArrayList<>();
    long steps = 0;
    for (Map.Entry<String, Long> action : outcome.steps().entrySet()) {
      rows.add(List.of(action.getKey(), action.getValue()));
      steps += action.getValue();
      if (action.getValue() == 0) {
        unused.add(action.getKey());
      }
    }
    Answer answer =
        new Answer(
            Verdict.OK,
            "Nothing is violated in "
                + Phrases.count(outcome.runs(), "random run")
                + ", with "
                + Phrases.count(steps, "step")
                + " in all.");
    answer.tables.add(new Table("Coverage", List.of("action", "steps"), rows));
    if (!unused.isEmpty()) {
      answer.warnings.add(
          new Diagnostic(null, "No run took these actions: " + String.join(", ", unused) + "."));
    }
    return answer;
  }

  private static Trace trace(Actions actions, List<State> states) {
    Formula init = requireNonNull(actions.model().behavior()).init();
    List<Trace.State> named = new ArrayList<>();
    for (int i = 0; i < states.size(); i++) {
      State state = states.get(i);
      Actions.Step step =
          i == 0
              ? new Actions.Step(init.name(), List.of(), init.expr().span(), state)
              : actions.between(states.get(i - 1), state, i);
      Map<String, Value> values = new LinkedHashMap<>();
      for (Variable variable : actions.model().variables()) {
        values.put(variable.name(), state.get(variable));
      }
      named.add(
          new Trace.State(step.action(), step.arguments(), step.span(), values, values, Map.of()));
    }
    return new Trace(named, null);
  }
}
