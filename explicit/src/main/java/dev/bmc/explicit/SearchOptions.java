package dev.bmc.explicit;

import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to search.
 *
 * @param length the most steps that a behavior may take; null for no bound
 * @param progress called on the searching thread, about ten times a second
 */
public record SearchOptions(
    int workers,
    @Nullable Integer length,
    Set<Extra> extras,
    Storage storage,
    Consumer<Counts> progress) {
  public enum Extra {
    /** Go on after a violation, and report each violated formula once. */
    CONTINUE,
    /** Fill in {@link SearchResult#profile}. */
    PROFILE,
    /** Fill in {@link SearchResult#graph}, without its steps. */
    STATES,
    /** Fill in {@link SearchResult#graph}, with its steps. */
    GRAPH
  }

  public SearchOptions(int workers, @Nullable Integer length, Extra... extras) {
    this(workers, length, Set.of(extras), Storage.standard(), counts -> {});
  }

  boolean has(Extra extra) {
    return extras.contains(extra);
  }
}
