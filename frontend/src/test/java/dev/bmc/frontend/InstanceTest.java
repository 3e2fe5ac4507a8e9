package dev.bmc.frontend;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each expectation lists every definition of the flattened spec. */
class InstanceTest {
  private static final String INNER =
      """
      ---- MODULE Inner ----
      CONSTANT c
      VARIABLE v
      One == 1
      Get == v
      Put(e) == Get' = <<e, c, One>>
      ====
      VARIABLES x, y
      """;

  private static String flatten(String units) {
    return Frontend.load(Specs.module(units)).definitions().stream()
        .map(Specs::show)
        .collect(joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          I == INSTANCE Inner WITH c <- 2, v <- x ¶ op == I!Get § Get == x; op == Get
          I == INSTANCE Inner WITH c <- 2, v <- <<x, y>> ¶ op == I!Get § v == (TUPLE x y); Get == v; op == Get
          I(k) == INSTANCE Inner WITH c <- 2, v <- x[k] ¶ op == I(3)!Get § v[k] == (AT x k); Get[k] == (v k); op == (Get 3)
          I(c) == INSTANCE Inner WITH v <- x ¶ op == I(3)!One § One == 1; op == One
          I(c) == INSTANCE Inner WITH v <- y ¶ op == I(3)!Put(4) § Get[c] == y; c[c] == c; One == 1; Put[c, e] == (EQUAL (PRIME (Get c)) (TUPLE e (c c) One)); op == (Put 3 4)
          CONSTANT c ¶ INSTANCE Inner WITH v <- y § One == 1; Get == y; Put[e] == (EQUAL (PRIME Get) (TUPLE e c One))
          op(k) == LET I == INSTANCE Inner WITH c <- 2, v <- x[k] IN I!Get § op[k] == (LET c == 2; v == (AT x k); Get == v IN Get)
          ---- MODULE Mid ---- ¶ VARIABLE w ¶ J(j) == INSTANCE Inner WITH c <- 2, v <- w[j] ¶ ==== ¶ I(i) == INSTANCE Mid WITH w <- x[i] ¶ op == I(1)!J(2)!Get § w[i] == (AT x i); v[i, j] == (AT (w i) j); Get[i, j] == (v i j); op == (Get 1 2)
          ---- MODULE Ops ---- ¶ CONSTANT F(_) ¶ Use == F(1) ¶ ==== ¶ INSTANCE Ops WITH F <- LAMBDA e : {e} § F[e] == (SET_OF e); Use == (F 1)
          """)
  void copiesWhatDependsOnTheSubstitution(String units, String expected) {
    assertThat(flatten(INNER + units)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          `D == /\\ 1¶     /\\ 2¶     /\\ 3` § D!2 § (LET D!2 == 2 IN D!2)
          D == 1 /\\ 2 /\\ 3 § D!<< § (LET D!<< == (AND 1 2) IN D!<<)
          D(p) == \\A i \\in {} : <<p, i>> § D(1)!(2)!>> § (LET D!!>>[p, i] == i IN (D!!>> 1 2))
          D == \\A i, j \\in {} : {at(j, i) :: i} § D!at(1, 2) § (LET D!at[j, i] == i IN (D!at 1 2))
          D == LET e == 1 IN {e} § D!e § (LET D!e == (LET e == 1 IN 1) IN D!e)
          D == CASE 1 -> 2 [] OTHER -> 3 § D!2!2 § (LET D!2!2 == 3 IN D!2!2)
          THEOREM D == 1 = 2 § D!: § (LET D!: == (EQUAL 1 2) IN D!:)
          """)
  void selectsSubexpressions(String definition, String name, String expected) {
    assertThat(Specs.op(definition + "¶op == " + name)).isEqualTo(expected);
  }
}
