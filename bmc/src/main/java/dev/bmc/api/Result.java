package dev.bmc.api;

import dev.bmc.frontend.source.Diagnostic;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found.
 *
 * @param message one readable sentence
 * @param engine the one that answered
 * @param method how the symbolic engine found its proof or counterexample
 * @param complete an {@code OK} verdict holds for every length
 * @param errors what is wrong with the input, or where the run met its limit
 * @param warnings what may make the verdict mean less than it seems to
 * @param failures the counterexample; several only when the search was told to go on
 * @param counts present when explicit search answered
 * @param output the value, types or translation asked for, or the invariant that a proof found
 * @param tables a comparison, or the profile that was asked for
 * @param statistics states and solver time, by depth
 * @param files those that the request asked for and that were written
 * @param setup what would reproduce a search
 */
public record Result(
    Verdict verdict,
    String message,
    @Nullable Engine engine,
    @Nullable String method,
    boolean complete,
    List<Diagnostic> errors,
    List<Diagnostic> warnings,
    List<Failure> failures,
    @Nullable Counts counts,
    @Nullable StatesWithin statesWithin,
    @Nullable String output,
    List<Table> tables,
    List<Table> statistics,
    List<Path> files,
    @Nullable Setup setup,
    Duration elapsed) {

  /** As TLC counts: {@code depth} has the initial states at level 1. */
  public record Counts(long distinctStates, long generatedStates, int depth) {}

  /** Entry k is the number of distinct states within k steps. */
  public record StatesWithin(List<Long> symbolic, List<Long> explicit) {}
}
