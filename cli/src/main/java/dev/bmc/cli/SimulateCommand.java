package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Phrases;
import dev.bmc.api.Request;
import dev.bmc.api.Result;
import dev.bmc.api.Trace;
import dev.bmc.explicit.simulate.Simulation;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

final class SimulateCommand implements Command {
  private static final Flag RUNS =
      Flag.single("--runs", "N", "How many runs to make. Default: 10000.");
  private static final Flag LENGTH =
      Flag.single("--length", "N", "The most steps in a run. Default: 100.");
  private static final Flag SEED =
      Flag.single("--seed", "N", "The same seed gives the same runs. Default: 0.");
  private static final Flag WEIGHT =
      Flag.repeated(
          "--weight", "ACTION=N", "Pick an action N times as often; 0 for never. Repeatable.");
  private static final Flag PCT =
      Flag.single(
          "--pct", "DEPTH", "Run processes by random priorities, changed DEPTH - 1 times a run.");
  private static final Flag TRACES =
      Flag.single("--traces", "N", "Save the first N runs as ITF traces, in the output folder.");

  @Override
  public String name() {
    return "simulate";
  }

  @Override
  public String summary() {
    return "Make seeded random runs, and shrink one that fails.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "bmc simulate Spec.tla",
        "bmc simulate --runs 1000000 --seed 7 --weight Crash=5 Spec.tla",
        "bmc simulate --traces 100 --length 20 --out-dir traces Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return Flags.search(RUNS, LENGTH, SEED, WEIGHT, PCT, TRACES);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Simulation usual = Simulation.DEFAULT;
    long traces = arguments.has(TRACES) ? arguments.number(TRACES, 0, 1_000_000) : 0;
    long runs = arguments.has(RUNS) ? arguments.number(RUNS, 1, Long.MAX_VALUE / 2) : usual.runs();
    Simulation simulation =
        new Simulation(
            arguments.has(SEED)
                ? arguments.number(SEED, Long.MIN_VALUE, Long.MAX_VALUE)
                : usual.seed(),
            Math.max(runs, traces),
            arguments.has(LENGTH)
                ? (int) arguments.number(LENGTH, 0, Request.MAX_LENGTH)
                : usual.length(),
            weights(arguments),
            arguments.has(PCT) ? (int) arguments.number(PCT, 1, 1000) : usual.pctDepth());
    TraceFiles files = new TraceFiles(Output.folder(arguments), simulation.seed());
    Result result = Bmc.simulate(arguments.request().build(), simulation, traces, files);
    terminal.progress().clear();
    files.report(terminal.err());
    return Output.present(result, arguments, terminal);
  }

  private static Map<String, Integer> weights(Arguments arguments) {
    Map<String, Integer> weights = new HashMap<>();
    for (String given : arguments.all(WEIGHT)) {
      if (!given.matches("[^=]+=[0-9]{1,9}")) {
        throw arguments.misuse(
            "--weight takes ACTION=N with a whole number N, not '" + given + "'.");
      }
      int equals = given.indexOf('=');
      weights.put(given.substring(0, equals), Integer.valueOf(given.substring(equals + 1)));
    }
    return weights;
  }

  /** Writes each trace as it comes, and gives up at the first that cannot be written. */
  private static final class TraceFiles implements Consumer<Trace> {
    private final Path folder;
    private final long seed;
    private int count;
    private @Nullable String problem;

    TraceFiles(Path folder, long seed) {
      this.folder = folder;
      this.seed = seed;
    }

    @Override
    public synchronized void accept(Trace trace) {
      Path file = folder.resolve("Trace" + (count + 1) + ".itf.json");
      try {
        if (problem == null) {
          Files.createDirectories(folder);
          Files.writeString(
              file, JsonReport.itf(trace, "A random run with seed " + seed + ".") + "\n");
          count++;
        }
      } catch (IOException e) {
        problem = Phrases.cannotWrite(file, e);
      }
    }

    synchronized void report(PrintWriter err) {
      if (count > 0) {
        err.println("Saved " + Phrases.count(count, "trace") + " in " + folder + ".");
      }
      if (problem != null) {
        err.println("warning: " + problem);
      }
    }
  }
}
