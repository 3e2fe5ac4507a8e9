package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.LogOptions;
import java.nio.file.Path;
import java.util.List;

final class ConformCommand implements Command {
  private static final Flag LOG =
      Flag.positional("LOG", "One JSON object a line, or an ITF trace.");
  private static final Flag INTERNAL =
      Flag.repeated("--internal", "A,B", "Actions whose steps the log may leave out.");
  private static final Flag GAP =
      Flag.single("--gap", "N", "The most internal steps between two lines. Default: any number.");
  private static final Flag LINEARIZABLE =
      Flag.toggle("--linearizable", "The log is a history of overlapping invocations and returns.");

  @Override
  public String name() {
    return "conform";
  }

  @Override
  public String summary() {
    return "Check that a recorded execution is a behavior of the spec.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "bmc conform Spec.tla run.ndjson",
        "bmc conform --internal Flush,Timeout Spec.tla run.ndjson",
        "bmc conform --linearizable Spec.tla history.ndjson");
  }

  @Override
  public List<Flag> flags() {
    return List.of(
        Flags.SPEC,
        LOG,
        INTERNAL,
        GAP,
        LINEARIZABLE,
        Flags.CONFIG,
        Flags.NO_CONFIG,
        Flags.INIT,
        Flags.NEXT,
        Flags.INV,
        Flags.CONST,
        Flags.LIB,
        Flags.TIMEOUT,
        Flags.REPORT,
        Flags.JSON);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    if (arguments.has(LINEARIZABLE) && arguments.has(INTERNAL)) {
      throw arguments.misuse("--linearizable and --internal exclude each other.");
    }
    if (arguments.has(GAP) && !arguments.has(INTERNAL)) {
      throw arguments.misuse("--gap needs --internal.");
    }
    int gap =
        arguments.has(GAP) ? (int) arguments.number(GAP, 0, Integer.MAX_VALUE) : Integer.MAX_VALUE;
    LogOptions log =
        new LogOptions(
            Path.of(arguments.required(LOG)),
            List.of(arguments.names(INTERNAL)),
            gap,
            arguments.has(LINEARIZABLE));
    return Output.present(
        Bmc.conform(arguments.request().workers(1).build(), log), arguments, terminal);
  }
}
