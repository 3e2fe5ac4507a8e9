package dev.bmc.explicit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.frontend.model.Model;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code ENABLED} in an abstract module speaks of that module's variables, under any mapping. */
class RefinementTest {
  private static String check(String formula, String mapping, String keyword) {
    Model model =
        Specs.model(
            """
            ---- MODULE Abstract ----
            VARIABLES a, b
            vars == <<a, b>>
            Sum == a + b
            Set(v, e) == v' = e
            Can(action) == ENABLED action
            F == %s
            ====
            VARIABLE z
            Spec == z = 0 /\\ [][z < 2 /\\ z' = z + 1]_z /\\ WF_z(z < 2 /\\ z' = z + 1)
            I == INSTANCE Abstract WITH %s
            P == I!F
            """
                .formatted(formula, mapping),
            "SPECIFICATION Spec CHECK_DEADLOCK FALSE " + keyword + " P");
    return Specs.summary(Specs.explore(model, new SearchOptions(1, null)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          ENABLED (a' = 0 /\\ b' = 1);                          complete 3/3/3
          ENABLED (a < 2 /\\ a' = 7);                           INVARIANT P in 2
          ENABLED (Set(a, 5) /\\ UNCHANGED b /\\ Sum' < 6);      INVARIANT P in 1
          ENABLED (a' \\in 0..3 /\\ a' > a + 1);                 INVARIANT P in 2
          ENABLED (\\E n \\in 0..1 : a' = n /\\ a' > b);          INVARIANT P in 1
          ENABLED (LET d == a IN a' = 1 /\\ d' # d);            INVARIANT P in 1
          ENABLED (a' = 1 /\\ 0 # LET d == a IN d' - d);        INVARIANT P in 1
          ENABLED ((a' = 0 \\/ a' = 1) /\\ a' = a);              INVARIANT P in 2
          ENABLED (IF a = 1 THEN FALSE ELSE b' = 9);            INVARIANT P in 1
          ENABLED <<a' = 1 /\\ UNCHANGED b>>_vars;              INVARIANT P in 1
          ENABLED <<a' = 1>>_vars;                              complete 3/3/3
          ENABLED (<<a' = 1>>_vars /\\ b' = b);                 INVARIANT P in 1
          ENABLED [FALSE]_vars;                                 complete 3/3/3
          ENABLED (a' > 0); cannot decide ENABLED under this INSTANCE: a' is used before it is assigned
          Can(a' = 0); cannot decide ENABLED under this INSTANCE: the action is a parameter
          """)
  void enabledIgnoresTheMapping(String formula, String expected) {
    assertThat(check(formula, "a <- z, b <- z", "INVARIANT")).isEqualTo(expected);
    assertThat(check(formula, "a <- z + 0, b <- 1 * z", "INVARIANT")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          WF_vars(a = 0 /\\ a' = 1 /\\ b' = b); a <- z \\div 2, b <- 0; complete 3/3/3
          WF_vars(a = 0 /\\ a' = 1 /\\ b' = b); a <- z \\div 3, b <- 0; PROPERTY P in 2 to 2
          SF_vars(a = 0 /\\ a' = 1 /\\ b' = b); a <- 0, b <- z;         PROPERTY P in 2 to 2
          """)
  void abstractFairnessMustBeMet(String formula, String mapping, String expected) {
    assertThat(check(formula, mapping, "PROPERTY")).isEqualTo(expected);
  }
}
