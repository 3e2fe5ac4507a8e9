package dev.bmc.cli;

import dev.bmc.api.Failure;
import dev.bmc.api.Phrases;
import dev.bmc.api.Result;
import dev.bmc.api.Setup;
import dev.bmc.api.Table;
import dev.bmc.api.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Saves and prints a result. What cannot be written is a warning: the verdict stands. */
final class Output {
  private final Terminal terminal;
  private final List<Path> written = new ArrayList<>();

  private Output(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Returns the verdict's exit code. */
  static int present(Result result, Arguments arguments, Terminal terminal) {
    // A pending interrupt would close the channels that files are written through.
    boolean interrupted = Thread.interrupted();
    terminal.progress().clear();
    Output output = new Output(terminal);
    output.written.addAll(result.files());
    output.saveCounterexamples(result, arguments);
    Path report = arguments.path(Flags.REPORT);
    if (report != null) {
      output.save(report, HtmlReport.render(result, arguments.commandLine()));
    }
    List<Table> tables = new ArrayList<>(result.tables());
    if (arguments.has(Flags.STATS)) {
      tables.addAll(0, result.statistics());
    }
    if (arguments.has(Flags.JSON)) {
      terminal.out().println(JsonReport.render(result, tables, output.written));
    } else {
      new TextReport(terminal).print(result, tables, output.written);
    }
    if (terminal.out().checkError()) {
      terminal.err().println("warning: Cannot write to standard output.");
      terminal.err().println(result.verdict().label() + ": " + result.message());
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return result.verdict().exitCode();
  }

  /** The folder of --out-dir; by default each spec has one in the user's cache. */
  static Path folder(Arguments arguments) {
    Path given = arguments.path(Flags.OUT_DIR);
    if (given != null) {
      return given;
    }
    Path spec = Path.of(arguments.required(Flags.SPEC)).toAbsolutePath().normalize();
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    Path root = cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache);
    String name = String.valueOf(spec.getFileName()).replace(".tla", "");
    String place = Integer.toHexString(String.valueOf(spec.getParent()).hashCode());
    return root.resolve("bmc").resolve("out").resolve(name + "-" + place);
  }

  private void saveCounterexamples(Result result, Arguments arguments) {
    Setup setup = result.setup();
    int count = 0;
    for (Failure failure : result.failures()) {
      Trace trace = failure.trace();
      if (setup != null && !trace.states().isEmpty()) {
        String name = "Counterexample" + (++count == 1 ? "" : count);
        Path folder = folder(arguments);
        if (save(folder.resolve(name + ".itf.json"), JsonReport.itf(failure) + "\n")) {
          save(folder.resolve(name + ".tla"), TraceModule.render(name, failure));
        }
      }
    }
  }

  private boolean save(Path file, String text) {
    try {
      Path parent = file.getParent();
      if (parent != null && !Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
      Files.writeString(file, text);
      written.add(file);
      return true;
    } catch (IOException e) {
      terminal.err().println("warning: " + Phrases.cannotWrite(file, e));
      return false;
    }
  }
}
