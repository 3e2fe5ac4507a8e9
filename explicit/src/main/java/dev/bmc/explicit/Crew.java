package dev.bmc.explicit;

import dev.bmc.eval.value.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Shares rounds of numbered tasks between the calling thread, which is worker 0, and helpers. A
 * round too short to repay waking them is not shared, so a tiny search starts no thread.
 */
final class Crew implements AutoCloseable {
  private static final long WORTH_STARTING_NANOS = 20_000_000;
  private static final long WORTH_WAKING_NANOS = 150_000;

  /** One kind of round. Tasks are started in the order of their numbers. */
  abstract static class Job {
    private double nanosPerItem;

    /** Returns false if no further task should be started. */
    abstract boolean run(int worker, int task);
  }

  private final class Helper extends Thread {
    private final int worker;

    Helper(int worker) {
      super(null, null, "bmc-worker-" + worker, Limits.STACK_BYTES);
      this.worker = worker;
      setDaemon(true);
    }

    @Override
    public void run() {
      for (Job job = enter(); job != null; job = enter()) {
        try {
          while (runOne(job, worker)) {}
        } finally {
          leave();
        }
      }
    }
  }

  private final int workers;
  private final Thread caller = Thread.currentThread();
  private final long started = System.nanoTime();
  private final List<Helper> helpers = new ArrayList<>();
  private final AtomicInteger claimed = new AtomicInteger();
  private volatile int tasks;
  private volatile boolean stopped;
  private volatile @Nullable Throwable failure;

  // Guarded by this.
  private @Nullable Job offered;
  private int busy;
  private boolean closed;

  Crew(int workers) {
    this.workers = workers;
  }

  /**
   * Returns how many tasks ran: always the first ones. Throws what a task threw.
   *
   * @param items a measure of the round's work, comparable between rounds of the job
   */
  int run(Job job, int count, long items) {
    long start = System.nanoTime();
    claimed.set(0);
    tasks = count;
    stopped = false;
    boolean shared = false;
    long expected = (long) (job.nanosPerItem * (double) items);
    do {
      if (!shared && workers > 1 && claimed.get() + 1 < count) {
        long now = System.nanoTime();
        shared =
            now - started > WORTH_STARTING_NANOS && expected + now - start > WORTH_WAKING_NANOS;
        if (shared) {
          offer(job);
        }
      }
    } while (runOne(job, 0));
    if (shared) {
      awaitHelpers();
    }
    job.nanosPerItem = (System.nanoTime() - start) / (items + 1.0);
    if (failure instanceof Error error) {
      throw error;
    } else if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    return Math.min(claimed.get(), count);
  }

  private boolean runOne(Job job, int worker) {
    int task = stopped ? tasks : claimed.getAndIncrement();
    if (task >= tasks) {
      return false;
    }
    try {
      if (!job.run(worker, task)) {
        stopped = true;
      }
    } catch (RuntimeException | Error e) {
      fail(e);
    }
    return true;
  }

  /** The first failure ends the crew's work; interrupts cut short what the others evaluate. */
  private synchronized void fail(Throwable cause) {
    stopped = true;
    if (failure == null) {
      failure = cause;
      interruptHelpers();
    }
  }

  private synchronized void offer(Job job) {
    while (helpers.size() < workers - 1) {
      Helper helper = new Helper(helpers.size() + 1);
      helper.start();
      helpers.add(helper);
    }
    offered = job;
    notifyAll();
  }

  private synchronized @Nullable Job enter() {
    while (!closed && (offered == null || stopped || claimed.get() >= tasks)) {
      try {
        wait();
      } catch (InterruptedException e) {
        return null;
      }
    }
    if (closed) {
      return null;
    }
    busy++;
    return offered;
  }

  private synchronized void leave() {
    if (--busy == 0) {
      notifyAll();
    }
  }

  private synchronized void awaitHelpers() {
    offered = null;
    boolean interrupted = false;
    while (busy > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
        interruptHelpers();
      }
    }
    if (interrupted) {
      caller.interrupt();
    }
  }

  private void interruptHelpers() {
    for (int i = 0; i < helpers.size(); i++) {
      helpers.get(i).interrupt();
    }
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      notifyAll();
    }
    boolean interrupted = Thread.interrupted();
    for (int i = 0; i < helpers.size(); ) {
      try {
        helpers.get(i).join();
        i++;
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      caller.interrupt();
    }
  }
}
