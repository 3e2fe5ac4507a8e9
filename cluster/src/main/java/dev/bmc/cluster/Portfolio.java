package dev.bmc.cluster;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.bmc.eval.Evaluator;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.symbolic.Outcome;
import dev.bmc.symbolic.Problem;
import dev.bmc.symbolic.Share;
import dev.bmc.symbolic.Strategy;
import dev.bmc.symbolic.SymbolicEngine;
import dev.bmc.types.TypeChecker;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * A bounded check as independent Z3 problems, each a Spark job: chained rounds, unrolling in shares
 * by first actions, and the provers. The first verdict cancels the rest.
 */
final class Portfolio {
  private static final long POLL_MILLIS = 20;

  /** Unrolling takes one of so many shares; the other strategies take all behaviors. */
  private record Part(Set<Strategy> strategies, int length, int share, int shares)
      implements Serializable {
    boolean unrolls() {
      return strategies.contains(Strategy.UNROLLING);
    }
  }

  @DefaultSerializer(JavaSerializer.class) // Kryo's own cannot build records.
  private record Reply(OutcomeCodec.Packed outcome, Map<String, List<String>> deals)
      implements Serializable {}

  private final JavaSparkContext context;
  private final Broadcast<Recipe> recipe;
  private final OutcomeCodec codec;

  Portfolio(JavaSparkContext context, Recipe recipe, Problem problem) {
    this.context = context;
    this.recipe = context.broadcast(recipe);
    codec = new OutcomeCodec(problem.evaluator());
  }

  /** A counterexample is shortest if nothing is violated in fewer steps. */
  Outcome check(int length, boolean shortest) throws InterruptedException, ExecutionException {
    Outcome outcome = race(length);
    while (outcome instanceof Outcome.Violated found) {
      int steps = found.counterexample().steps();
      if (steps == 0 || !shortest) {
        return new Outcome.Violated(found.counterexample(), steps == 0, found.strategy());
      }
      outcome = race(steps - 1);
      if (outcome instanceof Outcome.Holds) {
        return new Outcome.Violated(found.counterexample(), true, found.strategy());
      } else if (outcome instanceof Outcome.Unknown) {
        return new Outcome.Violated(found.counterexample(), false, found.strategy());
      }
    }
    return outcome;
  }

  /** In the order in which Spark starts them. The provers can run longest, so they come last. */
  private List<Part> parts(int length) {
    int shares = Math.max(2, context.defaultParallelism() - 2);
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(EnumSet.of(Strategy.ROUNDS), length, 0, 1));
    for (int share = 0; share < shares; share++) {
      parts.add(new Part(EnumSet.of(Strategy.UNROLLING), length, share, shares));
    }
    parts.add(new Part(EnumSet.of(Strategy.INDUCTION, Strategy.IC3), length, 0, 1));
    return parts;
  }

  private Outcome race(int length) throws InterruptedException, ExecutionException {
    context.setJobGroup("check", "bmc check", true);
    Broadcast<Recipe> shared = recipe;
    Map<Part, JavaFutureAction<List<Reply>>> running = new LinkedHashMap<>();
    try {
      for (Part part : parts(length)) {
        running.put(
            part,
            context
                .parallelize(List.of(0), 1)
                .map(unused -> solve(shared.value(), part))
                .collectAsync());
      }
      return await(running);
    } finally {
      running.values().forEach(job -> job.cancel(true));
    }
  }

  private Outcome await(Map<Part, JavaFutureAction<List<Reply>>> running)
      throws InterruptedException, ExecutionException {
    Map<String, List<String>> deals = new HashMap<>();
    List<Outcome.Holds> held = new ArrayList<>();
    Outcome.Unknown gap = null;
    while (!running.isEmpty()) {
      Thread.sleep(POLL_MILLIS);
      for (Part part : List.copyOf(running.keySet())) {
        if (!requireNonNull(running.get(part)).isDone()) {
          continue;
        }
        Reply reply = requireNonNull(running.remove(part)).get().get(0);
        Outcome outcome = codec.unpack(reply.outcome());
        if (outcome instanceof Outcome.Unknown unknown) {
          gap = part.unrolls() ? new Outcome.Unknown(unknown.reason(), -1) : gap;
        } else if (!part.unrolls() || !(outcome instanceof Outcome.Holds holds)) {
          return outcome;
        } else if (!agree(deals, reply.deals())) {
          gap =
              new Outcome.Unknown(
                  new Diagnostic(null, "the tasks divided the actions differently"), -1);
        } else {
          held.add(holds);
          if (held.size() == part.shares()) {
            return union(held);
          }
        }
      }
    }
    return requireNonNull(gap);
  }

  private static boolean agree(Map<String, List<String>> known, Map<String, List<String>> more) {
    more.forEach(known::putIfAbsent);
    return known.entrySet().containsAll(more.entrySet());
  }

  private static Outcome union(List<Outcome.Holds> shares) {
    boolean complete = shares.stream().allMatch(Outcome.Holds::complete);
    @Nullable Integer longest = -1;
    for (Outcome.Holds share : shares) {
      longest =
          longest == null || share.longest() == null ? null : Math.max(longest, share.longest());
    }
    return new Outcome.Holds(
        complete,
        Strategy.UNROLLING.description() + " in " + shares.size() + " shares",
        null,
        longest);
  }

  private static Reply solve(Recipe recipe, Part part) {
    return DeepStack.call(
        () -> {
          Evaluator evaluator = recipe.evaluator();
          Problem problem =
              new Problem(
                  evaluator.model(), TypeChecker.check(evaluator.model().spec()), evaluator);
          Share share = new Share(part.share(), part.shares());
          Outcome outcome =
              part.unrolls()
                  ? SymbolicEngine.checkShare(problem, part.length(), share)
                  : SymbolicEngine.check(
                      problem,
                      part.length(),
                      new SymbolicEngine.Options(false, part.strategies(), depth -> {}));
          return new Reply(new OutcomeCodec(evaluator).pack(outcome), share.deals());
        });
  }
}
