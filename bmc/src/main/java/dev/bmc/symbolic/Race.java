package dev.bmc.symbolic;

import dev.bmc.eval.value.Limits;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.z3.Z3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs searches side by side, each on its own thread and solver, until one has an answer. */
final class Race<T> {
  /** The first search runs alone for this long: most small checks need no other. */
  private static final long HEAD_START_MILLIS = 60;

  /** How a search ended; with neither an answer nor a fault, it gave up. */
  private record Finish<T>(int index, @Nullable T answer, @Nullable Throwable fault) {}

  private final Problem problem;
  private final Consumer<DepthStatistics> listener;
  private final List<Thread> threads = new ArrayList<>();
  private final List<Encoder> encoders = new CopyOnWriteArrayList<>();
  private final BlockingQueue<Finish<T>> finishes = new LinkedBlockingQueue<>();
  private final Set<Object> discharged =
      Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));
  private final AtomicInteger cleared = new AtomicInteger(-1);

  Race(Problem problem, Consumer<DepthStatistics> listener) {
    this.problem = problem;
    this.listener = listener;
  }

  int cleared() {
    return cleared.get();
  }

  /**
   * The first answer. Without one it throws what stopped the first search, or a {@link
   * CancellationException} when this thread is interrupted.
   */
  T run(List<Function<Lane, @Nullable T>> searches) {
    try {
      return await(searches);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      stopAll();
    }
  }

  private T await(List<Function<Lane, @Nullable T>> searches) throws InterruptedException {
    start(searches.get(0));
    Finish<T> finish = finishes.poll(HEAD_START_MILLIS, TimeUnit.MILLISECONDS);
    if (finish == null || finish.answer == null) {
      searches.subList(1, searches.size()).forEach(this::start);
    }
    RuntimeException refusal = new UnsupportedException(null, "no strategy reached a verdict");
    int refuser = searches.size();
    for (int running = threads.size(); running > 0; running--, finish = null) {
      finish = finish == null ? finishes.take() : finish;
      Throwable fault = finish.fault;
      if (finish.answer != null) {
        return finish.answer;
      } else if (fault instanceof OutOfMemoryError || fault instanceof StackOverflowError) {
        fault = new UnsupportedException(null, "the encoding ran out of memory");
      } else if (Z3.ranOutOfMemory(fault)) {
        fault = new UnsupportedException(null, "Z3 ran out of memory");
      }
      if (fault instanceof UnsupportedException e) {
        refusal = finish.index < refuser ? e : refusal;
        refuser = Math.min(refuser, finish.index);
      } else if (fault != null) {
        throw new IllegalStateException("a symbolic search failed: " + fault, fault);
      }
    }
    throw refusal;
  }

  private void start(Function<Lane, @Nullable T> search) {
    int index = threads.size();
    Thread thread =
        new Thread(
            null, () -> finishes.add(finish(index, search)), "bmc-symbolic", Limits.STACK_BYTES);
    thread.setDaemon(true);
    threads.add(thread);
    thread.start();
  }

  private Finish<T> finish(int index, Function<Lane, @Nullable T> search) {
    ThreadLane lane = new ThreadLane();
    try {
      return new Finish<>(index, search.apply(lane), null);
    } catch (RuntimeException | Error e) {
      return new Finish<>(index, null, e);
    } finally {
      lane.closeEncoders();
    }
  }

  private void stopAll() {
    boolean interrupted = Thread.interrupted();
    threads.forEach(Thread::interrupt);
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        encoders.forEach(Encoder::interrupt);
        try {
          thread.join(2);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private final class ThreadLane implements Lane {
    private final List<Encoder> own = new ArrayList<>();

    @Override
    public Encoder newEncoder() {
      Encoder encoder = problem.newEncoder();
      own.add(encoder);
      encoders.add(encoder);
      return encoder;
    }

    @Override
    public Meter meter(Strategy strategy, Encoder encoder) {
      return new Meter(strategy, encoder, listener);
    }

    @Override
    public void cleared(int length) {
      cleared.accumulateAndGet(length, Math::max);
    }

    @Override
    public int cleared() {
      return cleared.get();
    }

    @Override
    public void discharge(Object topic) {
      discharged.add(topic);
    }

    @Override
    public boolean isDischarged(Object topic) {
      return discharged.contains(topic);
    }

    void closeEncoders() {
      encoders.removeAll(own);
      own.forEach(Encoder::close);
    }
  }
}
