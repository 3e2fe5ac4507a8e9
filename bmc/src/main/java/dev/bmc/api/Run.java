package dev.bmc.api;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.symbolic.DepthStatistics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** What is known of one call so far: its threads add to it, and it outlives them if they hang. */
final class Run {
  private final Request request;
  private final long started = System.nanoTime();
  private final List<Diagnostic> warnings = new CopyOnWriteArrayList<>();
  private volatile @Nullable Setup setup;
  private final Queue<DepthStatistics> depths = new ConcurrentLinkedQueue<>();
  private final List<Path> files = new CopyOnWriteArrayList<>();
  private volatile Result.@Nullable Counts explicit;
  private volatile long finished;
  private volatile String finishedNoun = "";

  Run(Request request) {
    this.request = request;
  }

  Request request() {
    return request;
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  void warn(List<Diagnostic> more) {
    warnings.addAll(more);
  }

  void warn(String message) {
    warnings.add(new Diagnostic(null, message));
  }

  void describe(Setup known) {
    setup = known;
  }

  void solved(DepthStatistics depth) {
    depths.add(depth);
  }

  /** A file that cannot be written never hides the verdict. */
  void save(Path file, String text) {
    try {
      Files.writeString(file, text);
      files.add(file);
    } catch (IOException e) {
      warn(Phrases.cannotWrite(file, e));
    }
  }

  void visited(Result.Counts counts) {
    explicit = counts;
  }

  void finished(long count, String noun) {
    finishedNoun = noun;
    finished = count;
  }

  Progress progress() {
    List<DepthStatistics> known = List.copyOf(depths);
    Duration solving = Duration.ZERO;
    for (DepthStatistics depth : known) {
      solving = solving.plus(depth.solving());
    }
    return new Progress(
        elapsed(),
        SymbolicRun.covered(known),
        solving,
        explicit,
        finished == 0 ? null : Phrases.count(finished, finishedNoun));
  }

  Result result(Answer answer) {
    // Checks of several variants of one model repeat its warnings.
    Map<String, Diagnostic> distinct = new LinkedHashMap<>();
    for (List<Diagnostic> some : List.of(warnings, answer.warnings)) {
      for (Diagnostic warning : some) {
        distinct.putIfAbsent(warning.render(""), warning);
      }
    }
    List<Table> statistics = new ArrayList<>(answer.statistics);
    if (!depths.isEmpty()) {
      statistics.add(Tables.solving(List.copyOf(depths)));
    }
    boolean unfinished = answer.verdict() == Verdict.UNKNOWN && answer.failures.isEmpty();
    boolean searched =
        finished > 0
            || !depths.isEmpty()
            || (explicit != null && explicit.generatedStates() > 0)
            || (answer.cutShort && setup != null);
    return new Result(
        answer.verdict(),
        answer.message() + (unfinished && searched ? " So far: " + progress().summary() + "." : ""),
        answer.engine,
        answer.method,
        answer.complete,
        List.copyOf(answer.errors),
        List.copyOf(distinct.values()),
        List.copyOf(answer.failures),
        unfinished ? explicit : answer.counts,
        answer.statesWithin,
        answer.output,
        List.copyOf(answer.tables),
        List.copyOf(statistics),
        List.copyOf(files),
        setup,
        elapsed());
  }
}
