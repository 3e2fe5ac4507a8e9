package dev.bmc.api;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Violation;
import dev.bmc.explicit.Counts;
import dev.bmc.explicit.Explorer;
import dev.bmc.explicit.SearchOptions;
import dev.bmc.explicit.SearchOptions.Extra;
import dev.bmc.explicit.SearchResult;
import dev.bmc.explicit.Storage;
import dev.bmc.frontend.source.Diagnostic;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks explicit search, and turns what it found into an answer. */
final class ExplicitRun {
  private ExplicitRun() {}

  static Answer search(Run run, Subject subject, @Nullable Integer length) {
    Request request = run.request();
    Set<Extra> extras = EnumSet.noneOf(Extra.class);
    if (request.keepGoing()) {
      extras.add(Extra.CONTINUE);
    }
    if (request.profile()) {
      extras.add(Extra.PROFILE);
    }
    if (request.dot() != null) {
      extras.add(Extra.GRAPH);
    }
    return report(run, subject, explore(run, subject, length, extras), length);
  }

  static Answer delegate(Run run, Subject subject, Backend backend) {
    SearchResult found =
        backend.explore(run.request(), subject.evaluator(), now -> run.visited(counts(now)));
    return report(run, subject, found, null);
  }

  private static Answer report(
      Run run, Subject subject, SearchResult found, @Nullable Integer length) {
    Request request = run.request();
    Answer answer = answer(subject, found, length);
    answer.engine = Engine.EXPLICIT;
    answer.counts = counts(found.counts());
    found.notes().forEach(answer::warn);
    answer.statistics.add(Tables.statesByDepth(found.statesWithin()));
    if (found.profile() != null) {
      answer.tables.addAll(Tables.profile(found.profile()));
    }
    if (request.dot() != null && found.graph() != null) {
      Dot.save(found.graph(), subject.model(), request.dot(), run);
    }
    return answer;
  }

  static SearchResult explore(
      Run run, Subject subject, @Nullable Integer length, Set<Extra> extras) {
    Storage storage = Storage.standard();
    if (run.request().checkpoints() != null) {
      storage = storage.with(run.request().checkpoints());
    }
    SearchOptions options =
        new SearchOptions(
            run.request().workers(), length, extras, storage, now -> run.visited(counts(now)));
    SearchResult found = Explorer.explore(subject.evaluator(), subject.model(), options);
    run.visited(counts(found.counts()));
    return found;
  }

  private static Answer answer(Subject subject, SearchResult found, @Nullable Integer length) {
    List<Counterexample> counterexamples = found.counterexamples();
    Diagnostic stopped = found.stopped();
    if (!counterexamples.isEmpty()) {
      Violation first = counterexamples.get(0).violation();
      Answer answer =
          first.kind() == Violation.Kind.ASSUMPTION
              ? Failures.ofPostcondition(first)
              : Failures.replay(subject, counterexamples, found.shortest());
      if (stopped != null) {
        answer.warnings.add(stopped);
      }
      return answer;
    }
    if (stopped != null) {
      return Answer.stopped(stopped);
    }
    long states = found.counts().distinct();
    Answer answer =
        Answer.holds(
            found.complete() || length == null
                ? "in any of the model's " + Phrases.count(states, "reachable state")
                : "within " + Phrases.count(length, "step"),
            found.complete());
    if (found.counts().generated() == 0) {
      answer.warn(Answer.NO_INITIAL_STATE);
    } else if (states == 0) {
      answer.warn("Every initial state is outside the constraints, so no step is checked.");
    } else {
      answer.warnOfIdle(found.idleActions(), length);
    }
    // Where deadlock is checked, no behavior can have ended unnoticed.
    int deepest = found.counts().depth() - 1;
    if (length != null
        && 0 <= deepest
        && deepest < length
        && found.complete()
        && !subject.model().properties().deadlock()) {
      answer.warn(
          "No new state appears after " + Phrases.count(deepest, "step") + ", short of the bound.");
    }
    return answer;
  }

  private static Result.Counts counts(Counts counts) {
    return new Result.Counts(counts.distinct(), counts.generated(), counts.depth());
  }
}
