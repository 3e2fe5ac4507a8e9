package dev.bmc.explicit.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Replay;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulatorTest {
  private static final String COUNTERS =
      """
      VARIABLES x, y
      Init == x = 0 /\\ y = 0
      Up == x' = x + 1 /\\ UNCHANGED y
      Down == x > 0 /\\ x' = x - 1 /\\ UNCHANGED y
      Set(v) == y' = v /\\ UNCHANGED x
      Next == Up \\/ Down \\/ \\E v \\in 0..20 : Set(v)
      Small == x < 4
      Rare == ~(x = 3 /\\ y = 7)
      Defined == 10 \\div (3 - x) > 0
      Slow == [][x' < 3]_x
      Stuck == x < 3 /\\ Next
      Checked == Assert(x < 3, "big") /\\ Next
      Short(trace) == trace[Len(trace)].x < 2
      """;

  private static Evaluator evaluator(String body, String cfg, String... invariants) {
    Source module =
        new Source(
            "M.tla", "---- MODULE M ----\nEXTENDS Integers, Sequences, TLC\n" + body + "\n====");
    return new Evaluator(
        Frontend.model(
            module,
            cfg,
            new ModelOptions(
                null,
                false,
                null,
                null,
                List.of(invariants),
                List.of(),
                null,
                Map.of(),
                false,
                List.of())));
  }

  private static Simulator.Outcome run(Evaluator evaluator, Simulation simulation, int workers) {
    return new Simulator(evaluator, simulation).run(workers, runs -> {});
  }

  @ParameterizedTest
  @CsvSource({
    "NEXT Next INVARIANT Rare, INVARIANT, 4",
    "NEXT Next INVARIANT Defined, EVALUATION_ERROR, 3",
    "NEXT Next PROPERTY Slow, PROPERTY, 3",
    "NEXT Stuck, DEADLOCK, 3",
    "NEXT Checked, ASSERTION, 3",
    "NEXT Next CONSTRAINT Small INVARIANT Small, INVARIANT, 4"
  })
  void shrinksToTheShortestAndReplays(String cfg, Violation.Kind kind, int steps) {
    for (long seed = 0; seed < 5; seed++) {
      Evaluator evaluator = evaluator(COUNTERS, "INIT Init " + cfg);
      Counterexample found =
          run(evaluator, new Simulation(seed, 1000, 200, Map.of(), 0), 2).counterexample();
      assertThat(Replay.run(evaluator, found).violation().kind()).isEqualTo(kind);
      assertThat(found.steps()).isEqualTo(steps);
    }
  }

  @Test
  void checksTraceInvariants() {
    assertThat(
            run(evaluator(COUNTERS, "INIT Init NEXT Next", "Short"), Simulation.DEFAULT, 1)
                .counterexample()
                .steps())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"CONSTRAINT Small", "INVARIANT Rare"})
  void dependsOnTheSeedAlone(String cfg) {
    Evaluator evaluator = evaluator(COUNTERS, "INIT Init NEXT Next " + cfg);
    Simulation simulation = new Simulation(5, 2000, 10, Map.of(), 0);
    assertThat(run(evaluator, simulation, 4))
        .isEqualTo(run(evaluator, simulation, 1))
        .isNotEqualTo(run(evaluator, new Simulation(6, 2000, 10, Map.of(), 0), 1));
  }

  @Test
  void picksAnActionByWeightBeforeItsArguments() {
    Map<String, Long> steps =
        run(
                evaluator(COUNTERS, "INIT Init NEXT Next"),
                new Simulation(0, 400, 100, Map.of("Up", 3, "Down", 0), 0),
                1)
            .steps();
    assertThat(steps.get("Down")).isZero();
    assertThat(steps.get("Up")).isBetween(29_500L, 30_500L).isEqualTo(40_000 - steps.get("Set"));
  }

  @Test
  void anActionThatIsLeftOutIsNoDeadlock() {
    assertThat(
            run(
                    evaluator(COUNTERS, "INIT Init NEXT Next"),
                    new Simulation(0, 5, 5, Map.of("Up", 0, "Set", 0), 0),
                    1)
                .counterexample())
        .isNull();
  }

  @Test
  void prioritiesLetOneProcessRunFarAhead() {
    Evaluator race =
        evaluator(
            """
        VARIABLE n
        Init == n = <<0, 0>>
        Next == \\E p \\in 1..2 : n' = [n EXCEPT ![p] = @ + 1]
        Close == n # <<40, 0>>""",
            "INIT Init NEXT Next INVARIANT Close");
    assertThat(run(race, new Simulation(0, 100, 50, Map.of(), 0), 1).counterexample()).isNull();
    assertThat(run(race, new Simulation(0, 100, 50, Map.of(), 2), 1).counterexample().steps())
        .isEqualTo(40);
  }

  @Test
  void refusesAWeightForNoAction() {
    assertThatThrownBy(
            () ->
                run(
                    evaluator(COUNTERS, "INIT Init NEXT Next"),
                    new Simulation(0, 1, 1, Map.of("Dwon", 2), 0),
                    1))
        .hasMessage("there is no action Dwon to weight; did you mean 'Down'?");
  }
}
