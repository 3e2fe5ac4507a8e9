package dev.bmc.api;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Limits;
import java.util.concurrent.BlockingQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Work on a thread of its own, with room for a spec's recursion. An interrupt cancels it. */
final class Task<T> extends Thread {

  private final Supplier<T> work;
  private final BlockingQueue<Task<T>> finished;
  private volatile @Nullable T value;
  private volatile @Nullable Throwable failure;

  private Task(String name, Supplier<T> work, BlockingQueue<Task<T>> finished) {
    super(null, null, name, Limits.STACK_BYTES);
    this.work = work;
    this.finished = finished;
  }

  /** Starts the work; the task puts itself on the queue when it ends, however it ends. */
  static <T> Task<T> start(String name, Supplier<T> work, BlockingQueue<Task<T>> finished) {
    Task<T> task = new Task<>(name, work, finished);
    task.setDaemon(true);
    task.start();
    return task;
  }

  @Override
  public void run() {
    try {
      value = work.get();
    } catch (RuntimeException | Error e) {
      failure = e;
    } finally {
      finished.add(this);
    }
  }

  /** The value of a finished task; throws what the work threw. */
  T result() {
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
    return requireNonNull(value);
  }

  /** Waits a limited time for the thread to end, and keeps the caller's interrupt for later. */
  void awaitEnd(long millis) {
    boolean interrupted = Thread.interrupted();
    try {
      join(millis);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
