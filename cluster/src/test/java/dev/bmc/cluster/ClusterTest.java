package dev.bmc.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import dev.bmc.api.Result;
import dev.bmc.api.Verdict;
import dev.bmc.eval.Evaluator;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.Model;
import dev.bmc.symbolic.Outcome;
import dev.bmc.symbolic.Problem;
import dev.bmc.symbolic.Share;
import dev.bmc.symbolic.SymbolicEngine;
import dev.bmc.types.TypeChecker;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClusterTest {
  private static final String SPEC =
      """
      ---- MODULE M ----
      EXTENDS Integers, Sequences, TLC
      CONSTANT Names
      VARIABLES x, seen
      Init == x = 0 /\\ seen = {}
      Add == x < 3 /\\ x' = x + 1 /\\ UNCHANGED seen
      See == \\E n \\in Names : seen' = seen \\cup {[name |-> n]} /\\ UNCHANGED x
      Next == Add \\/ See
      Count == x' = (x + 1) % 18 /\\ UNCHANGED seen
      Forever == x' = x + 1 /\\ UNCHANGED seen
      Divide == x' = 2 \\div (2 - x) /\\ UNCHANGED seen
      Insist == Assert(x < 2, "big") /\\ Add
      Guess == \\E n \\in Int : n > 5000 /\\ x' = n % 7 /\\ UNCHANGED seen
      Register == TLCSet(1, x) /\\ Next
      Log == x < 3 /\\ x' = x + 1 /\\ (seen' = seen \\cup {<<x, 0>>} \\/ seen' = seen \\cup {<<x, 1>>})
      NotThis == seen # {<<0, 1>>, <<1, 0>>, <<2, 1>>}
      Small == x < 2
      Typed == x \\in 0..3
      Early == TLCGet("level") < 3
      NotAll == x < 2 \\/ \\E n \\in Names : [name |-> n] \\notin seen
      Gentle == [][x' < 3]_x
      Started == x = 1
      Ends == <>(x = 3)
      Five == TLCGet("distinct") = 5
      Same == Permutations(Names)
      ====
      """;

  private final Cluster cluster = new Cluster(new SparkConf().setMaster("local[2]"), line -> {});
  @TempDir Path folder;

  @AfterAll
  void stop() {
    cluster.close();
  }

  private Request.Builder request(String config) throws IOException {
    Files.writeString(folder.resolve("M.tla"), SPEC);
    Files.writeString(folder.resolve("M.cfg"), "CONSTANT Names = {a, b} INIT Init NEXT " + config);
    return Request.of(folder.resolve("M.tla"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Next INVARIANT Typed",
        "Count",
        "Next CONSTRAINT Small",
        "Next CONSTRAINT Early",
        "Next ACTION_CONSTRAINT Small",
        "Next POSTCONDITION Five"
      })
  void countsAsOneMachineDoes(String config) throws IOException {
    Request request = request(config).build();
    Result expected = Bmc.explore(request);
    Result actual = Bmc.explore(request, cluster);
    assertThat(actual.message()).isEqualTo(expected.message());
    assertThat(actual.counts()).isNotNull().isEqualTo(expected.counts());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Next INVARIANT NotAll",
        "Next INVARIANT Small CONSTRAINT Small",
        "Next INVARIANT Early",
        "Next PROPERTY Gentle",
        "Next PROPERTY Started",
        "Add",
        "Divide",
        "Insist"
      })
  void findsTheShortestViolationInBothEngines(String config) throws IOException {
    Request request = request(config).length(6).shortest(true).build();
    Result expected = Bmc.explore(request);
    assertThat(expected.failures()).hasSize(1);
    for (Result actual :
        new Result[] {Bmc.explore(request, cluster), Bmc.check(request, cluster)}) {
      assertThat(actual.message()).isEqualTo(expected.message());
      assertThat(actual.failures().get(0).trace().steps())
          .isEqualTo(expected.failures().get(0).trace().steps());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Next INVARIANT Typed, 5, true",
    "Next INVARIANT NotAll, 3, true",
    "Guess INVARIANT Typed, 2, false"
  })
  void checksUpToTheLength(String config, int length, boolean holds) throws IOException {
    Result result = Bmc.check(request(config).length(length).build(), cluster);
    assertThat(result.verdict().exitCode()).as(result.message()).isEqualTo(holds ? 0 : 12);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 8})
  void oneShareHasEachBehavior(int shares) throws IOException {
    Request request = request("Log INVARIANT NotThis CHECK_DEADLOCK FALSE").build();
    Model model = Frontend.model(request.spec(), request.model());
    Problem problem = new Problem(model, TypeChecker.check(model.spec()), new Evaluator(model));
    assertThat(
            IntStream.range(0, shares)
                .mapToObj(i -> SymbolicEngine.checkShare(problem, 3, new Share(i, shares))))
        .filteredOn(outcome -> !(outcome instanceof Outcome.Holds))
        .singleElement()
        .isInstanceOf(Outcome.Violated.class);
  }

  @ParameterizedTest
  @CsvSource({
    "Next PROPERTY Ends, the liveness property Ends",
    "Next SYMMETRY Same, SYMMETRY Same",
    "Next VIEW Small, VIEW Small",
    "Register, TLCSet"
  })
  void refusesWhatItCannotExplore(String config, String cause) throws IOException {
    Result result = Bmc.explore(request(config).build(), cluster);
    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.message()).contains(cause);
  }

  @Test
  void refusesToCheckLiveness() throws IOException {
    assertThat(Bmc.check(request("Next PROPERTY Ends").build(), cluster).message())
        .contains("the liveness property Ends");
  }

  @Test
  void endsAtTheTimeLimit() throws IOException {
    // With Spark started, the limit falls within the search.
    assertThat(Bmc.explore(request("Add").build(), cluster).failures()).hasSize(1);
    Result result = Bmc.explore(request("Forever").timeout(Duration.ofSeconds(1)).build(), cluster);
    assertThat(result.message()).startsWith("The time limit was reached");
  }

  @Test
  void anExecutorRefusesAChangedModel() throws IOException {
    Request request = request("Next INVARIANT Small").build();
    Recipe recipe = new Recipe(request, Frontend.model(request.spec(), request.model()));
    request("Next INVARIANT Typed");
    assertThatThrownBy(recipe::evaluator).hasMessageContaining("another model");
  }

  @ParameterizedTest
  @CsvSource({
    "explore --json, 151, no Spark master",
    "explore --continue, 2, --continue",
    "prove, 2, Usage"
  })
  void refusesBadCommandLines(String command, int exit, String message) throws IOException {
    String[] args = (command + " " + request("Next").build().spec()).split(" ", -1);
    StringWriter printed = new StringWriter();
    assertThat(Main.run(args, new PrintWriter(printed), new PrintWriter(printed))).isEqualTo(exit);
    assertThat(printed.toString()).contains(message);
  }
}
