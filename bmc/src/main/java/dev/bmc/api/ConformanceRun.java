package dev.bmc.api;

import static java.util.Objects.requireNonNull;

import dev.bmc.conform.Actions;
import dev.bmc.conform.Conformance;
import dev.bmc.conform.Event;
import dev.bmc.conform.Linearizability;
import dev.bmc.conform.Linearizability.Operation;
import dev.bmc.conform.LogReader;
import dev.bmc.conform.Obstacle;
import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks a log or a history, and puts the outcome into words. */
final class ConformanceRun {
  private static final int OPERATIONS_SHOWN = 10;

  private ConformanceRun() {}

  static Answer conform(Run run, LogOptions log) {
    Model whole = Searches.load(run);
    Model.Behavior behavior = whole.behavior();
    if (behavior == null || run.request().model().cinit() != null) {
      throw new InputException(
          InputException.Kind.CONFIG,
          null,
          "a log is checked against an initial predicate and a next-state action, with all constants set");
    }
    if (!behavior.constraints().isEmpty() || !behavior.actionConstraints().isEmpty()) {
      run.warn("The cfg's constraints bound a search, and do not apply to a log.");
    }
    List<Formula> invariants = log.linearizable() ? List.of() : whole.properties().invariants();
    Properties checked =
        new Properties(
            invariants, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), false);
    Subject subject =
        Subject.of(
            Searches.only(run, whole, checked, log.linearizable() ? "a history" : "a log"), run);
    run.describe(Searches.setup(run.request(), subject, null, 0));
    try {
      Violation assumption = subject.evaluator().checkAssumptions();
      if (assumption != null) {
        return Failures.withoutTrace(assumption, List.of());
      }
      Actions actions = new Actions(subject.model(), run.request().printer());
      try (LogReader reader = new LogReader(log.file(), actions)) {
        Answer answer =
            log.linearizable()
                ? history(Linearizability.check(actions, reader), log.file())
                : steps(
                    Conformance.check(
                        actions,
                        reader,
                        log.internal(),
                        log.gap(),
                        line -> run.finished(line, "line")),
                    subject.model(),
                    reader);
        answer.engine = Engine.EXPLICIT;
        return answer;
      }
    } catch (EvaluationException e) {
      return Failures.withoutTrace(e.violation(), e.calls());
    }
  }

  private static Answer steps(Conformance.Outcome outcome, Model model, LogReader log) {
    if (outcome instanceof Conformance.Conforms conforms) {
      return passed(
          conforms.entries(),
          "The log of " + Phrases.count(conforms.entries(), "event") + " conforms to the spec.");
    }
    if (outcome instanceof Conformance.Violated violated) {
      Answer plain = Failures.withoutTrace(violated.violation(), List.of());
      Answer answer =
          new Answer(plain.verdict(), log.place(violated.event().line()) + plain.message());
      answer.errors.addAll(plain.errors);
      return answer;
    }
    Conformance.Unexplained unexplained = (Conformance.Unexplained) outcome;
    Event event = unexplained.event();
    Obstacle obstacle = unexplained.obstacle();
    String what = event.action() == null ? "this line" : event.label();
    Answer answer =
        new Answer(
            Verdict.PROPERTY,
            log.place(event.line())
                + (obstacle.state() == null
                    ? "No initial state of the spec fits this line."
                    : "No step of the spec explains " + what + "."));
    answer.errors.add(obstacle.conjunct());
    State before = obstacle.state();
    if (before != null) {
      List<List<Object>> rows = new ArrayList<>();
      for (Variable variable : model.variables()) {
        Value logged = event.values().get(variable.index());
        rows.add(
            List.of(
                variable.name(),
                before.get(variable).brief(),
                logged == null ? "" : logged.brief()));
      }
      answer.tables.add(
          new Table("Line " + event.line(), List.of("variable", "before", "logged"), rows));
    }
    return answer;
  }

  private static Answer history(Linearizability.Outcome outcome, Path file) {
    Operation failing = outcome.failing();
    List<Operation> order = outcome.order();
    if (failing == null) {
      Answer answer =
          passed(
              outcome.operations(),
              "The history of "
                  + Phrases.count(outcome.operations(), "operation")
                  + " is linearizable.");
      answer.tables.add(table("A legal order", order));
      return answer;
    }
    Event end = requireNonNull(failing.completion());
    Answer answer =
        new Answer(
            Verdict.PROPERTY,
            file
                + ":"
                + end.line()
                + ": The history up to here is not linearizable: no order explains what "
                + end.label()
                + " returns to thread "
                + failing.thread()
                + ".");
    answer.tables.add(
        table(
            "The end of a legal order before line " + end.line(),
            order.subList(Math.max(0, order.size() - OPERATIONS_SHOWN), order.size())));
    return answer;
  }

  private static Answer passed(long count, String message) {
    return new Answer(Verdict.OK, count == 0 ? "Nothing is checked: the log is empty." : message);
  }

  private static Table table(String title, List<Operation> order) {
    List<List<Object>> rows = new ArrayList<>();
    for (Operation operation : order) {
      Event completion = operation.completion();
      String lines =
          operation.invocation().line() + "-" + (completion == null ? "" : completion.line());
      rows.add(
          List.of(
              lines,
              operation.thread(),
              (completion == null ? operation.invocation() : completion).label()));
    }
    return new Table(title, List.of("lines", "thread", "operation"), rows);
  }
}
