package dev.bmc.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.differential.SpecGenerator.Purpose;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The engines agree on random specs. {@code -Ddifferential.seeds=FROM..TO} runs other seeds, and
 * {@code -Ddifferential.rotate=true} gives each seed one representation and strategy instead of
 * all.
 */
class DifferentialTest {
  private static final String SEEDS = System.getProperty("differential.seeds");

  @Test
  void withinABound() throws InterruptedException {
    run(Purpose.BOUNDED, 80);
  }

  @Test
  void onEachOperator() throws InterruptedException {
    run(Purpose.OPERATOR, OperatorSpecs.count());
  }

  @Test
  void onProcesses() throws InterruptedException {
    run(Purpose.PROCESSES, 100);
  }

  @Test
  void onProofs() throws InterruptedException {
    run(Purpose.FINITE, 60);
  }

  @Test
  void onTemporalProperties() throws InterruptedException {
    run(Purpose.TEMPORAL, 80);
  }

  private static void run(Purpose purpose, int count) throws InterruptedException {
    String[] range = (SEEDS != null ? SEEDS : "0.." + (count - 1)).split("\\.\\.", -1);
    try (Campaign campaign = new Campaign(purpose, !Boolean.getBoolean("differential.rotate"))) {
      for (long seed = Long.parseLong(range[0]); seed <= Long.parseLong(range[1]); seed++) {
        campaign.run(seed);
      }
      System.out.println(campaign);
      assertThat(campaign.disagreements).isEmpty();
      if (SEEDS == null) {
        // Agreement means little if the engines mostly refuse, or always give one verdict.
        assertThat(total(campaign.unanswered)).isLessThan(total(campaign.answered) / 5);
        if (purpose != Purpose.OPERATOR) {
          assertThat(campaign.verdicts.get("ok")).isBetween(count / 10, 4 * count / 5);
        }
      }
    }
  }

  private static int total(Map<String, Integer> counts) {
    return counts.values().stream().mapToInt(Integer::intValue).sum();
  }
}
