package dev.bmc.frontend.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The choices that turn a spec into a model. Each wins over the cfg.
 *
 * @param config the cfg to read; when null, the one beside the spec if it exists
 * @param noConfig read no cfg
 * @param invariants with {@code temporal}, replace all of the cfg's invariants and properties
 * @param cinit a predicate over the constants that stay symbolic
 * @param constants a TLA+ expression for each constant named
 * @param libraries folders and jars searched for modules, before those of {@code TLA_PATH}
 */
public record ModelOptions(
    @Nullable Path config,
    boolean noConfig,
    @Nullable String init,
    @Nullable String next,
    List<String> invariants,
    List<String> temporal,
    @Nullable String cinit,
    Map<String, String> constants,
    boolean noDeadlock,
    List<Path> libraries) {

  public static final ModelOptions DEFAULT =
      new ModelOptions(
          null, false, null, null, List.of(), List.of(), null, Map.of(), false, List.of());
}
