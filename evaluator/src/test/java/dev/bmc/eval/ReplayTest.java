package dev.bmc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
  private static final String COUNTER =
      """
      Init == x = 0 /\\ y = 0
      Add(n) == x' = x + n /\\ y' = 6 \\div (4 - x') /\\ Assert(x' # 3, "three")
      Next == \\E n \\in {m \\in 1..2 : x + m # 5 /\\ x < 2} : Add(n)
      Small(v) == \\A i \\in 1..2 : v > 0 => v # i + 1
      Inv == y >= 0 /\\ Small(x)
      Low == x < 1
      Shown == [sum |-> x + y]
      """;

  private static Counterexample claim(Violation.Kind kind, String property, State... states) {
    return new Counterexample(List.of(states), new Violation(kind, property, null, ""));
  }

  @Test
  void explainsAnInvariant() {
    Explanation explanation =
        Replay.run(
            Specs.system(COUNTER, "INVARIANT Inv ALIAS Shown"),
            claim(Violation.Kind.INVARIANT, "Inv", Specs.state(0, 0), Specs.state(2, 3)));
    assertThat(explanation.steps())
        .extracting(step -> step.action() + step.arguments() + step.shown())
        .containsExactly("Init[]{sum=0}", "Add[2]{sum=5}");
    assertThat(explanation.culprit().span().text()).isEqualTo("v # i + 1");
    assertThat(explanation.culprit().bindings()).hasToString("{i=1}");
    assertThat(explanation.assumed()).isFalse();
  }

  @Test
  void takesAFailureWithNoPlaceForEitherKind() {
    Evaluator evaluator =
        Specs.system(
            """
            Init == x = 0 /\\ y = 0
            Next == UNCHANGED <<x, y>>
            Inv == Assert(x > 0, "positive")
            """,
            "INVARIANT Inv");
    Counterexample claim = claim(Violation.Kind.EVALUATION_ERROR, "", Specs.state(0, 0));
    assertThat(Replay.run(evaluator, claim).violation().message()).isEqualTo("positive");
  }

  @Test
  void confirmsAnAssertionAndADeadlock() {
    Evaluator evaluator = Specs.system(COUNTER, "");
    Explanation failed =
        Replay.run(
            evaluator, claim(Violation.Kind.ASSERTION, "", Specs.state(0, 0), Specs.state(1, 2)));
    assertThat(failed.violation().message()).isEqualTo("three");
    Explanation stuck =
        Replay.run(
            evaluator, claim(Violation.Kind.DEADLOCK, "", Specs.state(0, 0), Specs.state(2, 3)));
    assertThat(stuck.steps()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INVARIANT        | 1 2         | the first state does not satisfy Init
          INVARIANT        | 0 0 2 2     | step 1 is not a step of Next
          INVARIANT        | 0 0 1 2     | the trace does not end in the reported violation: Inv
          INVARIANT        | 0 0 1 2 2 3 | state 2 is left though it is outside Low
          DEADLOCK         | 0 0         | the trace does not end in the reported violation: Inv
          EVALUATION_ERROR | 0 0         | the trace does not end in the reported violation: Inv
          """)
  void rejectsFalseClaims(Violation.Kind kind, String numbers, String reason) {
    long[] values = Arrays.stream(numbers.split(" ", -1)).mapToLong(Long::parseLong).toArray();
    State[] states = new State[values.length / 2];
    Arrays.setAll(states, i -> Specs.state(values[2 * i], values[2 * i + 1]));
    Evaluator evaluator = Specs.system(COUNTER, "INVARIANT Inv CONSTRAINT Low");
    assertThatThrownBy(() -> Replay.run(evaluator, claim(kind, "Inv", states)))
        .isInstanceOf(ReplayException.class)
        .hasMessage(reason);
  }

  @Test
  void triesWitnessesThatAreMembers() {
    Evaluator evaluator =
        Specs.system(
            """
            Init == x \\in Nat /\\ y = 0
            Next == \\E n \\in Nat : x' = x + n /\\ y' \\in Int
            Inv == \\A k \\in Nat : k * k # x
            """,
            "INVARIANT Inv");
    IdentityHashMap<Expr, List<Value>> witnesses = new IdentityHashMap<>();
    witnesses.put(Specs.definition(evaluator, "Next"), List.of(IntValue.of(-4), IntValue.of(4)));
    witnesses.put(Specs.definition(evaluator, "Inv"), List.of(IntValue.of(3), IntValue.of(1)));
    Violation violation = new Violation(Violation.Kind.INVARIANT, "Inv", null, "");
    Function<State, Explanation> replayTo =
        last ->
            Replay.run(
                evaluator,
                new Counterexample(
                    List.of(Specs.state(5, 0), last),
                    null,
                    violation,
                    List.of(Map.of(), witnesses)));
    assertThat(replayTo.apply(Specs.state(9, -7)).culprit().bindings()).hasToString("{k=3}");
    assertThatThrownBy(() -> replayTo.apply(Specs.state(1, 0)))
        .hasMessage("step 1 is not a step of Next");
  }

  @Test
  void searchesNatAsExplicitSearchDoes() {
    Evaluator evaluator =
        Specs.system(
            """
            Init == x = 0 /\\ y = 0
            Next == (\\E n \\in Nat : n > x + 5) /\\ x' = (CHOOSE n \\in Nat : n > x + 1) /\\ y' = y
            Inv == x = 0
            """,
            "INVARIANT Inv");
    Counterexample claim =
        claim(Violation.Kind.INVARIANT, "Inv", Specs.state(0, 0), Specs.state(2, 0));
    assertThat(Replay.run(evaluator, claim).assumed()).isFalse();
  }
}
