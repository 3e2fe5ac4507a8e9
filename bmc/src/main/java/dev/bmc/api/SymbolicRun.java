package dev.bmc.api;

import dev.bmc.eval.trace.State;
import dev.bmc.smt.z3.Z3;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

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
    throw missing();
  }

  static Answer prove(Run run, Subject subject) {
    throw missing();
  }

  static List<List<State>> statesByDepth(Subject subject, int length) {
    throw missing();
  }

  static void dump(Run run, Subject subject, Path file) {
    throw missing();
  }

  private static RuntimeException missing() {
    return new dev.bmc.frontend.source.UnsupportedException(
        null, "the symbolic engine is not built yet");
  }
}
