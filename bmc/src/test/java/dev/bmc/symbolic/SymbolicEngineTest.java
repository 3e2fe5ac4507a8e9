package dev.bmc.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Replay;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Source;
import dev.bmc.types.TypeChecker;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolicEngineTest {
  private static final int UNBOUNDED = Integer.MAX_VALUE;

  private static final String RELAY =
      """
      VARIABLES sent, got, done
      Send(p) == sent' = sent \\cup {p} /\\ UNCHANGED <<got, done>>
      Get(p) == p \\in sent /\\ got' = got \\cup {p} /\\ UNCHANGED <<sent, done>>
      Finish == got = 1..15 /\\ done' = TRUE /\\ UNCHANGED <<sent, got>>
      Init == sent = {} /\\ got = {} /\\ done = FALSE
      """;

  private static Problem problem(String body) {
    String text = "---- MODULE M ----\nEXTENDS Integers, Sequences\n" + body + "\n====\n";
    Model model =
        Frontend.model(
            new Source("M.tla", text),
            "INIT Init NEXT Next INVARIANT Inv CHECK_DEADLOCK FALSE",
            ModelOptions.DEFAULT);
    return new Problem(model, TypeChecker.check(model.spec()), new Evaluator(model));
  }

  private static Outcome run(Problem problem, int length, Strategy strategy) {
    return SymbolicEngine.check(
        problem, length, new SymbolicEngine.Options(false, EnumSet.of(strategy), statistics -> {}));
  }

  private static String describe(Problem problem, Outcome outcome) {
    if (outcome instanceof Outcome.Violated found) {
      return Replay.run(problem.evaluator(), found.counterexample()).violation().kind()
          + " "
          + found.counterexample().steps();
    }
    return outcome instanceof Outcome.Holds holds
        ? (holds.complete() ? "proved" : "ok")
        : "unknown";
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "::",
      quoteCharacter = '`',
      textBlock =
          """
          x = 0 :: x' = x + 1 :: x < 6 :: 6 :: UNROLLING :: INVARIANT 6
          x = 0 :: x' = x + 1 :: x < 6 :: 5 :: UNROLLING :: ok
          x = 0 :: x' = x + 1 :: x < 6 :: 5 :: ROUNDS :: unknown
          x = 0 :: x' = x + 1 :: x < 7 :: 5 :: INDUCTION :: ok
          x = 0 :: x' = x + 1 :: x < 6 :: 6 :: INDUCTION :: unknown
          x = 0 :: x' = x + 1 :: x < 6 :: 6 :: IC3 :: unknown
          x = 0 :: x' = x + 1 :: x >= 0 :: -1 :: INDUCTION :: proved
          x = 0 :: x' = IF x = 0 THEN {} ELSE 1 :: x # 1 :: 2 :: INDUCTION :: unknown
          x = <<0, 0>> :: x' = <<x[1] + 1, x[2] + 1>> :: x[1] = 70 => x[2] = 70 :: -1 :: IC3 :: proved
          x = <<0, 0, 0>> :: \\E n, m \\in Int : x' = <<x[1] + n, x[2] + m, x[3] + n + 2 * m>> :: x[1] = 1 => x[3] % 2 = 1 :: -1 :: IC3 :: proved
          x = <<0, 0>> :: \\E n \\in Nat : x' = <<x[1] + n, IF x[1] > 999 THEN 0 ELSE x[2] + n>> :: x[1] = 5000 => x[2] > 0 :: -1 :: IC3 :: unknown
          x \\in Nat :: x < 3 /\\ x' = x + 1 :: TRUE :: 3 :: UNROLLING :: ok
          x \\in Nat :: x < 3 /\\ x' = x + 1 :: TRUE :: 4 :: UNROLLING :: proved
          x = 0 :: x' = 1 \\div x :: TRUE :: 1 :: ROUNDS :: EVALUATION_ERROR 0
          x = 0 :: x' = x :: ENABLED (x' = 1 \\/ x' = 1 \\div x) :: 1 :: UNROLLING :: ok
          x = 0 :: x' = x :: ENABLED (x' = 1 \\div x \\/ x' = 1) :: 1 :: UNROLLING :: EVALUATION_ERROR 0
          x \\in SUBSET Nat :: x' = x \\cup {3} :: ~(3 \\in x /\\ 1000 \\in x) :: 1 :: UNROLLING :: INVARIANT 0
          x \\in [Int -> Nat] :: x' = [x EXCEPT ![1] = @ + 1] :: x[1] + x[2] >= 0 :: 3 :: UNROLLING :: ok
          x = 5 :: x' = x + 1 :: \\A k \\in Nat : k + k # x :: 3 :: UNROLLING :: INVARIANT 1
          x \\in Seq({1}) :: x' = x :: TRUE :: 1 :: UNROLLING :: unknown
          """)
  void oneVariable(
      String init, String next, String invariant, int length, Strategy strategy, String expected) {
    Problem problem =
        problem("VARIABLE x\nInit == " + init + "\nNext == " + next + "\nInv == " + invariant);
    assertThat(describe(problem, run(problem, length < 0 ? UNBOUNDED : length, strategy)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"Send(p) \\/ Get(p) \\/ Finish", "Finish \\/ Get(p) \\/ Send(p)"})
  void roundsTrimADeepRunWhateverTheOrderOfActions(String actions) {
    Problem problem = problem(RELAY + "Next == \\E p \\in 1..15 : " + actions + "\nInv == ~done");
    assertThat(describe(problem, run(problem, 40, Strategy.ROUNDS))).isEqualTo("INVARIANT 31");
  }

  @Test
  void theInvariantThatIc3PrintsIsInductive() {
    String spec = RELAY + "Next == \\E p \\in 1..15 : Send(p) \\/ Get(p) \\/ Finish\n";
    Problem weak = problem(spec + "Inv == done => 7 \\in sent");
    String lemmas = ((Outcome.Holds) run(weak, UNBOUNDED, Strategy.IC3)).invariant();
    Problem strong = problem(spec + "Inv ==\n/\\ done => 7 \\in sent\n" + lemmas);
    assertThat(((Outcome.Holds) run(strong, UNBOUNDED, Strategy.INDUCTION)).method())
        .isEqualTo("induction");
    assertThat(describe(weak, run(weak, 40, Strategy.INDUCTION))).isEqualTo("unknown");
  }

  @Test
  void anInterruptEndsAnEndlessProof() {
    Problem problem =
        problem("VARIABLE x\nInit == x = 0\nNext == x' = x + 1\nInv == x < 1000000000");
    Thread.currentThread().interrupt();
    Outcome outcome =
        SymbolicEngine.prove(problem, SymbolicEngine.Options.of(false, statistics -> {}));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome).isInstanceOf(Outcome.Unknown.class);
  }
}
