package dev.bmc.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.smt.Representation;
import dev.bmc.symbolic.Strategy;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shrunk specs on which the engines once differed: verdict, Init, Next, cfg entry, formula. */
class RegressionTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          ASSERTION at 1 ::: x = 0 ::: x' = 1 - x /\\ Assert(x = 0, "failed") ::: INVARIANT ::: TRUE
          INVARIANT at 1 ::: x \\in [n : 0..2, empty : {FALSE}] ::: x' = [x EXCEPT !.empty = (1..x.n = {}), !.n = @ + 3] ::: INVARIANT ::: x.n # 4
          PROPERTY at 1 ::: x = <<0, 0>> ::: \\E n \\in 1..3 : x' = <<n, 0>> ::: PROPERTY Changing INVARIANT ::: (CHOOSE i \\in 1..2 : \\A k \\in 1..2 : x[i] >= x[k]) > 0
          ok ::: x = 0 ::: x' \\in {x, 1} ::: PROPERTY ::: [][1 \\div (1 - x) = 1]_x
          """)
  void theEnginesAgree(String verdict, String init, String next, String entry, String formula) {
    RandomSpec spec =
        new RandomSpec(
            "x",
            Term.of(
                "Init == ",
                init,
                "\nNext == ",
                next,
                "\nP == ",
                formula,
                "\nChanging == [][FALSE]_x\n"),
            SpecGenerator.CONSTANTS + "INIT Init NEXT Next CHECK_DEADLOCK FALSE " + entry + " P",
            List.of());
    Trial trial = new Trial(spec.model());
    for (Representation representation : Representation.values()) {
      trial.compareStates(representation);
      trial.compareCheck(representation, Strategy.UNROLLING);
      trial.compareCheck(representation, Strategy.ROUNDS);
    }
    assertThat(trial.summary()).isEqualTo(verdict);
  }
}
