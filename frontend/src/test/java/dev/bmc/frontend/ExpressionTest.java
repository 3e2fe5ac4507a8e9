package dev.bmc.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private static final String HEAD =
      "EXTENDS Integers, Sequences\nCONSTANTS a, b, c, S, F(_)\nVARIABLES x, y\nop ==\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          a + b * c § (PLUS a (TIMES b c))
          a - b - c § (MINUS (MINUS a b) c)
          a - b + c § (PLUS (MINUS a b) c)
          -a ^ b § (NEGATE (POWER a b))
          -a + b § (PLUS (NEGATE a) b)
          ~ a = b /\\ c § (AND (NOT (EQUAL a b)) c)
          a /\\ b \\land c § (AND a b c)
          S \\X S \\X S § (PRODUCT S S S)
          (S \\X S) \\X S § (PRODUCT (PRODUCT S S) S)
          SUBSET S \\cup S § (UNION (POWERSET S) S)
          a # b § (NOT (EQUAL a b))
          a\\notinS § (NOT (IN a S))
          S\\S § (DIFFERENCE S S)
          ∀ i ∈ ℕ : i ≤ a ⇒ ⟨i⟩ ≠ b § (FORALL i NAT (IMPLIES (LESS_EQ i a) (NOT (EQUAL (TUPLE i) b))))
          \\hFF + \\b101 + \\o17 § (PLUS (PLUS 255 5) 15)
          1..2 § (RANGE 1 2)
          "a\\"\\\\" § "a"\\"
          a (* one (* two *) \\* *) + b \\* c § (PLUS a b)
          x'[a].f § (AT (AT (PRIME x) a) "f")
          x[a, b] § (AT x (TUPLE a b))
          x.IF § (AT x "IF")
          a + IF b THEN c ELSE a + 1 § (PLUS a (IF b c (PLUS a 1)))
          CASE a -> 1 [] b -> 2 § (IF a 1 (IF b 2 NO_CASE_ARM))
          CASE a -> CASE b -> 1 [] OTHER -> 2 [] c -> 3 § (IF a (IF b 1 2) (IF c 3 NO_CASE_ARM))
          CASE a -> /\\ b [] OTHER -> c § (IF a b c)
          \\E i, j \\in S, k \\in a : i § (EXISTS i S (EXISTS j S (EXISTS k a i)))
          CHOOSE i : i § (CHOOSE i ANY i)
          \\A <<i, j>> \\in S : j § (FORALL <<i, j>> S (LET i == (AT <<i, j>> 1); j == (AT <<i, j>> 2) IN j))
          {i \\in S : i \\in a} § (FILTER i S (IN i a))
          {a \\in S} § (SET_OF (IN a S))
          {i + j : i, j \\in S} § (MAP [i, j] S S (PLUS i j))
          {i : i \\in S} § (MAP [i] S i)
          [i \\in S |-> i] § (FUNCTION i S i)
          [i \\in S, j \\in a |-> i] § (FUNCTION <<i, j>> (PRODUCT S a) (LET i == (AT <<i, j>> 1); j == (AT <<i, j>> 2) IN i))
          [f |-> a, g |-> b] § (RECORD [f, g] a b)
          [f : S] § (RECORDS [f] S)
          [S -> a] § (FUNCTION_SET S a)
          [x EXCEPT ![a].f = @, ![b] = c] § (EXCEPT (EXCEPT x a (EXCEPT @ "f" @)) b c)
          [][x \\in S]_<<x, y>> § (ALWAYS (ACTION_OR_STUTTER (IN x S) (TUPLE x y)))
          <><<x'>>_y § (EVENTUALLY (ACTION_AND_CHANGE (PRIME x) y))
          WF_x(y') /\\ SF_<<x>>(a) § (AND (WEAK_FAIRNESS (PRIME y) x) (STRONG_FAIRNESS a (TUPLE x)))
          SelectSeq(a, F) § (SELECT_SEQ a (LAMBDA [_1] (F _1)))
          SelectSeq(a, LAMBDA e : e) § (SELECT_SEQ a (LAMBDA [e] e))
          LET G(H(_, _)) == H(1, 2) IN G( - ) § (LET G[H] == (H 1 2) IN (G (LAMBDA [_1, _2] (MINUS _1 _2))))
          LET i ++ j == j IN a ++ b § (LET ++[i, j] == j IN (++ a b))
          here :: a + b § (PLUS a b)
          1.5 § (UNSUPPORTED "Real numbers are not supported")
          """)
  void resolves(String text, String expected) {
    assertThat(Specs.op(HEAD + text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          `/\\ a¶/\\ \\/ b¶   \\/ c¶/\\ x` § (AND a (OR b c) x)
          `/\\ a¶/\\ b¶\\/ c` § (OR (AND a b) c)
          ` /\\ a¶ /\\ b¶=> c` § (IMPLIES (AND a b) c)
          `/\\ a¶/\\ b¶ => c` § (AND a (IMPLIES b c))
          `\\/ \\E i \\in S : a¶\\/ b` § (OR (EXISTS i S a) b)
          `/\\ IF a THEN b ELSE /\\ c¶                    /\\ x¶/\\ y` § (AND (IF a b (AND c x)) y)
          `(/\\ a¶ /\\ b) = c` § (EQUAL (AND a b) c)
          `\t/\\ a => b¶        /\\ c` § (AND (IMPLIES a b) c)
          `(*😀*)/\\ a => b¶     /\\ c` § (AND (IMPLIES a b) c)
          """)
  void readsBulletedListsByColumn(String text, String expected) {
    assertThat(Specs.op(HEAD + text)).isEqualTo(expected);
  }

  @Test
  void marksRecursionOnlyWhereThereIsSome() {
    var spec =
        Frontend.load(
            Specs.module("RECURSIVE R(_)¶R(n) == R(n)¶f[n \\in {}] == f[n]¶g[n \\in {}] == n"));
    assertThat(List.of("R", "f", "g"))
        .map(name -> Specs.definition(spec, name).recursive())
        .containsExactly(true, true, false);
  }

  @Test
  void attachesAnnotations() {
    var spec =
        Frontend.load(
            Specs.module(
                """
                \\* @typeAlias: id = Str;
                CONSTANT (* @type: Int; *) N
                VARIABLES x,
                  \\* @type("Set($id)")
                  y
                \\* @type: Bool;
                LOCAL op == "@type: Str;" = x
                plain == 1
                """));
    assertThat(spec.typeAliases()).map(span -> span.text()).containsExactly(" id = Str");
    assertThat(spec.constants().get(0).annotation().text()).isEqualTo(" Int");
    assertThat(spec.variables().get(0).annotation()).isNull();
    assertThat(spec.variables().get(1).annotation().text()).isEqualTo("Set($id)");
    assertThat(Specs.definition(spec, "op").annotation().text()).isEqualTo(" Bool");
    assertThat(Specs.definition(spec, "plain").annotation()).isNull();
  }

  @Test
  void skipsProofsAndAxioms() {
    var spec =
        Frontend.load(
            Specs.module(
                """
                AXIOM FALSE
                THEOREM T == ASSUME NEW n \\in {}, NEW P(_) PROVE P(n)
                <1>1. CASE unknown
                  <2> DEFINE d == 1
                  <2>a. PICK k \\in {} : k BY <1>1 DEF -, d
                  <2> QED OBVIOUS
                <1> QED PROOF OMITTED
                ASSUME Named == TRUE
                """));
    assertThat(spec.assumptions()).map(formula -> formula.name()).containsExactly("Named");
  }
}
