package dev.bmc.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bmc.benchmarks.Measurement.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** Runs a command under a time limit. Peak memory comes from GNU time, where that is installed. */
final class Stopwatch {
  private static final List<String> GNU_TIME = List.of("/usr/bin/time", "--quiet", "--format=%M");

  private final boolean measuresMemory;

  Stopwatch() throws InterruptedException {
    measuresMemory = hasGnuTime();
  }

  private static boolean hasGnuTime() throws InterruptedException {
    try {
      return new ProcessBuilder(GNU_TIME.get(0), "--version").start().waitFor() == 0;
    } catch (IOException notInstalled) {
      return false;
    }
  }

  boolean measuresMemory() {
    return measuresMemory;
  }

  Measurement run(List<String> command, Path folder, Duration limit)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output.txt");
    Path memory = folder.resolve("memory.txt");
    List<String> line = new ArrayList<>();
    if (measuresMemory) {
      line.addAll(GNU_TIME);
      line.add("--output=" + memory);
    }
    line.addAll(command);

    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(line)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    double seconds = (System.nanoTime() - start) / 1e9;
    if (!ended) {
      kill(process);
      return new Measurement(Outcome.TIMEOUT, limit.toMillis() / 1e3, OptionalLong.empty(), "");
    }
    return new Measurement(
        Outcome.ofExitCode(process.exitValue()),
        seconds,
        measuresMemory
            ? OptionalLong.of(Long.parseLong(Files.readString(memory).strip()))
            : OptionalLong.empty(),
        new String(Files.readAllBytes(output), UTF_8));
  }

  /** Launchers are scripts, and a surviving child would slow every later run. */
  private static void kill(Process process) throws InterruptedException {
    List<ProcessHandle> descendants = process.descendants().toList();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().waitFor();
  }
}
