package dev.bmc.benchmarks;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command behind {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    description = {
      "Times bmc beside TLC and Apalache, and checks that their verdicts agree.",
      "Set TLC and APALACHE to commands that take those tools' own arguments and work from any"
          + " folder. A tool that is not set is left out."
    })
public final class Main implements Callable<Integer> {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where results.md and the plots go (default: benchmarks/target/results).")
  private Path out;

  @Option(
      names = "--limit",
      paramLabel = "SECONDS",
      description = "The time limit of each run (default: ${DEFAULT-VALUE}).")
  private int limit = 10;

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Take the median of N runs (default: ${DEFAULT-VALUE}).")
  private int runs = 1;

  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description = "Only the problems and plots whose names contain a match.")
  private Pattern only = Pattern.compile("");

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private final Path root;
  private final Map<Tool, String> commands = new EnumMap<>(Tool.class);
  private final PrintWriter progress;

  Main(Path root, Map<String, String> environment, PrintWriter progress) {
    this.root = root;
    this.progress = progress;
    out = root.resolve("benchmarks/target/results");
    String bmc = "'" + root.resolve("bin/bmc").toString().replace("'", "'\\''") + "'";
    for (Tool tool : Tool.values()) {
      String command = tool.isPeer() ? environment.getOrDefault(tool.name(), "") : bmc;
      if (!command.isBlank()) {
        commands.put(tool, command);
      }
    }
  }

  @SuppressWarnings("DefaultCharset") // The terminal's own encoding is the right one.
  public static void main(String[] args) {
    Path root = Path.of(System.getProperty("bmc.root", "")).toAbsolutePath();
    Main main = new Main(root, System.getenv(), new PrintWriter(System.err, true));
    System.exit(new CommandLine(main).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Problem> problems = Suite.TABLE.stream().filter(p -> selected(p.name())).toList();
    List<Suite.Sweep> sweeps = Suite.SWEEPS.stream().filter(s -> selected(s.title())).toList();
    if (limit < 1 || runs < 1) {
      return refuse(List.of("--limit and --runs must be at least 1"));
    }
    if (problems.isEmpty() && sweeps.isEmpty()) {
      return refuse(List.of("--only matches no problem and no plot"));
    }
    Files.createDirectories(out);
    Path specs = root.resolve("benchmarks/specs");
    Harness harness =
        new Harness(commands, specs, new Stopwatch(), Duration.ofSeconds(limit), runs, progress);
    List<String> complaints = harness.warmUp();
    if (!complaints.isEmpty()) {
      return refuse(complaints);
    }

    List<Row> rows = new ArrayList<>(harness.table(problems));
    StringBuilder page = new StringBuilder(introduction(harness));
    page.append(Table.render(rows, commands.keySet()));
    for (Suite.Sweep sweep : sweeps) {
      List<Row> points = harness.sweep(sweep.problems());
      rows.addAll(points);
      Files.writeString(
          out.resolve(sweep.file()), Plot.render(sweep.title(), points, commands.keySet(), limit));
      page.append("\n![%s](%s)\n\n".formatted(sweep.title(), sweep.file()));
      page.append(Table.render(points, commands.keySet()));
    }

    List<String> faults = rows.stream().flatMap(row -> row.faults().stream()).toList();
    faults.forEach(fault -> page.append("\n**Fault.** ").append(fault).append('\n'));
    Files.writeString(out.resolve("results.md"), page);
    faults.forEach(progress::println);
    progress.println("Wrote " + out.resolve("results.md"));
    return faults.isEmpty() ? 0 : 1;
  }

  private boolean selected(String name) {
    return only.matcher(name).find();
  }

  private int refuse(List<String> reasons) {
    reasons.forEach(progress::println);
    return CommandLine.ExitCode.USAGE;
  }

  private String introduction(Harness harness) {
    return """
        # Benchmark results

        Written by `benchmarks/run --limit %d --runs %d` on %s (%s) with %d cores. Each cell is the
        time of the whole process%s. Losses are in bold.

        """
        .formatted(
            limit,
            runs,
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors(),
            harness.stopwatch().measuresMemory() ? " and its peak resident memory" : "");
  }
}
