package dev.bmc.cluster;

import dev.bmc.api.Backend;
import dev.bmc.api.Request;
import dev.bmc.eval.Evaluator;
import dev.bmc.explicit.Counts;
import dev.bmc.explicit.SearchResult;
import dev.bmc.explicit.Stepper;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.symbolic.Outcome;
import dev.bmc.symbolic.Problem;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.KryoSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Runs searches on Spark, one at a time. Spark starts with the first search that is not refused.
 * Unless the configuration says otherwise, the driver listens on the loopback address only.
 */
public final class Cluster implements Backend, AutoCloseable {
  private static final String MASTER = "spark.master";

  private final SparkConf conf;
  private final Consumer<String> statistics;
  private final Traffic traffic = new Traffic();
  private @Nullable JavaSparkContext context;

  /**
   * @param statistics gets a line about Spark's work when the cluster is closed
   */
  public Cluster(SparkConf conf, Consumer<String> statistics) {
    this.statistics = statistics;
    this.conf =
        conf.clone()
            .setIfMissing("spark.app.name", "bmc")
            .setIfMissing("spark.driver.host", "127.0.0.1")
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.serializer", KryoSerializer.class.getName())
            .setIfMissing("spark.rdd.compress", "true")
            .setIfMissing("spark.checkpoint.compress", "true");
  }

  @Override
  public SearchResult explore(Request request, Evaluator evaluator, Consumer<Counts> progress) {
    Model model = evaluator.model();
    refuseLiveness(model);
    refuse(model.symmetry(), "SYMMETRY");
    refuse(model.view(), "VIEW");
    if (request.keepGoing()
        || request.profile()
        || request.dot() != null
        || request.checkpoints() != null) {
      throw new UnsupportedException(
          null, "a cluster does not support --continue, --profile, --dot or --checkpoint");
    }
    Stepper stepper = new Stepper(evaluator);
    Recipe recipe = new Recipe(request, model);
    return reportingFailure(
        () -> {
          try (Visited visited = new Visited(context())) {
            return new Exploration(context(), recipe, evaluator, stepper, visited).run(progress);
          }
        });
  }

  @Override
  public Outcome check(Request request, Problem problem) {
    refuseLiveness(problem.model());
    Recipe recipe = new Recipe(request, problem.model());
    return reportingFailure(
        () ->
            new Portfolio(context(), recipe, problem).check(request.length(), request.shortest()));
  }

  private static void refuseLiveness(Model model) {
    for (Formula property : model.properties().temporal()) {
      refuse(property, "the liveness property");
    }
  }

  private static void refuse(@Nullable Formula formula, String what) {
    if (formula != null) {
      throw new UnsupportedException(
          formula.expr().span(),
          "a cluster does not support "
              + what
              + " "
              + formula.name()
              + "; leave it out, or check it on one machine");
    }
  }

  /** Spark's methods throw checked exceptions that they do not declare. */
  private static <T> T reportingFailure(Callable<T> search) {
    try {
      return search.call();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (InputException | UnsupportedException | CancellationException e) {
      throw e;
    } catch (Exception e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new UnsupportedException(
          null, "the cluster failed: " + cause.toString().lines().findFirst().orElse(""));
    }
  }

  private synchronized JavaSparkContext context() {
    if (context == null) {
      if (!conf.contains(MASTER)) {
        throw new InputException(
            InputException.Kind.CONFIG,
            null,
            "no Spark master is named: give --master, such as local[2]");
      }
      context = new JavaSparkContext(conf);
      context.sc().addSparkListener(traffic);
    }
    return context;
  }

  @Override
  public synchronized void close() {
    if (context != null) {
      // Stopping delivers the last events to the listener.
      context.stop();
      context = null;
      statistics.accept(traffic.summary());
    }
  }
}
