package dev.bmc.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has got.
 *
 * @param symbolicLength the symbolic engine has covered every length up to this; -1 before any
 * @param solving the time in Z3 of the depths that are finished
 * @param explicit what explicit search has visited so far
 * @param finished how many runs of a simulation or lines of a log are done, in words
 */
public record Progress(
    Duration elapsed,
    int symbolicLength,
    Duration solving,
    Result.@Nullable Counts explicit,
    @Nullable String finished) {
  public String summary() {
    List<String> parts = new ArrayList<>();
    if (symbolicLength >= 0) {
      parts.add(
          "Z3 cleared "
              + Phrases.count(symbolicLength, "step")
              + " ("
              + Phrases.seconds(solving.toMillis() / 1000.0)
              + " s in all solvers)");
    }
    if (explicit != null && explicit.generatedStates() > 0) {
      long rate = 1000 * explicit.distinctStates() / Math.max(1, elapsed.toMillis());
      parts.add(
          Phrases.count(explicit.distinctStates(), "distinct state")
              + " to depth "
              + explicit.depth()
              + " ("
              + Phrases.number(rate)
              + "/s)");
    }
    if (finished != null) {
      parts.add(finished);
    }
    return parts.isEmpty() ? "no depth finished" : String.join(", ", parts);
  }
}
