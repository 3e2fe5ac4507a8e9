package dev.bmc.explicit;

import static dev.bmc.explicit.Specs.explore;
import static dev.bmc.explicit.Specs.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StorageTest {
  /** Written by format 1, part of the way through a cube of side 4. */
  private static final Path FIXTURE = Path.of("src/test/resources/checkpoint.bmc");

  @TempDir Path folder;

  private static SearchOptions options(Integer length, Storage storage) {
    return new SearchOptions(2, length, Set.of(), storage, counts -> {});
  }

  private SearchOptions resuming() {
    Storage.Checkpoints checkpoints = new Storage.Checkpoints(folder, Duration.ofHours(1), true);
    return options(null, Storage.standard().with(checkpoints));
  }

  private static void assertSame(SearchResult actual, SearchResult expected) {
    assertThat(summary(actual)).isEqualTo(summary(expected));
    assertThat(actual.counts()).isEqualTo(expected.counts());
    assertThat(actual.statesWithin()).isEqualTo(expected.statesWithin());
    assertThat(actual.counterexamples()).isEqualTo(expected.counterexamples());
    assertThat(actual.idleActions()).isEqualTo(expected.idleActions());
  }

  @ParameterizedTest
  @CsvSource({"'',", "'', 30", "'', 72", "INVARIANT Low,", "SYMMETRY Perms,", "VIEW Coarse,"})
  void spillingChangesNothing(String cfg, Integer length) {
    Model model = Cube.model(25, cfg);
    assertSame(
        explore(model, options(length, new Storage(40_000, folder, null))),
        explore(model, options(length, Storage.standard())));
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aDiskThatCannotBeWrittenStopsTheSearch() {
    Path missing = folder.resolve("missing");
    SearchResult result = explore(Cube.model(25, ""), options(null, new Storage(0, missing, null)));
    assertThat(result.complete()).isFalse();
    assertThat(result.stopped().message()).startsWith("cannot keep states in " + missing);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "INVARIANT Low", "SYMMETRY Perms"})
  void aSearchThatIsInterruptedAndResumedEndsTheSame(String cfg) {
    Model model = Cube.model(20, cfg);
    Storage.Checkpoints always = new Storage.Checkpoints(folder, Duration.ZERO, false);
    Thread searcher = Thread.currentThread();
    Thread watcher =
        new Thread(
            () -> {
              while (folder.resolve("checkpoint.bmc").toFile().length() < 3_000) {
                Thread.onSpinWait();
              }
              searcher.interrupt();
            });
    watcher.setDaemon(true);
    watcher.start();
    explore(model, options(null, new Storage(40_000, folder, always)));
    while (watcher.isAlive()) {
      Thread.onSpinWait();
    }
    assertThat(Thread.interrupted()).isTrue();
    assertSame(explore(model, resuming()), explore(model, new SearchOptions(1, null)));
  }

  @Test
  void resumesACheckpointOfFormatOne() throws IOException {
    Files.copy(FIXTURE, folder.resolve("checkpoint.bmc"));
    assertThat(summary(explore(Cube.model(4, ""), resuming()))).isEqualTo("complete 64/193/10");
  }

  @Test
  void refusesAForeignCheckpoint() throws IOException {
    Files.copy(FIXTURE, folder.resolve("checkpoint.bmc"));
    assertRefused(Cube.model(5, ""), "belongs to another spec, cfg or set of constants");
    assertRefused(
        Cube.model(4, "INVARIANT Low"), "belongs to another spec, cfg or set of constants");
  }

  @Test
  void refusesEveryDamagedCheckpoint() throws IOException {
    Model model = Cube.model(4, "");
    assertRefused(model, "does not exist");
    byte[] whole = Files.readAllBytes(FIXTURE);
    for (int at = 0; at < whole.length; at += 7) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 4;
      for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(whole, at)}) {
        Files.write(folder.resolve("checkpoint.bmc"), damaged);
        assertRefused(model, "is damaged");
      }
    }
  }

  @Test
  void aNewSearchKeepsAnOldCheckpoint() throws IOException {
    Files.copy(FIXTURE, folder.resolve("checkpoint.bmc"));
    Storage storage =
        Storage.standard().with(new Storage.Checkpoints(folder, Duration.ZERO, false));
    assertThatThrownBy(() -> explore(Cube.model(4, ""), options(null, storage)))
        .hasMessageEndingWith("already exists; continue it with --resume, or delete it");
  }

  private void assertRefused(Model model, String fact) {
    assertThatThrownBy(() -> explore(model, resuming()))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("the checkpoint " + folder.resolve("checkpoint.bmc") + " " + fact);
  }
}
