package dev.bmc.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.benchmarks.Measurement.Outcome;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
  private static Measurement run(Outcome outcome, double seconds) {
    return new Measurement(outcome, seconds, OptionalLong.of(204_800), "");
  }

  @ParameterizedTest
  @CsvSource({
    "HOLDS,   0.5, HOLDS,   4,  8.0x faster",
    "HOLDS,   3,   HOLDS,   2,  **1.5x slower**",
    "HOLDS,   2,   TIMEOUT, 10, over 5.0x faster",
    "TIMEOUT, 10,  HOLDS,   4,  **over 2.5x slower**",
    "UNKNOWN, 0.1, HOLDS,   4,  **no answer**",
    "HOLDS,   2,   ERROR,   1,  only bmc answers",
    "TIMEOUT, 10,  TIMEOUT, 10, ''",
  })
  void showsLossesAsWellAsWins(Outcome ours, double a, Outcome theirs, double b, String text) {
    assertThat(Table.comparison(run(ours, a), run(theirs, b))).isEqualTo(text);
  }

  @Test
  void showsTimeAndMemory() {
    assertThat(Table.cell(run(Outcome.VIOLATED, 1.234))).isEqualTo("1.23 s, 200 MiB");
  }

  @Test
  void theMedianNeverHidesAWrongVerdict() {
    Problem problem = Problem.correct("Mutex", 2, 1);
    Measurement fast = run(Outcome.HOLDS, 1);
    Measurement middle = run(Outcome.HOLDS, 2);
    Measurement slow = run(Outcome.HOLDS, 3);
    Measurement wrong = run(Outcome.VIOLATED, 3);
    assertThat(Harness.representative(problem, List.of(slow, fast, middle))).isEqualTo(middle);
    assertThat(Harness.representative(problem, List.of(fast, middle, wrong))).isEqualTo(wrong);
  }
}
