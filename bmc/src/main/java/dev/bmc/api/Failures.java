package dev.bmc.api;

import dev.bmc.eval.Replay;
import dev.bmc.eval.ReplayException;
import dev.bmc.eval.temporal.LassoCheck;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replays counterexamples and puts them into words. No other way leads to a {@link Failure}. */
final class Failures {
  private static final int CALLS_SHOWN = 12;

  private Failures() {}

  /** The verdict of the first counterexample, or a mismatch if any does not replay. */
  static Answer replay(Subject subject, List<Counterexample> found, boolean shortest) {
    List<Failure> failures = new ArrayList<>();
    boolean assumed = false;
    for (Counterexample counterexample : found) {
      try {
        Explanation explanation = Replay.run(subject.evaluator(), counterexample);
        String objection =
            counterexample.loop() == null
                ? null
                : LassoCheck.objection(subject.evaluator(), subject.model(), counterexample);
        if (objection != null) {
          return mismatch(counterexample, objection);
        }
        assumed |= explanation.assumed();
        failures.add(
            failure(
                subject,
                explanation,
                shortest && failures.isEmpty() && explanation.loop() == null));
      } catch (ReplayException e) {
        return mismatch(counterexample, e.getMessage());
      }
    }
    Answer answer = new Answer(failures.get(0).verdict(), failures.get(0).message());
    answer.failures.addAll(failures);
    if (assumed) {
      answer.warn("Replay took the solver's word on a set that cannot be listed.");
    }
    return answer;
  }

  private static Answer mismatch(Counterexample counterexample, @Nullable String reason) {
    String steps = Phrases.count(counterexample.steps(), "step");
    return new Answer(
        Verdict.MISMATCH,
        Phrases.sentence(
            "A fault of bmc: a counterexample of " + steps + " does not replay: " + reason));
  }

  static Answer ofPostcondition(Violation violation) {
    Answer answer =
        new Answer(Verdict.ASSUMPTION, "Postcondition " + violation.property() + " is false.");
    answer.errors.addAll(causes(violation, List.of()));
    return answer;
  }

  /** For what goes wrong outside any behavior. */
  static Answer withoutTrace(Violation violation, List<Explanation.Call> calls) {
    Answer answer = new Answer(verdict(violation), headline(violation, ""));
    answer.errors.addAll(causes(violation, calls));
    return answer;
  }

  private static Verdict verdict(Violation violation) {
    return switch (violation.kind()) {
      case ASSUMPTION -> Verdict.ASSUMPTION;
      case DEADLOCK -> Verdict.DEADLOCK;
      case INVARIANT -> Verdict.INVARIANT;
      case PROPERTY -> Verdict.PROPERTY;
      case ASSERTION -> Verdict.ASSERTION;
      case EVALUATION_ERROR -> Verdict.EVALUATION_ERROR;
    };
  }

  private static Failure failure(Subject subject, Explanation explanation, boolean shortest) {
    Violation violation = explanation.violation();
    Trace trace = trace(subject, explanation);
    String when;
    if (trace.loop() != null) {
      String ending = trace.loop() == trace.steps() ? "stutters" : "loops";
      when = " by a behavior that " + ending + " after " + Phrases.count(trace.steps(), "step");
    } else if (trace.states().isEmpty()) {
      when = " in the initial predicate";
    } else if (trace.steps() == 0) {
      when = " at an initial state";
    } else {
      when = " after " + Phrases.count(trace.steps(), "step");
    }
    Explanation.Culprit culprit = explanation.culprit();
    return new Failure(
        verdict(violation),
        violation.property().isEmpty() ? null : violation.property(),
        headline(violation, when),
        culprit == null ? causes(violation, explanation.calls()) : List.of(cause(culprit)),
        trace,
        shortest);
  }

  private static String headline(Violation violation, String when) {
    String name = violation.property();
    String what =
        switch (violation.kind()) {
          case ASSUMPTION ->
              (name.isEmpty() ? "An assumption" : "Assumption " + name) + " is false";
          case DEADLOCK -> "Deadlock";
          case INVARIANT -> "Invariant " + name + " is violated";
          case PROPERTY -> "Property " + name + " is violated";
          case ASSERTION -> "An assertion fails";
          case EVALUATION_ERROR -> "Evaluation fails";
        };
    String detail = violation.message().isEmpty() ? "" : ": " + violation.message();
    return Phrases.sentence(what + when + detail);
  }

  private static Diagnostic cause(Explanation.Culprit culprit) {
    List<String> bindings = new ArrayList<>();
    culprit.bindings().forEach((name, value) -> bindings.add(name + " = " + value.brief()));
    String where = bindings.isEmpty() ? "" : " for " + String.join(", ", bindings);
    return new Diagnostic(culprit.span(), "this is false" + where);
  }

  private static List<Diagnostic> causes(Violation violation, List<Explanation.Call> calls) {
    List<Diagnostic> causes = new ArrayList<>();
    if (violation.span() != null) {
      String message = violation.message().isEmpty() ? "this is false" : violation.message();
      causes.add(new Diagnostic(violation.span(), message));
    }
    Span last = violation.span();
    for (Explanation.Call call : calls) {
      // Recursion repeats one call.
      if (!call.span().equals(last) && causes.size() <= CALLS_SHOWN) {
        causes.add(new Diagnostic(call.span(), "while evaluating " + call.operator()));
      }
      last = call.span();
    }
    return List.copyOf(causes);
  }

  private static Trace trace(Subject subject, Explanation explanation) {
    Refinement refinement = Refinement.of(subject, explanation.violation());
    // A step points at the name of its action; a reader wants the body too.
    Map<Span, Span> wholes = new HashMap<>();
    for (Definition definition : subject.model().spec().definitions()) {
      Span name = definition.span();
      Span body = definition.body().span();
      if (name.source().equals(body.source()) && name.end() < body.end()) {
        wholes.put(name, new Span(name.source(), name.start(), body.end()));
      }
    }
    List<Trace.State> states = new ArrayList<>();
    for (Explanation.Step step : explanation.steps()) {
      Map<String, Value> values = new LinkedHashMap<>();
      for (Variable variable : subject.model().variables()) {
        values.put(variable.name(), step.state().get(variable));
      }
      states.add(
          new Trace.State(
              step.action(),
              List.copyOf(step.arguments()),
              wholes.getOrDefault(step.span(), step.span()),
              Collections.unmodifiableMap(values),
              Collections.unmodifiableMap(step.shown()),
              refinement.map(step.state())));
    }
    return new Trace(List.copyOf(states), explanation.loop());
  }
}
