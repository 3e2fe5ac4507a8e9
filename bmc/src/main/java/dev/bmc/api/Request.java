package dev.bmc.api;

import dev.bmc.explicit.Storage.Checkpoints;
import dev.bmc.frontend.model.ModelOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What to run, and how. Each of the builder's methods does what the command line's flag of the same
 * name does, and has the same default.
 *
 * @param spec the root module; only {@link Bmc#eval} can do without
 * @param printer gets each line of the spec's {@code Print}, from any thread; by default stderr
 * @param progress called several times a second, on the thread that made the request
 */
public record Request(
    @Nullable Path spec,
    ModelOptions model,
    Engine engine,
    int length,
    int workers,
    @Nullable Duration timeout,
    boolean shortest,
    boolean countsOnly,
    @Nullable String inductive,
    boolean keepGoing,
    boolean profile,
    @Nullable Path dumpSmt,
    @Nullable Path dot,
    List<Path> overrides,
    @Nullable Checkpoints checkpoints,
    Consumer<String> printer,
    @Nullable Consumer<Progress> progress) {
  public static final int MAX_LENGTH = 1_000_000;
  public static final int MAX_WORKERS = 1024;

  public Request {
    if (length < 0 || length > MAX_LENGTH) {
      throw new IllegalArgumentException("length must be in 0.." + MAX_LENGTH + ": " + length);
    }
    if (workers < 1 || workers > MAX_WORKERS) {
      throw new IllegalArgumentException("workers must be in 1.." + MAX_WORKERS + ": " + workers);
    }
    overrides = List.copyOf(overrides);
  }

  public static Builder of(Path spec) {
    return new Builder(spec);
  }

  /** For an expression outside any spec. */
  public static Builder of() {
    return new Builder(null);
  }

  Path requiredSpec() {
    if (spec == null) {
      throw new IllegalArgumentException("the request names no spec");
    }
    return spec;
  }

  /** Collects a request's parts; not for sharing between threads. */
  public static final class Builder {
    private final @Nullable Path spec;
    private final Map<String, String> constants = new LinkedHashMap<>();
    private final List<Path> libraries = new ArrayList<>();
    private final List<Path> overrides = new ArrayList<>();
    private @Nullable Path config;
    private boolean noConfig;
    private @Nullable String init;
    private @Nullable String next;
    private List<String> invariants = List.of();
    private List<String> temporal = List.of();
    private @Nullable String cinit;
    private boolean noDeadlock;
    private Engine engine = Engine.AUTO;
    private int length = 10;
    private int workers = Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors());
    private @Nullable Duration timeout;
    private boolean shortest;
    private boolean countsOnly;
    private @Nullable String inductive;
    private boolean keepGoing;
    private boolean profile;
    private @Nullable Path dumpSmt;
    private @Nullable Path dot;
    private @Nullable Checkpoints checkpoints;
    private Consumer<String> printer = System.err::println;
    private @Nullable Consumer<Progress> progress;

    private Builder(@Nullable Path spec) {
      this.spec = spec;
    }

    public Builder config(@Nullable Path config) {
      this.config = config;
      return this;
    }

    public Builder noConfig(boolean noConfig) {
      this.noConfig = noConfig;
      return this;
    }

    public Builder init(@Nullable String init) {
      this.init = init;
      return this;
    }

    public Builder next(@Nullable String next) {
      this.next = next;
      return this;
    }

    /** {@code --inv}. */
    public Builder invariants(String... names) {
      invariants = List.of(names);
      return this;
    }

    public Builder temporal(String... names) {
      temporal = List.of(names);
      return this;
    }

    public Builder cinit(@Nullable String cinit) {
      this.cinit = cinit;
      return this;
    }

    /** {@code --const}. */
    public Builder constant(String name, String expression) {
      constants.put(name, expression);
      return this;
    }

    public Builder noDeadlock(boolean noDeadlock) {
      this.noDeadlock = noDeadlock;
      return this;
    }

    /** {@code --lib}. */
    public Builder library(Path folderOrJar) {
      libraries.add(folderOrJar);
      return this;
    }

    public Builder engine(Engine engine) {
      this.engine = engine;
      return this;
    }

    public Builder length(int length) {
      this.length = length;
      return this;
    }

    public Builder workers(int workers) {
      this.workers = workers;
      return this;
    }

    public Builder timeout(Duration timeout) {
      this.timeout = timeout;
      return this;
    }

    public Builder shortest(boolean shortest) {
      this.shortest = shortest;
      return this;
    }

    public Builder countsOnly(boolean countsOnly) {
      this.countsOnly = countsOnly;
      return this;
    }

    public Builder inductive(@Nullable String inductive) {
      this.inductive = inductive;
      return this;
    }

    /** {@code --continue}. */
    public Builder keepGoing(boolean keepGoing) {
      this.keepGoing = keepGoing;
      return this;
    }

    public Builder profile(boolean profile) {
      this.profile = profile;
      return this;
    }

    public Builder dumpSmt(@Nullable Path dumpSmt) {
      this.dumpSmt = dumpSmt;
      return this;
    }

    public Builder dot(@Nullable Path dot) {
      this.dot = dot;
      return this;
    }

    public Builder overrides(Path jar) {
      overrides.add(jar);
      return this;
    }

    /** {@code --checkpoint}, {@code --checkpoint-interval} and {@code --resume}. */
    public Builder checkpoints(Path directory, Duration interval, boolean resume) {
      checkpoints = new Checkpoints(directory, interval, resume);
      return this;
    }

    public Builder printer(Consumer<String> printer) {
      this.printer = printer;
      return this;
    }

    public Builder progress(Consumer<Progress> progress) {
      this.progress = progress;
      return this;
    }

    public Request build() {
      ModelOptions model =
          new ModelOptions(
              config,
              noConfig,
              init,
              next,
              invariants,
              temporal,
              cinit,
              Collections.unmodifiableMap(new LinkedHashMap<>(constants)),
              noDeadlock,
              List.copyOf(libraries));
      return new Request(
          spec,
          model,
          engine,
          length,
          workers,
          timeout,
          shortest,
          countsOnly,
          inductive,
          keepGoing,
          profile,
          dumpSmt,
          dot,
          overrides,
          checkpoints,
          printer,
          progress);
    }
  }
}
