package dev.bmc.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * One question, put to every tool: is a spec's {@code Inv} violated within {@code length} steps, or
 * in any reachable state when there is no length? The length of a broken spec reaches its bug.
 */
record Problem(String spec, int size, boolean broken, OptionalInt length) {
  static final String CONFIG = "Model.cfg";

  /** TLC has no bound on length, so it gets a module that constrains the level. */
  static final String BOUNDED_MODULE = "Bounded.tla";

  static final String BOUNDED_CONFIG = "Bounded.cfg";

  static Problem broken(String spec, int size, int length) {
    return new Problem(spec, size, true, OptionalInt.of(length));
  }

  static Problem correct(String spec, int size, int length) {
    return new Problem(spec, size, false, OptionalInt.of(length));
  }

  static Problem exhaustive(String spec, int size) {
    return new Problem(spec, size, false, OptionalInt.empty());
  }

  String module() {
    return spec + ".tla";
  }

  String name() {
    return "%s, %s, N = %d, %s"
        .formatted(
            spec,
            broken ? "broken" : "correct",
            size,
            length.isPresent() ? length.getAsInt() + " steps" : "all states");
  }

  /** Writes the files that the tools' arguments name. */
  void writeTo(Path folder, Path specs) throws IOException {
    Files.copy(specs.resolve(module()), folder.resolve(module()));
    String config =
        """
        CONSTANTS N = %d Broken = %s
        INIT Init
        NEXT Next
        INVARIANT Inv
        CHECK_DEADLOCK FALSE
        """
            .formatted(size, broken ? "TRUE" : "FALSE");
    Files.writeString(folder.resolve(CONFIG), config);
    if (length.isPresent()) {
      // The states after `length` steps are just outside: checked, but not expanded.
      Files.writeString(
          folder.resolve(BOUNDED_MODULE),
          """
          ---- MODULE Bounded ----
          EXTENDS %s, TLC
          WithinLength == TLCGet("level") <= %d
          ====
          """
              .formatted(spec, length.getAsInt()));
      Files.writeString(folder.resolve(BOUNDED_CONFIG), config + "CONSTRAINT WithinLength\n");
    }
  }
}
