package dev.bmc.testing.kvstore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.bmc.testing.Divergence;
import dev.bmc.testing.Implementation;
import dev.bmc.testing.ModelBasedTest;
import dev.bmc.testing.Operation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Model-based tests of a store against a spec that is little more than a map. */
class LogStoreTest {
  private static final Path SPEC = Path.of("../examples/kvstore/Store.tla");

  private static final class Harness implements Implementation {
    private final Disk disk = new Disk();
    private final boolean fixed;
    private LogStore store;

    Harness(boolean fixed) {
      this.fixed = fixed;
      store = new LogStore(disk, fixed);
    }

    @Override
    public Map<String, ?> perform(Operation operation) {
      String result = "ok";
      try {
        switch (operation.action()) {
          case "Get" -> result = store.get(operation.text(0)).orElse("none");
          case "Put" -> store.put(operation.text(0), operation.text(1));
          case "Delete" -> store.put(operation.text(0), null);
          case "Sync" -> store.sync();
          case "Compact" -> store.compact();
          case "BreakDisk" -> disk.failNextWrite();
          case "Crash" -> {
            disk.crash();
            store = new LogStore(disk, fixed);
          }
          default -> throw new IllegalArgumentException(operation.action());
        }
      } catch (IOException e) {
        result = "error";
      }
      return Map.of("result", result);
    }
  }

  @Test
  void theStoreFollowsTheSpec() {
    Map<String, Long> performed =
        ModelBasedTest.of(SPEC).runs(200, 40).check(() -> new Harness(true));
    assertThat(performed).hasSize(7).allSatisfy((action, count) -> assertThat(count).isPositive());
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 3, 4})
  void aMissingSyncIsFoundAndShrunk(long seed) {
    Divergence found =
        catchThrowableOfType(
            Divergence.class,
            () -> ModelBasedTest.of(SPEC).seed(seed).check(() -> new Harness(false)));
    assertThat(found.operations())
        .extracting(Operation::action)
        .hasSizeLessThanOrEqualTo(5)
        .containsSubsequence("Put", "Compact", "Crash", "Get");
  }

  @Test
  void theManualShowsTheRealMessage() throws IOException {
    Divergence found =
        catchThrowableOfType(
            Divergence.class,
            () -> ModelBasedTest.of(SPEC).seed(1).check(() -> new Harness(false)));
    assertThat(Files.readString(Path.of("../docs/spec-to-code.md")))
        .containsIgnoringNewLines(found.getMessage());
  }
}
