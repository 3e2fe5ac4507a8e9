package dev.bmc.explicit;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Where states are kept.
 *
 * @param memoryBytes past this much memory, states go to a temporary file in {@code spillDirectory}
 */
public record Storage(long memoryBytes, Path spillDirectory, @Nullable Checkpoints checkpoints) {
  /**
   * Saving a search, at intervals and when it is interrupted.
   *
   * @param resume start from the checkpoint in the directory
   */
  public record Checkpoints(Path directory, Duration interval, boolean resume) {}

  /** Most of the heap, the system's temporary folder, and no checkpoints. */
  public static Storage standard() {
    return new Storage(
        Runtime.getRuntime().maxMemory() / 5 * 3,
        Path.of(System.getProperty("java.io.tmpdir")),
        null);
  }

  public Storage with(Checkpoints wanted) {
    return new Storage(memoryBytes, spillDirectory, wanted);
  }
}
