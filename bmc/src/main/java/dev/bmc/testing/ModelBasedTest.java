package dev.bmc.testing;

import static java.util.Objects.requireNonNull;

import dev.bmc.api.Request;
import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.Limits;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.UnsupportedException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Drives an implementation with random sequences of a spec's actions, and compares what it observes
 * after each with what the spec allows. The actions are those that the next-state action names.
 * Where the spec leaves a choice, the implementation makes it.
 */
public final class ModelBasedTest {
  private final Path spec;
  private final ModelOptions model;
  private final Map<String, Integer> weights = new LinkedHashMap<>();
  private List<String> internal = List.of();
  private long seed;
  private int runs = 500;
  private int length = 40;

  private ModelBasedTest(Path spec, ModelOptions model) {
    this.spec = spec;
    this.model = model;
  }

  /** With the cfg beside the spec. */
  public static ModelBasedTest of(Path spec) {
    return new ModelBasedTest(spec, ModelOptions.DEFAULT);
  }

  /** With the request's cfg, constants and libraries. */
  public static ModelBasedTest of(Request request) {
    return new ModelBasedTest(
        requireNonNull(request.spec(), "the request names no spec"), request.model());
  }

  public ModelBasedTest seed(long value) {
    seed = value;
    return this;
  }

  /** How many sequences to try, and the most operations in each; by default 500 of 40. */
  public ModelBasedTest runs(int count, int operations) {
    if (count < 1 || operations < 1) {
      throw new IllegalArgumentException("runs and their length must be positive");
    }
    runs = count;
    length = operations;
    return this;
  }

  /** How likely an action is, against 1 for the others; 0 leaves it out. */
  public ModelBasedTest weight(String action, int weight) {
    if (weight < 0) {
      throw new IllegalArgumentException("a weight cannot be negative: " + weight);
    }
    weights.put(action, weight);
    return this;
  }

  /** Actions that the implementation takes by itself, unseen, between operations. */
  public ModelBasedTest internal(String... actions) {
    internal = List.of(actions);
    return this;
  }

  /**
   * Returns how often each action was performed. The implementations are made and called on one
   * other thread, whose stack has room for the spec's recursion.
   *
   * @throws Divergence with a sequence from which no operation can be left out
   * @throws IllegalArgumentException if the spec, its cfg or a name given here is wrong
   */
  public Map<String, Long> check(Supplier<? extends Implementation> factory) {
    FutureTask<Map<String, Long>> task = new FutureTask<>(() -> run(factory));
    new Thread(null, task, "bmc-test", Limits.STACK_BYTES).start();
    try {
      return task.get();
    } catch (InterruptedException e) {
      task.cancel(true);
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private Map<String, Long> run(Supplier<? extends Implementation> factory) {
    try {
      Model loaded = Frontend.model(spec, model);
      Violation assumption = new Evaluator(loaded).checkAssumptions();
      if (assumption != null) {
        throw new InputException(
            InputException.Kind.CONFIG, assumption.span(), "this assumption is false");
      }
      return new Session(loaded, weights, internal, factory).check(seed, runs, length);
    } catch (InputException e) {
      throw new IllegalArgumentException(e.diagnostics().get(0).render("error"), e);
    } catch (EvaluationException e) {
      throw new IllegalArgumentException(e.diagnostic().render("error"), e);
    } catch (UnsupportedException e) {
      throw new IllegalArgumentException(e.diagnostic().render("error"), e);
    }
  }
}
