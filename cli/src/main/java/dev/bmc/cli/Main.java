package dev.bmc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bmc.api.Bmc;
import dev.bmc.api.Verdict;
import dev.bmc.frontend.Frontend;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The command line: finds the command, and runs it. */
public final class Main {
  static final int USAGE = 2;

  private Main() {}

  public static void main(String[] args) {
    new Preload().start();
    // picocli would otherwise load these classes by reflection, at every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), false, UTF_8);
    Interruption interruption = new Interruption(args);
    Runtime.getRuntime().addShutdownHook(interruption);
    interruption.exit(run(args, Terminal.detect(out, err)));
  }

  /** Runs one command as in a pipe and returns its exit code. An interrupt acts as Ctrl-C does. */
  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    return run(args, Terminal.plain(out, err));
  }

  static int run(String[] args, Terminal terminal) {
    try {
      return dispatch(args, terminal);
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private static int dispatch(String[] args, Terminal terminal) {
    if (args.length == 0) {
      terminal.err().print(Help.overview());
      return USAGE;
    }
    String[] rest = Arrays.copyOfRange(args, 1, args.length);
    switch (args[0]) {
      case "--version", "-V" -> terminal.out().println("bmc " + Bmc.VERSION);
      case "--help", "-h", "help" -> {
        if (rest.length > 0) {
          return dispatch(new String[] {rest[0], "--help"}, terminal);
        }
        terminal.out().print(Help.overview());
      }
      default -> {
        return execute(args[0], rest, terminal);
      }
    }
    return 0;
  }

  private static int execute(String name, String[] args, Terminal terminal) {
    Command command = Commands.named(name);
    if (command == null) {
      return misuse(Help.unknownCommand(name), null, args, terminal);
    }
    return execute(command, args, terminal);
  }

  static int execute(Command command, String[] args, Terminal terminal) {
    String name = command.name();
    CommandLine line = Commands.parser(command);
    try {
      ParseResult parsed = line.parseArgs(args);
      if (parsed.isUsageHelpRequested()) {
        terminal.out().print(Help.of(command, line));
        return 0;
      }
      return command.run(new Arguments(parsed, terminal.progress()), terminal);
    } catch (ParameterException e) {
      return misuse(Help.explain(e, args), name, args, terminal);
    } catch (InvalidPathException e) {
      return misuse("Not a path: " + e.getMessage() + ".", name, args, terminal);
    }
  }

  private static int misuse(
      String message, @Nullable String command, String[] args, Terminal terminal) {
    if (List.of(args).contains("--json")) {
      terminal.out().println(JsonReport.misuse(message));
    }
    terminal.err().println("error: " + message);
    terminal.err().println("See 'bmc " + (command == null ? "" : command + " ") + "--help'.");
    return USAGE;
  }

  /** Prepares the parser while picocli starts. A class, since the first lambda is slow to link. */
  private static final class Preload extends Thread {
    @Override
    public void run() {
      Frontend.preload();
    }
  }

  /** On Ctrl-C, lets the main thread report how far it got before the JVM goes down. */
  private static final class Interruption extends Thread {
    private final long graceMillis;
    private final Thread main = Thread.currentThread();
    private final CountDownLatch reported = new CountDownLatch(1);
    private volatile int exitCode = Verdict.UNKNOWN.exitCode();

    Interruption(String[] args) {
      boolean saves = false;
      for (String arg : args) {
        saves |= arg.startsWith("--checkpoint");
      }
      graceMillis = saves ? Long.MAX_VALUE : 1800;
    }

    void exit(int code) {
      exitCode = code;
      reported.countDown();
      System.exit(code);
    }

    @Override
    public void run() {
      if (reported.getCount() == 0) {
        return;
      }
      main.interrupt();
      try {
        reported.await(graceMillis, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      Runtime.getRuntime().halt(exitCode);
    }
  }
}
