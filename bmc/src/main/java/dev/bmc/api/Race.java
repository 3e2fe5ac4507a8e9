package dev.bmc.api;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.bmc.frontend.source.Diagnostic;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

/**
 * Runs both engines at once; the first verdict other than unknown wins. Each has all the workers,
 * so that the one that is left when the other gives up has the whole machine.
 */
final class Race {
  private static final long LOSER_MILLIS = 800;

  private Race() {}

  static Answer run(Run run, Supplier<Answer> symbolicSearch, Supplier<Answer> explicitSearch) {
    BlockingQueue<Task<Answer>> finished = new LinkedBlockingQueue<>();
    Task<Answer> explicit = Task.start("bmc explicit", explicitSearch, finished);
    Task<Answer> symbolic = Task.start("bmc symbolic", symbolicSearch, finished);
    try {
      // Explicit search is what fills the heap, so it has to go before the whole run does.
      HeapWatch heap = new HeapWatch();
      boolean starved = false;
      Task<Answer> first;
      while ((first = finished.poll(Supervisor.TICK_MILLIS, MILLISECONDS)) == null) {
        if (heap.strikes() > 0) {
          starved = true;
          explicit.interrupt();
        }
      }
      Answer early = first.result();
      if (early.verdict() != Verdict.UNKNOWN) {
        return early;
      }
      if (starved) {
        early = Answer.unknown(Answer.OUT_OF_MEMORY + ".");
      }
      String who = first == symbolic ? "The symbolic engine" : "Explicit search";
      String rest = first == symbolic ? "explicit search" : "the symbolic engine";
      run.warn(List.of(reason(who + " gave up, so " + rest + " went on alone: ", early)));
      return finished.take().result();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Answer.unknown("Interrupted.");
    } finally {
      symbolic.interrupt();
      explicit.interrupt();
      symbolic.awaitEnd(LOSER_MILLIS);
      explicit.awaitEnd(LOSER_MILLIS);
    }
  }

  private static Diagnostic reason(String prefix, Answer refusal) {
    if (refusal.errors.isEmpty()) {
      return new Diagnostic(null, prefix + refusal.message());
    }
    Diagnostic cause = refusal.errors.get(0);
    return new Diagnostic(cause.span(), prefix + cause.message());
  }
}
