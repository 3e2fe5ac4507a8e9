package dev.bmc.benchmarks;

import dev.bmc.benchmarks.Measurement.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts problems to the tools in turn, so that a machine that speeds up or slows down treats all
 * alike.
 *
 * @param commands for each tool, a shell command that takes the tool's own arguments
 * @param runs how often a tool that answers is timed; the median counts
 */
record Harness(
    Map<Tool, String> commands,
    Path specs,
    Stopwatch stopwatch,
    Duration limit,
    int runs,
    PrintWriter progress) {

  /** Long enough for bin/bmc to build itself. */
  private static final Duration WARM_UP_LIMIT = Duration.ofMinutes(10);

  /** Fills the file cache, and returns a complaint about each command that does not work. */
  List<String> warmUp() throws IOException, InterruptedException {
    List<String> complaints = new ArrayList<>();
    for (Tool tool : commands.keySet()) {
      Measurement run = runOnce(tool, Suite.WARM_UP, WARM_UP_LIMIT);
      if (run.outcome() != Outcome.HOLDS) {
        complaints.add(tool.title + " cannot check a trivial spec: " + run.output().strip());
      }
    }
    return complaints;
  }

  List<Row> table(List<Problem> problems) throws IOException, InterruptedException {
    List<Row> rows = new ArrayList<>();
    for (Problem problem : problems) {
      rows.add(measure(problem, commands.keySet()));
    }
    return rows;
  }

  /** As {@link #table}, but a tool that gives no answer is spared the harder problems after it. */
  List<Row> sweep(List<Problem> problems) throws IOException, InterruptedException {
    List<Row> rows = new ArrayList<>();
    Set<Tool> remaining = EnumSet.copyOf(commands.keySet());
    for (Problem problem : problems) {
      Row row = measure(problem, remaining);
      rows.add(row);
      row.measurements()
          .forEach(
              (tool, run) -> {
                if (!run.answered()) {
                  remaining.remove(tool);
                }
              });
    }
    return rows;
  }

  private Row measure(Problem problem, Set<Tool> tools) throws IOException, InterruptedException {
    Map<Tool, List<Measurement>> samples = new EnumMap<>(Tool.class);
    tools.stream().filter(t -> t.takes(problem)).forEach(t -> samples.put(t, new ArrayList<>()));
    for (int round = 0; round < runs; round++) {
      for (var entry : samples.entrySet()) {
        if (entry.getValue().stream().allMatch(Measurement::answered)) {
          Measurement run = runOnce(entry.getKey(), problem, limit);
          entry.getValue().add(run);
          progress.println(problem.name() + ": " + entry.getKey().title + " " + Table.cell(run));
        }
      }
    }
    Map<Tool, Measurement> measurements = new EnumMap<>(Tool.class);
    samples.forEach((tool, taken) -> measurements.put(tool, representative(problem, taken)));
    return new Row(problem, measurements);
  }

  /** The median, unless that would hide a run that did not give the right answer. */
  static Measurement representative(Problem problem, List<Measurement> samples) {
    Outcome right = problem.broken() ? Outcome.VIOLATED : Outcome.HOLDS;
    List<Measurement> sorted =
        samples.stream().sorted(Comparator.comparingDouble(Measurement::seconds)).toList();
    return samples.stream()
        .filter(run -> run.outcome() != right)
        .findFirst()
        .orElse(sorted.get(sorted.size() / 2));
  }

  private Measurement runOnce(Tool tool, Problem problem, Duration within)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("bmc-benchmark");
    try {
      problem.writeTo(folder, specs);
      List<String> command =
          new ArrayList<>(List.of("sh", "-c", "exec " + commands.get(tool) + " \"$@\"", "sh"));
      command.addAll(tool.arguments(problem));
      return stopwatch.run(command, folder, within);
    } finally {
      delete(folder);
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    }
  }
}
