package dev.bmc.cluster;

import dev.bmc.eval.value.Limits;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Gives work the stack that a spec's recursion needs, which Spark's task threads lack. */
final class DeepStack {
  private DeepStack() {}

  /** An interrupt, which is how Spark kills a task, is passed on and discards the result. */
  static <T> T call(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(null, task, "bmc", Limits.STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get();
    } catch (InterruptedException e) {
      thread.interrupt();
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }
}
