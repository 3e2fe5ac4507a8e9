package dev.bmc.explicit;

import static dev.bmc.explicit.Specs.explore;
import static dev.bmc.explicit.Specs.model;
import static dev.bmc.explicit.Specs.summary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.temporal.LassoCheck;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.frontend.model.Model;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LivenessTest {
  /** Spins through 0, 1, 2, and may leave for 3 from 2. */
  private static Model ring(String fairness, String property, String cfg) {
    return model(
        """
        VARIABLE x
        Spin == x < 3 /\\ x' = (x + 1) % 3
        Leave == x = 2 /\\ x' = 3
        Often(p) == []<>p
        Each(F(_)) == \\A n \\in 0..2 : F(n)
        RECURSIVE Down(_)
        Down(n) == IF n < 0 THEN TRUE ELSE <>(x = n) /\\ Down(n - 1)
        Small == x < 2
        """
            + ("Spec == x = 0 /\\ [][Spin \\/ Leave]_x /\\ " + fairness + "; P == " + property),
        "SPECIFICATION Spec PROPERTY P CHECK_DEADLOCK FALSE " + (cfg == null ? "" : cfg));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          TRUE;                       <>(x = 3); ; PROPERTY P in 0 to 0
          WF_x(Spin) /\\ WF_x(Leave);  <>(x = 3); ; PROPERTY P in 2 to 0
          WF_x(Spin) /\\ SF_x(Leave);  <>(x = 3); ; complete 4/5/4
          WF_x(Spin);  x = 0 ~> x = 2;            ; complete 4/5/4
          WF_x(Spin);  x = 2 ~> x = 0;            ; PROPERTY P in 3 to 3
          WF_x(Spin);  WF_x(Spin \\/ Leave);       ; complete 4/5/4
          WF_x(Spin);  SF_x(Leave);               ; PROPERTY P in 2 to 0
          WF_x(Spin);  ~~Often(x \\in {0, 3});     ; complete 4/5/4
          WF_x(Spin);  ~~Each(LAMBDA n : <>(x = n)); ; complete 4/5/4
          WF_x(Spin);  ~~Down(2);                 ; complete 4/5/4
          WF_x(Spin);  ~~Down(3);                 ; PROPERTY P in 2 to 0
          WF_x(Spin);  \\E r \\in [n : {0, 3}] : LET G(k) == Often(x = r.n + k) IN G(0); ; complete 4/5/4
          WF_x(Spin);  <>(x = 2); CONSTRAINT Small; complete 2/3/2
          TRUE;        <>(x = 2); CONSTRAINT Small; PROPERTY P in 0 to 0
          WF_x(Spin);  <>(x = 3); VIEW Small;       PROPERTY P in 2 to 0
          WF_x(Spin);  <>(x = 3); INVARIANT Small;  INVARIANT Small in 2
          WF_x(Spin);  <>(<<FALSE>>[x + 1]);      ; EVALUATION_ERROR in 1
          TRUE; \\E n \\in {x} : <>(x > n); ; a quantifier over a temporal formula needs a constant set
          """)
  void decidesTemporalProperties(String fairness, String property, String cfg, String expected) {
    assertThat(summary(explore(ring(fairness, property, cfg), new SearchOptions(2, null))))
        .isEqualTo(expected);
  }

  @Test
  void saysThatAConstraintLimitsTheResult() {
    Model model = ring("WF_x(Spin)", "<>(x = 2)", "CONSTRAINT Small");
    assertThat(explore(model, new SearchOptions(1, null)).notes())
        .containsExactly(
            "Temporal properties were checked only on behaviors within the constraints.");
  }

  @Test
  void rejectsLassosThatAreUnfairOrInnocent() {
    Model model = ring("WF_x(Spin)", "<>(x = 3)", null);
    Evaluator evaluator = new Evaluator(model);
    Counterexample found = explore(model, new SearchOptions(1, null)).counterexamples().get(0);
    Counterexample stuck = new Counterexample(found.states(), 2, found.violation(), List.of());
    assertThat(LassoCheck.objection(evaluator, model, stuck)).isEqualTo("the behavior is not fair");
    Model milder = ring("WF_x(Spin)", "<>(x = 2)", null);
    assertThat(LassoCheck.objection(new Evaluator(milder), milder, found))
        .isEqualTo("the behavior satisfies P");
  }
}
