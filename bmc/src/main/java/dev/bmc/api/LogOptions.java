package dev.bmc.api;

import java.nio.file.Path;
import java.util.List;

/**
 * A recorded execution, and how to read it.
 *
 * @param internal actions whose steps the log may leave out
 * @param gap the most such steps between two lines
 * @param linearizable the log is a history of overlapping operations on a sequential spec
 */
public record LogOptions(Path file, List<String> internal, int gap, boolean linearizable) {
  public LogOptions {
    internal = List.copyOf(internal);
    if (gap < 0 || (linearizable && !internal.isEmpty())) {
      throw new IllegalArgumentException(
          "the gap cannot be negative, and a history has no internal steps");
    }
  }

  /** A log with a line for every step. */
  public static LogOptions steps(Path file) {
    return new LogOptions(file, List.of(), Integer.MAX_VALUE, false);
  }

  public static LogOptions history(Path file) {
    return new LogOptions(file, List.of(), Integer.MAX_VALUE, true);
  }
}
