package dev.bmc.cluster;

import static java.util.Objects.requireNonNull;

import dev.bmc.api.Request;
import dev.bmc.eval.Evaluator;
import dev.bmc.explicit.checkpoint.ModelDigest;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.UnsupportedException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How an executor loads the driver's model. It is broadcast, so each executor loads it once. */
final class Recipe implements Serializable {
  private static final long serialVersionUID = 1;

  /** An evaluator keeps every value that it has met, so it is replaced after this many. */
  private static final int MOST_VALUES = 1 << 20;

  private final String spec;
  private final @Nullable String config;
  private final boolean noConfig;
  private final @Nullable String init;
  private final @Nullable String next;
  private final String[] invariants;
  private final String[] temporal;
  private final @Nullable String cinit;
  private final Map<String, String> constants;
  private final boolean noDeadlock;
  private final String[] libraries;
  private final byte[] digest;
  private transient @Nullable Evaluator evaluator;

  Recipe(Request request, Model model) {
    if (!request.overrides().isEmpty() || request.dumpSmt() != null) {
      throw new UnsupportedException(null, "a cluster does not support --overrides or --dump-smt");
    }
    ModelOptions options = request.model();
    spec = absolute(requireNonNull(request.spec()));
    config = options.config() == null ? null : absolute(options.config());
    noConfig = options.noConfig();
    init = options.init();
    next = options.next();
    invariants = options.invariants().toArray(String[]::new);
    temporal = options.temporal().toArray(String[]::new);
    cinit = options.cinit();
    constants = new LinkedHashMap<>(options.constants());
    noDeadlock = options.noDeadlock();
    libraries = options.libraries().stream().map(Recipe::absolute).toArray(String[]::new);
    digest = ModelDigest.of(model);
  }

  private static String absolute(Path path) {
    return path.toAbsolutePath().toString();
  }

  /** Needs a {@link DeepStack}. */
  synchronized Evaluator evaluator() {
    if (evaluator == null) {
      evaluator = load();
    } else if (evaluator.pool().size() > MOST_VALUES) {
      evaluator = evaluator.renewed();
    }
    return evaluator;
  }

  private Evaluator load() {
    ModelOptions options =
        new ModelOptions(
            config == null ? null : Path.of(config),
            noConfig,
            init,
            next,
            List.of(invariants),
            List.of(temporal),
            cinit,
            constants,
            noDeadlock,
            Arrays.stream(libraries).map(Path::of).toList());
    Model model = Frontend.model(Path.of(spec), options);
    if (model.behavior() == null || !Arrays.equals(ModelDigest.of(model), digest)) {
      throw new UnsupportedException(
          null, "an executor reads " + spec + " as another model than the driver's");
    }
    Evaluator loaded = new Evaluator(model);
    // Assumptions can set registers that the rest of the spec reads.
    loaded.checkAssumptions();
    return loaded;
  }
}
