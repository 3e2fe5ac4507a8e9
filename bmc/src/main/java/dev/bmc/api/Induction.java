package dev.bmc.api;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.model.Properties;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves a model's safety from an invariant that the user says is inductive, by bounded checks of
 * variants of the model. A counterexample that starts from the invariant may be unreachable, so its
 * verdict is unknown.
 */
final class Induction {
  private final Run run;
  private final Subject subject;
  private final String name;

  private Induction(Run run, Subject subject, String name) {
    this.run = run;
    this.subject = subject;
    this.name = name;
  }

  static Answer prove(Run run, Subject subject, String name) {
    return new Induction(run, subject, name).prove();
  }

  private Answer prove() {
    Properties wanted = subject.model().properties();
    Subject initially = variant(run.request().model().init(), List.of(name));
    Properties own = initially.model().properties();
    if (!wanted.temporal().isEmpty()
        || !wanted.traceInvariants().isEmpty()
        || !wanted.postconditions().isEmpty()) {
      return Answer.unknown(
          "Induction proves no liveness property, trace invariant or postcondition;"
              + " choose the invariants with --inv.");
    }
    if (own.invariants().isEmpty()) {
      return Answer.unknown(name + " is no state predicate, so it cannot be inductive.");
    }
    if (readsLevel(subject) || readsLevel(initially)) {
      return Answer.unknown("Induction cannot follow TLCGet(\"level\").");
    }
    Answer base = check(initially.with(safety(own.invariants(), null, false)), 0);
    if (base.verdict() == Verdict.OK && !wanted.initial().isEmpty()) {
      base = check(subject.with(safety(List.of(), wanted.initial(), false)), 0);
    }
    if (base.verdict() != Verdict.OK) {
      return base;
    }
    Subject preserving = variant(name, List.of(name));
    Answer step =
        check(
            preserving.with(safety(preserving.model().properties().invariants(), null, false)), 1);
    if (step.verdict() != Verdict.OK) {
      return unproved(step, name + " is not inductive");
    }
    Answer implied = implied(variant(name, null));
    if (implied.verdict() != Verdict.OK) {
      return unproved(implied, name + " is inductive, but too weak");
    }
    Answer proof = Answer.holds("at any length", true);
    proof.engine = step.engine;
    proof.method = name + " holds initially, is preserved, and implies what is checked";
    base.warnings.stream()
        .filter(warning -> warning.message().equals(Answer.NO_INITIAL_STATE))
        .forEach(proof.warnings::add);
    return proof;
  }

  private Answer implied(Subject fromInvariant) {
    Properties all = fromInvariant.model().properties();
    Answer states = check(fromInvariant.with(safety(all.invariants(), null, all.deadlock())), 0);
    if (states.verdict() != Verdict.OK
        || (all.actions().isEmpty() && all.actionInvariants().isEmpty())) {
      return states;
    }
    List<Formula> none = List.of();
    return check(
        fromInvariant.with(
            new Properties(
                none, all.actionInvariants(), List.of(), none, all.actions(), none, none, false)),
        1);
  }

  private Answer check(Subject variant, int length) {
    return Searches.choose(
        run,
        () -> SymbolicRun.check(run, variant, length, true),
        () -> ExplicitRun.search(run, variant, length));
  }

  private Answer unproved(Answer found, String what) {
    if (found.failures.isEmpty()) {
      return found;
    }
    Failure failure = found.failures.get(0);
    List<Trace.State> states = failure.trace().states();
    String how =
        switch (failure.verdict()) {
          case DEADLOCK -> "it allows a deadlock (--no-deadlock leaves that out).";
          case INVARIANT, PROPERTY ->
              states.size() == 1
                  ? "it allows a state that violates " + failure.property() + "."
                  : states.get(1).label()
                      + " can violate "
                      + failure.property()
                      + " from a state that satisfies "
                      + name
                      + ".";
          default -> failure.message();
        };
    boolean unusable = states.isEmpty();
    String message =
        (unusable ? name + " cannot serve as an initial predicate" : what) + ": " + how;
    Answer answer = found.restated(Verdict.UNKNOWN, message);
    answer.failures.set(
        0,
        new Failure(
            Verdict.UNKNOWN,
            failure.property(),
            message,
            failure.causes(),
            failure.trace(),
            false));
    return answer;
  }

  /** Null invariants keep the user's properties. */
  private Subject variant(@Nullable String init, @Nullable List<String> invariants) {
    ModelOptions given = run.request().model();
    ModelOptions options =
        new ModelOptions(
            given.config(),
            given.noConfig(),
            init,
            given.next(),
            invariants == null ? given.invariants() : invariants,
            invariants == null ? given.temporal() : List.of(),
            given.cinit(),
            given.constants(),
            given.noDeadlock(),
            given.libraries());
    return Subject.of(Frontend.model(run.request().requiredSpec(), options).unreduced(), run);
  }

  private static Properties safety(
      List<Formula> invariants, @Nullable List<Formula> initial, boolean deadlock) {
    List<Formula> none = List.of();
    return new Properties(
        invariants, none, List.of(), initial == null ? none : initial, none, none, none, deadlock);
  }

  private static boolean readsLevel(Subject subject) {
    Model model = subject.model();
    Model.Behavior behavior = requireNonNull(model.behavior());
    List<Formula> formulas = new ArrayList<>(List.of(behavior.next()));
    formulas.addAll(behavior.constraints());
    formulas.addAll(behavior.actionConstraints());
    formulas.addAll(model.properties().invariants());
    formulas.addAll(model.properties().actionInvariants());
    formulas.addAll(model.properties().actions());
    return model.spec().words().contains("level")
        && formulas.stream()
            .anyMatch(formula -> subject.evaluator().dependencies().of(formula.expr()).impure());
  }
}
