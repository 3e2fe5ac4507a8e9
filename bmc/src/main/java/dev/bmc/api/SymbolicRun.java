package dev.bmc.api;

import dev.bmc.eval.ActionInstance;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.smt.z3.Z3;
import dev.bmc.symbolic.DepthStatistics;
import dev.bmc.symbolic.Outcome;
import dev.bmc.symbolic.Problem;
import dev.bmc.symbolic.Strategy;
import dev.bmc.symbolic.SymbolicEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks the symbolic engine, and turns what it found into an answer. */
final class SymbolicRun {
  /** Stated here so that a run can name it without loading Z3; a test holds it to the truth. */
  static final String Z3_VERSION = "4.14.1";

  private static final long LOAD_MILLIS = 1000;

  private SymbolicRun() {}

  /** Loads Z3 on another thread while the job reads its spec. */
  static Answer preloading(Run run, Supplier<Answer> job) {
    if (run.request().engine() == Engine.EXPLICIT) {
      return job.get();
    }
    Task<String> load = Task.start("bmc preload", Z3::version, new LinkedBlockingQueue<>());
    try {
      return job.get();
    } finally {
      load.awaitEnd(LOAD_MILLIS);
    }
  }

  static Answer check(Run run, Subject subject, int length, boolean shortest) {
    Outcome outcome = SymbolicEngine.check(problem(subject), length, options(run, shortest));
    return answer(subject, outcome, length);
  }

  static Answer delegate(Run run, Subject subject, Backend backend) {
    return answer(subject, backend.check(run.request(), problem(subject)), run.request().length());
  }

  static Answer prove(Run run, Subject subject) {
    return answer(subject, SymbolicEngine.prove(problem(subject), options(run, false)), null);
  }

  static List<List<State>> statesByDepth(Subject subject, int length) {
    return SymbolicEngine.statesByDepth(problem(subject), length);
  }

  static void dump(Run run, Subject subject, Path file) {
    run.save(file, SymbolicEngine.script(problem(subject), run.request().length()));
  }

  private static Problem problem(Subject subject) {
    return new Problem(subject.model(), subject.typing(), subject.evaluator());
  }

  private static SymbolicEngine.Options options(Run run, boolean shortest) {
    return SymbolicEngine.Options.of(shortest, run::solved);
  }

  private static Answer answer(Subject subject, Outcome outcome, @Nullable Integer length) {
    Answer answer;
    if (outcome instanceof Outcome.Violated found) {
      answer = Failures.replay(subject, List.of(found.counterexample()), found.shortest());
      if (answer.verdict() == Verdict.MISMATCH
          && found.counterexample().violation().kind() == Violation.Kind.EVALUATION_ERROR) {
        // Where the solver picks a member, it cannot tell which members evaluation stops before.
        answer =
            Answer.unknown(
                "The solver found something undefined that evaluation does not reach;"
                    + " explicit search can decide it.");
      }
      answer.method = found.strategy().description();
    } else if (outcome instanceof Outcome.Holds holds) {
      Violation postcondition = subject.evaluator().checkPostconditions(Map.of());
      answer =
          postcondition != null
              ? Failures.ofPostcondition(postcondition)
              : holds(subject, holds, length);
    } else {
      Diagnostic reason = ((Outcome.Unknown) outcome).reason();
      answer = reason == null ? Answer.unknown("Interrupted.") : Answer.stopped(reason);
    }
    answer.engine = Engine.SYMBOLIC;
    return answer;
  }

  private static Answer holds(Subject subject, Outcome.Holds holds, @Nullable Integer length) {
    if (length == null && !holds.complete()) {
      return Answer.unknown("No counterexample was found, and no proof.");
    }
    Answer answer =
        Answer.holds(
            holds.complete() || length == null
                ? "at any length"
                : "within " + Phrases.count(length, "step"),
            holds.complete());
    answer.method = holds.method();
    answer.output = holds.invariant() == null ? null : holds.invariant().stripTrailing() + "\n";
    Integer longest = holds.longest();
    if (longest != null && longest < 0) {
      answer.warn(Answer.NO_INITIAL_STATE);
    } else if (longest != null && length != null && longest < length) {
      answer.warn("Every behavior ends within " + Phrases.count(longest, "step") + ".");
    }
    if (!holds.idle().isEmpty()) {
      List<String> actions =
          subject.evaluator().actions().stream().map(ActionInstance::name).toList();
      answer.warnOfIdle(holds.idle().stream().filter(actions::contains).toList(), length);
    }
    return answer;
  }

  /** The length up to which unrolling has found nothing; -1 for none. */
  static int covered(List<DepthStatistics> depths) {
    int covered = -1;
    for (DepthStatistics depth : depths) {
      if (depth.strategy() == Strategy.UNROLLING || depth.strategy() == Strategy.ORDERED) {
        covered = Math.max(covered, depth.depth());
      }
    }
    return covered;
  }
}
