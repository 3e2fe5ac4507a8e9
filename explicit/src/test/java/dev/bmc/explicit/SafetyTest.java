package dev.bmc.explicit;

import static dev.bmc.explicit.Specs.explore;
import static dev.bmc.explicit.Specs.model;
import static dev.bmc.explicit.Specs.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bmc.explicit.SearchOptions.Extra;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafetyTest {
  private static final String RING = "x' = (x + 1) % 4";

  private static Model counter(String next, String formula, String cfg) {
    return model(
        "VARIABLE x; Init == x = 0; Next == " + next + "; P == " + formula,
        "INIT Init NEXT Next " + cfg);
  }

  /** Counts are distinct states, generated states and depth. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x' = (x + 1) % 4 | TRUE  | ;                 |   | complete 4/5/4
          x' = (x + 1) % 4 | TRUE  | ;                 | 0 | bounded 1/1/1
          x' = (x + 1) % 4 | TRUE  | ;                 | 2 | bounded 3/3/3
          x' = (x + 1) % 4 | TRUE  | ;                 | 3 | complete 4/5/4
          x' = (x + 1) % 4 | x < 3 | INVARIANT P       |   | INVARIANT P in 3
          x' = (x + 1) % 4 | x < 3 | INVARIANT P       | 3 | INVARIANT P in 3
          x' = (x + 1) % 4 | x < 3 | INVARIANT P       | 2 | bounded 3/3/3
          x' = 1 | LET Can(a) == ENABLED a IN Can(x > 0 /\\ Next) | INVARIANT P | | INVARIANT P in 0
          x' = (x + 1) % 4 | x = 1 | PROPERTY P        |   | PROPERTY P in 0
          x' = (x + 1) % 4 | [][x' > x]_x | PROPERTY P |   | PROPERTY P in 4
          x' = (x + 1) % 4 | [][x' > x]_x | PROPERTY P | 3 | bounded 4/4/4
          x' = x + 1       | x < 3 | CONSTRAINT P      |   | complete 3/4/3
          x' = x + 1       | x < 3 | CONSTRAINT P INVARIANT P |   | INVARIANT P in 3
          x' = x + 1       | x < 3 | CONSTRAINT P INVARIANT P | 2 | bounded 3/3/3
          x' = x + 1       | x < 0 | CONSTRAINT P      |   | complete 0/1/0
          x' = x + 1       | x' < 3 | ACTION_CONSTRAINT P | | complete 3/4/3
          x' = x + 1       | x % 5 | VIEW P            |   | complete 5/6/5
          x' = x + 1       | TLCGet("level") < 4 | CONSTRAINT P | | complete 3/4/3
          x' = 1 - x       | TLCGet("level") < 6 | INVARIANT P  | 5 | INVARIANT P in 5
          x' = 1 - x       | TLCGet("level") < 6 | INVARIANT P  | 4 | bounded 2/5/2
          x < 2 /\\ x' = x + 1 | TRUE  | ;             | 2 | DEADLOCK in 2
          x < 2 /\\ x' = x + 1 | TRUE  | ;             | 1 | bounded 2/2/2
          x < 2 /\\ x' = x + 1 | x < 2 | INVARIANT P   |   | INVARIANT P in 2
          x < 2 /\\ x' \\in {x + 1, x + 2} | x < 3 | INVARIANT P | | DEADLOCK in 1
          x' = x + 1 /\\ Assert(x < 2, "no") | TRUE | ; | 3 | ASSERTION in 2
          x' = x + 1 /\\ Assert(x < 2, "no") | TRUE | ; | 2 | bounded 3/3/3
          x' = x + 1 | <<TRUE, TRUE>>[x + 1] | INVARIANT P | 2 | EVALUATION_ERROR in 2
          x' = 1 - x | TLCGet("distinct") = 3 | POSTCONDITION P | | ASSUMPTION P in 0
          x' = 1 - x | TLCGet("distinct") = 2 | POSTCONDITION P | 0 | ASSUMPTION P in 0
          x' = 1 - x | TLCGet("distinct") = 2 | POSTCONDITION P | | complete 2/3/2
          """)
  void findsTheShallowestViolationWithinTheBound(
      String next, String formula, String cfg, Integer length, String expected) {
    Model model = counter(next, formula, cfg.replace(";", ""));
    assertThat(summary(explore(model, new SearchOptions(2, length)))).isEqualTo(expected);
  }

  @Test
  void continuesPastViolations() {
    Model model =
        model(
            "VARIABLE x; Init == x = 0; Next == x < 5 /\\ x' = x + 1; A == x < 3; B == x < 1",
            "INIT Init NEXT Next INVARIANTS A B");
    SearchResult result = explore(model, new SearchOptions(2, null, Extra.CONTINUE));
    assertThat(summary(result)).isEqualTo("INVARIANT B in 1, INVARIANT A in 3, DEADLOCK in 5");
    assertThat(result.counts().distinct()).isEqualTo(6);
  }

  @Test
  void traceInvariantsSeeEveryPath() {
    Model plain =
        model(
            """
            VARIABLE x; Init == x = 0; Next == x' \\in 0..2
            T(h) == [i \\in DOMAIN h |-> h[i].x] # <<0, 2, 2, 1>>
            """,
            "INIT Init NEXT Next");
    Model model =
        plain.with(
            new Properties(
                List.of(),
                List.of(),
                plain.spec().definitions().stream().filter(d -> d.name().equals("T")).toList(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                true));
    assertThat(summary(explore(model, new SearchOptions(1, 3)))).isEqualTo("INVARIANT T in 3");
    assertThat(explore(model, new SearchOptions(1, 2)).statesWithin()).containsExactly(1L, 3L, 3L);
    assertThat(summary(explore(model, new SearchOptions(1, null))))
        .isEqualTo("the trace invariant T needs a bound on the length");
  }

  @Test
  void reportsTheGraphAndTheProfile() {
    Model model =
        model(
            "VARIABLE x; Init == x = 0; Up == "
                + RING
                + "; Reset == x = 2 /\\ x' = 0; Never == x > 9 /\\ x' = 0"
                + "; Next == Up \\/ Reset \\/ Never",
            "INIT Init NEXT Next");
    SearchResult result = explore(model, new SearchOptions(1, null, Extra.GRAPH, Extra.PROFILE));
    assertThat(result.statesWithin()).containsExactly(1L, 2L, 3L, 4L);
    assertThat(result.idleActions()).containsExactly("Never");
    assertThat(result.graph().statesWithin(1)).hasSize(2);
    assertThat(result.graph().steps())
        .map(step -> step.from() + step.action().name() + step.to())
        .containsExactly("0Up1", "1Up2", "2Up3", "2Reset0", "3Up0");
    assertThat(result.profile().actions())
        .map(action -> tuple(action.name(), action.generated(), action.distinct()))
        .containsExactly(tuple("Up", 4L, 3L), tuple("Reset", 1L, 0L), tuple("Never", 0L, 0L));
    assertThat(result.profile().distinctValues()).isEqualTo(Map.of("x", 4));
  }

  @ParameterizedTest
  @CsvSource({
    "'', complete 216000/648001/178",
    "INVARIANT Low, INVARIANT Low in 120",
    "VIEW Coarse,"
  })
  void resultsDoNotDependOnTheWorkers(String cfg, String expected) {
    Model model = Cube.model(60, cfg);
    SearchResult alone = explore(model, new SearchOptions(1, null));
    if (expected != null) {
      assertThat(summary(alone)).isEqualTo(expected);
    }
    for (int workers : new int[] {3, 64}) {
      assertThat(fingerprint(explore(model, new SearchOptions(workers, null))))
          .isEqualTo(fingerprint(alone));
    }
  }

  private static String fingerprint(SearchResult result) {
    return result.counts() + " " + result.statesWithin() + " " + result.counterexamples();
  }

  @Test
  void anInterruptEndsTheSearchAndItsThreads() {
    Model endless =
        model(
            "VARIABLES x, y; Init == x = 0 /\\ y = 0; Next == x' \\in {x, x + 1} /\\ y' \\in {y, y + 1}",
            "INIT Init NEXT Next");
    SearchOptions options =
        new SearchOptions(
            4, null, Set.of(), Storage.standard(), counts -> Thread.currentThread().interrupt());
    SearchResult result = explore(endless, options);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(summary(result)).isEqualTo("the search was interrupted");
    assertThat(result.counts().distinct()).isPositive();
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("bmc-worker"));
  }
}
