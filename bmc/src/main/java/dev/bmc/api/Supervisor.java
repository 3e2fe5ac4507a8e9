package dev.bmc.api;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs a job on another thread, so that the caller's can keep time and report progress. */
final class Supervisor {
  static final long TICK_MILLIS = 200;

  /** How long a cancelled job may take to say how far it got. */
  private static final long GRACE_MILLIS = 1000;

  private Supervisor() {}

  static Result run(Request request, Function<Run, Answer> job) {
    Run run = new Run(request);
    BlockingQueue<Task<Answer>> finished = new LinkedBlockingQueue<>();
    Task<Answer> task = Task.start("bmc", () -> Answer.of(() -> job.apply(run)), finished);
    try {
      return run.result(watch(run, task, finished));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return run.result(stop(run, task, "Interrupted"));
    } finally {
      task.interrupt();
    }
  }

  private static Answer watch(Run run, Task<Answer> task, BlockingQueue<Task<Answer>> finished)
      throws InterruptedException {
    Duration timeout = run.request().timeout();
    Consumer<Progress> listener = run.request().progress();
    HeapWatch heap = new HeapWatch();
    while (true) {
      try {
        if (finished.poll(TICK_MILLIS, MILLISECONDS) != null) {
          task.awaitEnd(GRACE_MILLIS);
          return task.result();
        }
        if (timeout != null && run.elapsed().compareTo(timeout) >= 0) {
          return stop(run, task, "The time limit was reached");
        }
        // After the first, a race drops explicit search, which may make room.
        if (heap.strikes() > 1) {
          return stop(run, task, Answer.OUT_OF_MEMORY);
        }
        if (listener != null) {
          listener.accept(run.progress());
        }
      } catch (OutOfMemoryError e) {
        return stop(run, task, Answer.OUT_OF_MEMORY);
      }
    }
  }

  /** A verdict that arrives while the job is being stopped still counts. */
  private static Answer stop(Run run, Task<Answer> task, String reason) {
    task.interrupt();
    // Saving a checkpoint takes as long as it takes.
    task.awaitEnd(run.request().checkpoints() == null ? GRACE_MILLIS : Long.MAX_VALUE);
    Answer late = task.isAlive() ? Answer.unknown(reason) : task.result();
    if (late.verdict() != Verdict.UNKNOWN) {
      return late;
    }
    Answer answer = late.restated(Verdict.UNKNOWN, reason + ".");
    answer.cutShort = true;
    answer.errors.clear();
    if (run.request().checkpoints() != null && !late.message().contains("interrupted")) {
      answer.warn(late.message());
    }
    return answer;
  }
}
