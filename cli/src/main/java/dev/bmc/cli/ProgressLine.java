package dev.bmc.cli;

import dev.bmc.api.Progress;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** Shows how a run is going: one line redrawn on a terminal, a line now and then in a pipe. */
final class ProgressLine implements Consumer<Progress> {
  private static final long PIPE_PERIOD_MILLIS = 10_000;
  private static final String ERASE = "\r\033[K";

  private final PrintWriter err;
  private final boolean live;
  private final int width;
  private long dueMillis = PIPE_PERIOD_MILLIS;
  private boolean drawn;

  private ProgressLine(PrintWriter err, boolean live, int width) {
    this.err = err;
    this.live = live;
    this.width = width;
  }

  static ProgressLine live(PrintWriter err, int width) {
    return new ProgressLine(err, true, width);
  }

  static ProgressLine periodic(PrintWriter err) {
    return new ProgressLine(err, false, Integer.MAX_VALUE);
  }

  @Override
  public synchronized void accept(Progress progress) {
    long millis = progress.elapsed().toMillis();
    if (!live && millis < dueMillis) {
      return;
    }
    dueMillis = millis + PIPE_PERIOD_MILLIS;
    Runtime runtime = Runtime.getRuntime();
    long mebibytes = (runtime.totalMemory() - runtime.freeMemory()) >> 20;
    String line = millis / 1000 + " s, heap " + mebibytes + " MiB: " + progress.summary();
    if (live) {
      err.print(ERASE + line.substring(0, Math.min(line.length(), width - 1)));
      drawn = true;
    } else {
      err.println(line);
    }
    err.flush();
  }

  /** A line of the spec's own, which may come from any thread. */
  synchronized void print(String line) {
    clear();
    err.println(line);
    err.flush();
  }

  /** Makes room for other output. */
  synchronized void clear() {
    if (drawn) {
      err.print(ERASE);
      err.flush();
      drawn = false;
    }
  }
}
