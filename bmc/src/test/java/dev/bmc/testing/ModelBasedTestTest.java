package dev.bmc.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModelBasedTestTest {
  private final ModelBasedTest test = ModelBasedTest.of(Path.of("../examples/kvstore/Store.tla"));

  @Test
  void anExceptionIsADivergence() {
    Divergence found =
        catchThrowableOfType(
            Divergence.class,
            () ->
                test.check(
                    () ->
                        operation -> {
                          if (operation.action().equals("Crash")) {
                            throw new IOException("no reboot");
                          }
                          return Map.of();
                        }));
    assertThat(found)
        .hasMessage(
            "The implementation departs from the spec (seed 0):\n  1. Crash\nIt threw java.io.IOException: no reboot")
        .hasCauseInstanceOf(IOException.class);
  }

  @Test
  void comparesCompoundValuesAndLeavesOutInternalActions() {
    Map<String, ?> empty = Map.of("versions", List.of(Map.of("a", "none", "b", "none")));
    assertThat(
            test.runs(5, 10)
                .weight("Put", 0)
                .weight("Delete", 0)
                .internal("Sync")
                .check(() -> operation -> empty))
        .containsEntry("Put", 0L)
        .doesNotContainKey("Sync");
  }

  @Test
  void refusesWrongNames() {
    assertThatThrownBy(() -> test.check(() -> operation -> Map.of("reslt", 1)))
        .hasMessage("reslt is not a variable of the spec; did you mean 'result'?");
    assertThatThrownBy(() -> test.weight("Crush", 2).check(() -> operation -> Map.of()))
        .hasMessage("error: the spec has no action Crush; did you mean 'Crash'?");
  }
}
