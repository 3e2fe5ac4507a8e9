package dev.bmc.api;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.UnsupportedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pipeline: load, typecheck, check the assumptions, then let an engine search. */
final class Searches {
  private Searches() {}

  static Answer check(Run run) {
    int length = run.request().length();
    return SymbolicRun.preloading(
        run, () -> search(run, load(run), length, subject -> check(run, subject, length)));
  }

  static Answer check(Run run, Backend backend) {
    return search(
        run,
        load(run),
        run.request().length(),
        subject -> SymbolicRun.delegate(run, subject, backend));
  }

  static Answer explore(Run run, Backend backend) {
    return search(run, load(run), null, subject -> ExplicitRun.delegate(run, subject, backend));
  }

  static Answer explore(Run run) {
    return search(run, load(run), null, subject -> ExplicitRun.search(run, subject, null));
  }

  static Answer prove(Run run) {
    return SymbolicRun.preloading(
        run, () -> search(run, load(run), null, subject -> prove(run, subject)));
  }

  private static Answer check(Run run, Subject subject, int length) {
    Request request = run.request();
    Path script = request.dumpSmt();
    if (script != null) {
      try {
        SymbolicRun.dump(run, subject, script);
      } catch (UnsupportedException e) {
        run.warn(
            List.of(
                new Diagnostic(
                    e.diagnostic().span(), script + " is not written: " + e.getMessage())));
      }
    }
    return choose(
        run,
        () -> SymbolicRun.check(run, subject, length, request.shortest()),
        () -> ExplicitRun.search(run, subject, length));
  }

  private static Answer prove(Run run, Subject subject) {
    String inductive = run.request().inductive();
    if (inductive != null) {
      return Induction.prove(run, subject, inductive);
    }
    return choose(
        run, () -> SymbolicRun.prove(run, subject), () -> ExplicitRun.search(run, subject, null));
  }

  static Model load(Run run) {
    return Frontend.model(run.request().requiredSpec(), run.request().model());
  }

  /** The model with only some of its properties; warns of the others. */
  static Model only(Run run, Model model, Properties checked, String what) {
    List<String> dropped = new ArrayList<>(Subject.names(model.properties()));
    dropped.removeAll(Subject.names(checked));
    List<String> partly = new ArrayList<>();
    for (Formula formula : model.properties().temporal()) {
      if (!dropped.contains(formula.name())) {
        partly.add("all of " + formula.name());
      }
    }
    dropped.addAll(new LinkedHashSet<>(partly));
    if (!dropped.isEmpty()) {
      run.warn("Not checked of " + what + ": " + String.join(", ", dropped) + ".");
    }
    return model.with(checked).unreduced();
  }

  static Answer search(
      Run run, Model model, @Nullable Integer length, Function<Subject, Answer> search) {
    return search(run, model, length, 0, search);
  }

  /** Does what comes before every search, and then the search. */
  static Answer search(
      Run run, Model model, @Nullable Integer length, long seed, Function<Subject, Answer> search) {
    Subject subject = Subject.of(model, run);
    run.describe(setup(run.request(), subject, length, seed));
    try {
      Violation assumption = subject.evaluator().checkAssumptions();
      if (assumption != null) {
        return Failures.withoutTrace(assumption, List.of());
      }
      if (model.behavior() == null) {
        return assumptionsOnly(run, model);
      }
      if (subject.propertyNames().isEmpty()
          && !run.request().countsOnly()
          && run.request().inductive() == null) {
        run.warn(
            "No invariant or property is given"
                + (model.properties().deadlock() ? ", so only deadlock is checked" : "")
                + ". Name one with --inv, or with INVARIANT in the cfg.");
      }
      return search.apply(subject);
    } catch (EvaluationException e) {
      return Failures.withoutTrace(e.violation(), e.calls());
    }
  }

  static Answer choose(Run run, Supplier<Answer> symbolic, Supplier<Answer> explicit) {
    return switch (run.request().engine()) {
      case SYMBOLIC -> symbolic.get();
      case EXPLICIT -> explicit.get();
      case AUTO -> Race.run(run, () -> Answer.of(symbolic), () -> Answer.of(explicit));
    };
  }

  private static Answer assumptionsOnly(Run run, Model model) {
    int count = model.spec().assumptions().size();
    run.warn(
        "The model has no initial predicate and no next-state action, so no state is checked.");
    Answer answer =
        new Answer(
            Verdict.OK,
            count == 0
                ? "Nothing is checked: there is no behavior and no assumption."
                : Phrases.count(count, "assumption") + (count == 1 ? " holds." : " hold."));
    Engine asked = run.request().engine();
    answer.engine = asked == Engine.AUTO ? Engine.EXPLICIT : asked;
    answer.complete = true;
    answer.counts = answer.engine == Engine.EXPLICIT ? new Result.Counts(0, 0, 0) : null;
    return answer;
  }

  static Setup setup(Request request, Subject subject, @Nullable Integer length, long seed) {
    Path spec = Frontend.specFile(request.requiredSpec());
    Path config = request.model().config();
    if (config == null && !request.model().noConfig()) {
      Path beside = spec.resolveSibling(subject.model().spec().name() + ".cfg");
      config = Files.exists(beside) ? beside : null;
    }
    return new Setup(
        Bmc.VERSION,
        SymbolicRun.Z3_VERSION,
        spec.toString(),
        config == null ? null : config.toString(),
        length,
        subject.model().constants(),
        request.countsOnly() ? List.of() : subject.propertyNames(),
        !request.countsOnly() && subject.model().properties().deadlock(),
        request.workers(),
        seed);
  }
}
