package dev.bmc.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.IntValue;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.smt.z3.Z3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BmcTest {
  @TempDir Path folder;
  private Path spec;

  @BeforeEach
  void writeSpec() throws IOException {
    spec =
        Files.writeString(
            folder.resolve("Count.tla"),
            """
            ---- MODULE Count ----
            EXTENDS Integers, TLC
            CONSTANT N
            VARIABLE x
            Init == x = 0
            Next == x' = x + 2
            Jump == \\E n \\in Nat : x' = x + n
            Wrap == x' = (x + 2) % 6
            Stop == x < 4 /\\ Next
            Loud == PrintT("hello") /\\ Init
            Below == x < N
            NotOne == x # 1
            Even == x \\in {0, 2, 4}
            Some == x \\in {0, 2}
            All == x \\in 0..5
            Late == x \\in {2, 4}
            Grows == [][x' > x]_x
            Level == x \\in 0..5 /\\ TLCGet("level") < 3
            ====
            """);
  }

  private Request.Builder request(int bound) {
    return Request.of(spec).constant("N", "" + bound).invariants("Below");
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void findsAViolationExactlyAtItsLength(Engine engine) {
    assertThat(Bmc.check(request(5).engine(engine).length(2).build()).verdict())
        .isEqualTo(Verdict.OK);
    Result result = Bmc.check(request(5).engine(engine).length(3).build());
    assertThat(result.verdict()).isEqualTo(Verdict.INVARIANT);
    assertThat(result.engine())
        .isIn(engine == Engine.AUTO ? List.of(Engine.SYMBOLIC, Engine.EXPLICIT) : List.of(engine));
    assertThat(result.failures().get(0).trace().states())
        .map(state -> state.label() + " " + state.values())
        .containsExactly("Init {x=0}", "Next {x=2}", "Next {x=4}", "Next {x=6}");
    assertThat(result.setup().constants()).containsEntry("N", "5");
    assertThat(result.setup().z3Version()).isEqualTo(Z3.version());
  }

  @Test
  void theSymbolicEngineAnswersWhereStatesCannotBeListed() {
    Result result = Bmc.check(request(1_000_000_000).next("Jump").length(1).build());
    assertThat(result.verdict()).isEqualTo(Verdict.INVARIANT);
    assertThat(result.engine()).isEqualTo(Engine.SYMBOLIC);
  }

  @Test
  void aRaceGoesOnWhenOneSideGivesUpAndSaysWhy() {
    Run run = new Run(request(1).build());
    Answer answer =
        Race.run(
            run,
            () -> Answer.unknown("No encoding."),
            () -> {
              while (run.result(Answer.unknown("")).warnings().isEmpty()) {
                Thread.onSpinWait();
              }
              return Answer.holds("here", true);
            });
    assertThat(answer.verdict()).isEqualTo(Verdict.OK);
    assertThat(run.result(answer).warnings())
        .map(Diagnostic::message)
        .containsExactly(
            "The symbolic engine gave up, so explicit search went on alone: No encoding.");
  }

  @Test
  void aRaceCancelsTheLoser() throws InterruptedException {
    CountDownLatch cancelled = new CountDownLatch(1);
    Answer answer =
        Race.run(
            new Run(request(1).build()),
            () -> Answer.holds("here", true),
            () -> {
              while (!Thread.interrupted()) {
                Thread.onSpinWait();
              }
              cancelled.countDown();
              return Answer.unknown("Interrupted.");
            });
    cancelled.await();
    assertThat(answer.verdict()).isEqualTo(Verdict.OK);
  }

  @Test
  void aTimeoutEndsAnEndlessSearch() {
    Result result =
        Bmc.explore(request(0).invariants("NotOne").timeout(Duration.ofMillis(300)).build());
    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.message()).startsWith("The time limit was reached.");
  }

  @Test
  void anInterruptEndsASearchThatSaysHowFarItGot() {
    Request request =
        request(0)
            .invariants("NotOne")
            .progress(
                progress -> {
                  if (progress.explicit() != null && progress.explicit().depth() > 1) {
                    Thread.currentThread().interrupt();
                  }
                })
            .build();
    Result result = Bmc.explore(request);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.message())
        .matches("Interrupted. So far: [\\d,]+ distinct states to depth .*");
    assertThat(result.counts().distinctStates()).isGreaterThan(1);
  }

  @Test
  void checksRunAtOnceWithoutMixing() {
    List<CompletableFuture<Result>> results = new ArrayList<>();
    for (int bound = 1; bound <= 7; bound += 2) {
      Request request = request(bound).engine(Engine.SYMBOLIC).shortest(true).build();
      results.add(
          CompletableFuture.supplyAsync(() -> Bmc.check(request), job -> new Thread(job).start()));
    }
    assertThat(results)
        .map(result -> result.join().failures().get(0).trace().steps())
        .containsExactly(1, 2, 3, 4);
  }

  @Test
  void printGoesToTheRequestsPrinter() {
    List<String> lines = new ArrayList<>();
    Bmc.explore(request(9).init("Loud").next("Wrap").workers(1).printer(lines::add).build());
    assertThat(lines).containsExactly("\"hello\"");
  }

  @ParameterizedTest(name = "{0} under {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Even  | Wrap | OK        | Nothing is violated at any length.
          Late  | Wrap | INVARIANT | Invariant Late is violated at an initial state.
          Some  | Wrap | UNKNOWN   | Some is not inductive: Wrap can violate Some from a state that satisfies Some.
          All   | Wrap | UNKNOWN   | All is inductive, but too weak: it allows a state that violates NotOne.
          Even  | Stop | UNKNOWN   | Even is inductive, but too weak: it allows a deadlock (--no-deadlock leaves that out).
          Level | Wrap | UNKNOWN   | Induction cannot follow TLCGet("level").
          """)
  void provesByInduction(String invariant, String next, Verdict verdict, String message) {
    for (Engine engine : List.of(Engine.SYMBOLIC, Engine.EXPLICIT)) {
      Result result =
          Bmc.prove(
              request(0)
                  .invariants("NotOne")
                  .next(next)
                  .inductive(invariant)
                  .engine(engine)
                  .build());
      assertThat(result.message()).isEqualTo(message);
      assertThat(result.verdict()).isEqualTo(verdict);
      assertThat(result.complete()).isEqualTo(verdict == Verdict.OK);
    }
  }

  @Test
  void inductionCoversActionProperties() {
    Request request = request(9).temporal("Grows").next("Wrap").inductive("Even").build();
    assertThat(Bmc.prove(request).message()).contains("too weak: Wrap can violate Grows");
  }

  @Test
  void comparesCountsAndEachVerdict() {
    Result result = Bmc.compare(request(3).next("Stop").length(4).build());
    assertThat(result.verdict()).isEqualTo(Verdict.OK);
    assertThat(result.statesWithin().symbolic())
        .containsExactly(1L, 2L, 3L, 3L, 3L)
        .isEqualTo(result.statesWithin().explicit());
    assertThat(result.tables().get(1).rows())
        .containsExactly(
            List.of("(evaluation)", "ok", "ok"),
            List.of("Below", "invariant in 2 steps", "invariant in 2 steps"),
            List.of("(deadlock)", "deadlock in 2 steps", "deadlock in 2 steps"));
  }

  @Test
  void differingVerdictsAreAMismatch() {
    Answer objection =
        Comparison.objection("P", Answer.holds("here", false), new Answer(Verdict.INVARIANT, ""));
    assertThat(objection.verdict()).isEqualTo(Verdict.MISMATCH);
  }

  @Test
  void aCounterexampleThatDoesNotReplayIsAMismatch() {
    Run run = new Run(request(5).build());
    Subject subject = Subject.of(Searches.load(run), run);
    Counterexample forged =
        new Counterexample(
            List.of(new State(List.of(IntValue.of(0))), new State(List.of(IntValue.of(7)))),
            Violation.of(
                Violation.Kind.INVARIANT, subject.model().properties().invariants().get(0)));
    assertThat(Failures.replay(subject, List.of(forged), false).verdict())
        .isEqualTo(Verdict.MISMATCH);
  }
}
