package dev.bmc.cluster;

import dev.bmc.cluster.Expansion.Report;
import dev.bmc.cluster.Expansion.Suspect;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.explicit.Counts;
import dev.bmc.explicit.Explorer;
import dev.bmc.explicit.SearchResult;
import dev.bmc.explicit.Stepper;
import dev.bmc.explicit.checkpoint.ValueCodec;
import dev.bmc.frontend.source.Diagnostic;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The driver's side of a breadth-first search: one Spark job for each level. */
final class Exploration {
  private final JavaSparkContext context;
  private final Broadcast<Recipe> recipe;
  private final Evaluator evaluator;
  private final Stepper stepper;
  private final ValueCodec codec;
  private final Visited visited;
  private final List<Long> statesWithin = new ArrayList<>();
  private final BitSet fired = new BitSet();
  private long generated;
  private long distinct;

  Exploration(
      JavaSparkContext context,
      Recipe recipe,
      Evaluator evaluator,
      Stepper stepper,
      Visited visited) {
    this.context = context;
    this.recipe = context.broadcast(recipe);
    this.evaluator = evaluator;
    this.stepper = stepper;
    this.visited = visited;
    codec = new ValueCodec(evaluator);
  }

  SearchResult run(Consumer<Counts> progress) throws IOException {
    context.setJobGroup("explore", "bmc explore", true);
    List<Tuple2<byte[], Integer>> initial = new ArrayList<>();
    Stepper.Fault early = stepper.start(state -> initial.add(new Tuple2<>(codec.encode(state), 0)));
    generated = stepper.generated();
    if (early != null) {
      return failed(new ArrayList<>(), early);
    }
    long total = visited.add(context.parallelizePairs(initial));
    while (total > distinct) {
      long queued = total - distinct;
      distinct = total;
      int steps = statesWithin.size();
      statesWithin.add(total);
      progress.accept(counts(queued));
      CollectionAccumulator<Report> reports = context.sc().collectionAccumulator();
      total = visited.add(successors(steps, reports));
      Suspect suspect = gather(reports.value());
      if (suspect != null) {
        return failed(suspect);
      }
    }
    Violation postcondition =
        evaluator.checkPostconditions(
            Map.of(
                "distinct",
                distinct,
                "generated",
                generated,
                "diameter",
                (long) statesWithin.size()));
    return result(
        postcondition == null ? null : new Counterexample(List.of(), postcondition), null, true);
  }

  private JavaPairRDD<byte[], Integer> successors(
      int steps, CollectionAccumulator<Report> reports) {
    Broadcast<Recipe> shared = recipe;
    return JavaPairRDD.fromJavaRDD(
        visited
            .level(steps)
            .mapPartitionsWithIndex(
                (partition, level) -> new Expansion(shared.value(), partition, level, reports::add),
                false));
  }

  /** Counts each partition once, however often Spark ran it, and picks what to report. */
  private @Nullable Suspect gather(List<Report> reports) {
    Map<Integer, Report> byPartition = new HashMap<>();
    reports.forEach(report -> byPartition.put(report.partition(), report));
    if (byPartition.size() != visited.partitions()) {
      throw new IllegalStateException("a partition has not reported");
    }
    for (Report report : byPartition.values()) {
      generated += report.generated();
      fired.or(report.fired());
    }
    return byPartition.values().stream()
        .map(Report::suspect)
        .filter(Objects::nonNull)
        .min(Comparator.comparingInt(Suspect::rank).thenComparing(Suspect::state, Arrays::compare))
        .orElse(null);
  }

  private SearchResult failed(Suspect suspect) {
    Stepper.Fault fault =
        stepper.visit(codec.decode(suspect.state()), Link.steps(suspect.link()), next -> {});
    if (fault == null) {
      throw new IllegalStateException("the driver does not find what an executor found");
    }
    Deque<State> trace = new ArrayDeque<>();
    for (Tuple2<byte[], Long> entry = new Tuple2<>(suspect.state(), suspect.link());
        ;
        entry = parent(entry)) {
      trace.addFirst(evaluator.decode(codec.decode(entry._1())));
      if (Link.steps(entry._2()) == 0) {
        return failed(new ArrayList<>(trace), fault);
      }
    }
  }

  /** Several states can have the parent's hash, so each is tried. */
  private Tuple2<byte[], Long> parent(Tuple2<byte[], Long> child) {
    int steps = Link.steps(child._2()) - 1;
    int hash = Link.parentHash(child._2());
    int[] wanted = codec.decode(child._1());
    for (Tuple2<byte[], Long> entry :
        visited.level(steps).filter(any -> Visited.hash(any._1()) == hash).collect()) {
      AtomicBoolean leads = new AtomicBoolean();
      stepper.visit(
          codec.decode(entry._1()),
          steps,
          next -> leads.compareAndSet(false, Arrays.equals(next, wanted)));
      if (leads.get()) {
        return entry;
      }
    }
    throw new IllegalStateException("a state has no parent");
  }

  private SearchResult failed(List<State> trace, Stepper.Fault fault) {
    if (fault.successor() != null) {
      trace.add(evaluator.decode(fault.successor()));
    }
    Violation violation = fault.violation();
    return result(
        violation == null ? null : new Counterexample(trace, violation), fault.refusal(), false);
  }

  private SearchResult result(
      @Nullable Counterexample found, @Nullable Diagnostic refusal, boolean complete) {
    return new SearchResult(
        found == null ? List.of() : List.of(found),
        found != null,
        refusal,
        complete,
        counts(0),
        // The last level of a search that ended early is not wholly checked.
        statesWithin.subList(0, Math.max(0, statesWithin.size() - (complete ? 0 : 1))),
        Explorer.idleActions(evaluator, fired),
        List.of(),
        null,
        null);
  }

  private Counts counts(long queued) {
    return new Counts(distinct, generated, statesWithin.size(), queued);
  }
}
