package dev.bmc.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What would reproduce a search.
 *
 * @param length null when there is no bound
 * @param constants each value as the user wrote it
 * @param properties the names of the invariants and properties checked
 */
public record Setup(
    String version,
    String z3Version,
    String spec,
    @Nullable String config,
    @Nullable Integer length,
    Map<String, String> constants,
    List<String> properties,
    boolean deadlock,
    int workers,
    long seed) {}
