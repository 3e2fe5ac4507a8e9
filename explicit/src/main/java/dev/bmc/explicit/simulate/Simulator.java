package dev.bmc.explicit.simulate;

import dev.bmc.eval.ActionInstance;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Limits;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Spelling;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Random runs on several threads. The outcome does not depend on how many. */
public final class Simulator {
  public static final int MOST_INITIAL_STATES = 1_000_000;
  private static final int RUNS_PER_CLAIM = 32;

  /**
   * What the runs found.
   *
   * @param counterexample shrunk from the failing run with the lowest number
   * @param runs up to and with that one
   * @param steps of each action, in all runs; empty with a counterexample
   */
  public record Outcome(
      @Nullable Counterexample counterexample, long runs, Map<String, Long> steps) {}

  private final Evaluator evaluator;
  private final Simulation simulation;
  private final List<State> initial = new ArrayList<>();
  private final AtomicLong claimed = new AtomicLong();
  private final AtomicLong finished = new AtomicLong();

  /** Runs from this number on are not needed. */
  private final AtomicLong end;

  /** Lists the initial states, up to the limit. */
  public Simulator(Evaluator evaluator, Simulation simulation) {
    this.evaluator = evaluator;
    this.simulation = simulation;
    this.end = new AtomicLong(simulation.runs());
    Set<String> names = new TreeSet<>(coverage().keySet());
    for (String name : new TreeSet<>(simulation.weights().keySet())) {
      if (!names.contains(name)) {
        throw new InputException(
            InputException.Kind.CONFIG,
            null,
            "there is no action " + name + " to weight" + Spelling.hint(name, names));
      }
    }
    Set<State> distinct = new LinkedHashSet<>();
    evaluator
        .newMachine()
        .initialStates(
            state -> {
              distinct.add(evaluator.decode(state));
              return distinct.size() < MOST_INITIAL_STATES;
            });
    initial.addAll(distinct);
  }

  public int initialStates() {
    return initial.size();
  }

  /** Gives the states of each of the first runs to the receiver, on this thread. */
  public void traces(long count, Consumer<List<State>> receiver) {
    Runner runner = new Runner(evaluator, simulation, initial);
    for (long number = 0; number < count && !initial.isEmpty(); number++) {
      stopIfInterrupted();
      List<State> states = runner.run(number).states();
      if (!states.isEmpty()) {
        receiver.accept(states);
      }
    }
  }

  /** The listener hears, from any thread, how many runs have ended. An interrupt cancels. */
  public Outcome run(int workers, LongConsumer listener) {
    Map<String, Long> steps = coverage();
    if (initial.isEmpty()) {
      return new Outcome(null, 0, steps);
    }
    ExecutorService threads =
        Executors.newFixedThreadPool(
            workers, work -> new Thread(null, work, "bmc-simulator", Limits.STACK_BYTES));
    try {
      Callable<long[]> worker = () -> work(listener);
      for (Future<long[]> done : threads.invokeAll(Collections.nCopies(workers, worker))) {
        long[] counts = done.get();
        for (int i = 0; i < counts.length; i++) {
          steps.merge(evaluator.actions().get(i).name(), counts[i], Long::sum);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      threads.shutdownNow();
    }
    long failing = end.get();
    if (failing == simulation.runs()) {
      return new Outcome(null, failing, steps);
    }
    Runner runner = new Runner(evaluator, simulation, initial);
    if (runner.run(failing).violation() == null) {
      throw new UnsupportedException(
          null, "a run failed but cannot be repeated, as it depends on TLC's registers");
    }
    return new Outcome(runner.shrink(), failing + 1, Map.of());
  }

  private long[] work(LongConsumer listener) {
    long[] steps = new long[evaluator.actions().size()];
    try {
      Runner runner = new Runner(evaluator, simulation, initial);
      for (long first = claimed.getAndAdd(RUNS_PER_CLAIM);
          first < end.get();
          first = claimed.getAndAdd(RUNS_PER_CLAIM)) {
        long number = first;
        for (; number < first + RUNS_PER_CLAIM && number < end.get(); number++) {
          stopIfInterrupted();
          Walk walk = runner.run(number);
          for (int i = 1; i <= walk.steps(); i++) {
            steps[walk.action(i)]++;
          }
          if (walk.violation() != null) {
            end.accumulateAndGet(number, Math::min);
          }
        }
        listener.accept(finished.addAndGet(number - first));
      }
    } catch (RuntimeException | Error e) {
      end.set(0);
      throw e;
    }
    return steps;
  }

  private Map<String, Long> coverage() {
    Map<String, Long> steps = new LinkedHashMap<>();
    for (ActionInstance action : evaluator.actions()) {
      steps.put(action.name(), 0L);
    }
    return steps;
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
