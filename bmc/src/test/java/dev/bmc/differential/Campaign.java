package dev.bmc.differential;

import dev.bmc.differential.SpecGenerator.Purpose;
import dev.bmc.differential.Trial.Disagreement;
import dev.bmc.eval.value.Limits;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.Representation;
import dev.bmc.symbolic.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Runs the comparisons on a range of seeds, keeps a tally, and shrinks what fails. */
final class Campaign implements AutoCloseable {
  /** A comparison that takes longer counts as unanswered. */
  private static final int PATIENCE_SECONDS = Integer.getInteger("differential.patience", 2);

  private record Comparison(String name, Consumer<Trial> action) {}

  private final Purpose purpose;
  private final boolean everyWay;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          work -> new Thread(null, work, "differential", Limits.STACK_BYTES));

  final List<String> disagreements = new ArrayList<>();
  final Map<String, Integer> verdicts = new TreeMap<>();
  final Map<String, Integer> answered = new TreeMap<>();
  final Map<String, Integer> unanswered = new TreeMap<>();
  long states;

  /** Unless {@code everyWay}, the seeds take the representations and strategies in turn. */
  Campaign(Purpose purpose, boolean everyWay) {
    this.purpose = purpose;
    this.everyWay = everyWay;
  }

  void run(long seed) throws InterruptedException {
    RandomSpec spec = SpecGenerator.generate(seed, purpose);
    Trial trial = new Trial(spec.model());
    boolean explored = false;
    for (Comparison comparison : comparisons(seed)) {
      Throwable thrown = attempt(() -> comparison.action().accept(trial));
      if (thrown == null) {
        explored = true;
        answered.merge(comparison.name(), 1, Integer::sum);
      } else if (isRefusal(thrown)) {
        unanswered.merge(comparison.name() + ": " + thrown.getMessage(), 1, Integer::sum);
      } else {
        report(seed, spec, comparison, thrown);
        return;
      }
    }
    if (explored) {
      verdicts.merge(trial.summary(), 1, Integer::sum);
      states += trial.listedStates();
    }
  }

  private List<Comparison> comparisons(long seed) {
    List<Representation> representations = List.of(Representation.values());
    Representation own = inTurn(representations, seed);
    List<Comparison> all = new ArrayList<>();
    switch (purpose) {
      case BOUNDED -> {
        for (Representation each : chosen(representations, seed)) {
          all.add(new Comparison("states " + each, trial -> trial.compareStates(each)));
          all.add(
              new Comparison(
                  "check " + each, trial -> trial.compareCheck(each, Strategy.UNROLLING)));
        }
        for (Strategy each : chosen(List.of(Strategy.values()), seed)) {
          all.add(
              each == Strategy.UNROLLING
                  ? new Comparison("assisted", trial -> trial.compareAssistedCheck(own))
                  : new Comparison(each.name(), trial -> trial.compareCheck(own, each)));
        }
      }
      case FINITE -> {
        for (Strategy each : chosen(List.of(Strategy.INDUCTION, Strategy.IC3), seed)) {
          all.add(new Comparison(each.name(), trial -> trial.compareProof(own, each)));
        }
      }
      case PROCESSES -> {
        Representation integers =
            inTurn(List.of(Representation.AUTO, Representation.INTEGERS), seed);
        for (Strategy each : chosen(List.of(Strategy.values()), seed)) {
          all.add(
              new Comparison(each.name(), trial -> trial.compareAtTheViolation(integers, each)));
        }
      }
      case TEMPORAL -> all.add(new Comparison("lassos " + own, trial -> trial.compareLassos(own)));
      case OPERATOR -> {
        for (Representation each : chosen(representations, seed)) {
          all.add(new Comparison("table " + each, trial -> trial.compareTable(each)));
        }
      }
    }
    return all;
  }

  private <T> List<T> chosen(List<T> ways, long seed) {
    return everyWay ? ways : List.of(inTurn(ways, seed));
  }

  private static <T> T inTurn(List<T> ways, long seed) {
    return ways.get((int) (seed % ways.size()));
  }

  private Throwable attempt(Runnable work) throws InterruptedException {
    Future<?> future = worker.submit(work);
    try {
      future.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
      return null;
    } catch (ExecutionException e) {
      return e.getCause();
    } catch (TimeoutException e) {
      future.cancel(true);
      return new CancellationException("too slow");
    }
  }

  private static boolean isRefusal(Throwable thrown) {
    return thrown instanceof UnsupportedException || thrown instanceof CancellationException;
  }

  private void report(long seed, RandomSpec spec, Comparison comparison, Throwable thrown)
      throws InterruptedException {
    String topic = topic(thrown);
    RandomSpec small = spec.shrunk(candidate -> topic.equals(topic(retry(candidate, comparison))));
    Throwable last = retry(small, comparison);
    String report =
        "seed %d, %s: %s\n%s"
            .formatted(
                seed,
                comparison.name(),
                last instanceof Disagreement ? last.getMessage() : topic,
                small);
    System.out.println(report);
    disagreements.add(report);
  }

  private Throwable retry(RandomSpec spec, Comparison comparison) {
    try {
      return attempt(() -> comparison.action().accept(new Trial(spec.model())));
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A crash is known by its class and place. */
  private static String topic(Throwable thrown) {
    if (thrown == null || isRefusal(thrown) || thrown instanceof InputException) {
      return "";
    }
    if (thrown instanceof Disagreement disagreement) {
      return disagreement.topic;
    }
    if (thrown.getCause() != null) {
      return topic(thrown.getCause());
    }
    return thrown.getClass().getSimpleName()
        + " at "
        + List.of(thrown.getStackTrace()).stream()
            .filter(frame -> frame.getClassName().startsWith("dev.bmc"))
            .limit(3)
            .toList();
  }

  @Override
  public String toString() {
    return "%s: %d disagreements, %d states listed\n  verdicts %s\n  answered %s\n  unanswered %s"
        .formatted(purpose, disagreements.size(), states, verdicts, answered, unanswered);
  }

  @Override
  public void close() {
    worker.shutdownNow();
  }
}
