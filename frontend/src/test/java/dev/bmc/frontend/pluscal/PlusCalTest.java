package dev.bmc.frontend.pluscal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlusCalTest {
  private static final String COUNTER = "--algorithm A { variable x = 0; { a: x := x + 1 } }";

  private static Source module(String algorithm) {
    return new Source("M.tla", "---- MODULE M ----\n(*\n" + algorithm + "\n*)\n====\n");
  }

  /** The translation alone, with its white space evened out. */
  private static String translated(String algorithm) {
    String text = PlusCal.translate(module(algorithm));
    return text.substring(text.indexOf("BEGIN TRANSLATION")).replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
      variable x = 0; { a: x := 1; x := 2 } ~ 46 ~ this statement needs a label: x is already assigned in this step
      variable x = 0; { a: x := 1; with (i = 1) x := i } ~ 46 ~ this statement needs a label: x is already assigned in this step
      variable x = 0; { a: with (i = 1) x := i; x := 1 } ~ 59 ~ this statement needs a label: x is already assigned in this step
      { a: skip; while (TRUE) skip } ~ 28 ~ this statement needs a label: it is a 'while' loop
      { a: goto a; skip } ~ 30 ~ this statement needs a label: it follows a 'goto'
      { a: if (TRUE) { b: skip }; skip } ~ 45 ~ this statement needs a label: it follows a statement that contains a label, 'call', 'return' or 'goto'
      process (P = 1) { skip } ~ 35 ~ this statement needs a label: it is the first statement of P
      { a: with (i = 1) { b: skip } } ~ 37 ~ a 'with' statement cannot contain a label
      { a: with (i = 1) while (TRUE) skip } ~ 35 ~ this statement needs a label, which a 'with' cannot contain: it is a 'while' loop
      { a: b: skip } ~ 22 ~ this statement already has the label a
      { Done: skip } ~ 19 ~ Done is reserved and cannot be a label
      { a: skip; a: skip } ~ 28 ~ a is declared twice
      { a: goto b } ~ 22 ~ there is no label b
      { a: return } ~ 22 ~ 'return' is allowed only in a procedure
      { a: call P() } ~ 22 ~ there is no procedure P
      procedure P(n) { p: return } { a: call P() } ~ 51 ~ procedure P takes 1 argument(s), not 0
      { a: y := 1 } ~ 22 ~ y is not a variable of the algorithm
      variable x; { a: x := 1 || x[1] := 2 } ~ 44 ~ x is assigned twice in one step
      variable pc; { a: skip } ~ 26 ~ pc is a variable of the translation
      variable x; process (P = 1) variable x; { a: skip } ~ 54 ~ x is already a global variable
      macro m() { a: skip } { m() } ~ 29 ~ a macro cannot contain a label
      macro m(v) { v := 1 } { m(1) } ~ 43 ~ the macro assigns to v, so this argument must be a variable or a part of one
      { m() } ~ 19 ~ no macro m is defined above; a procedure is invoked with 'call'
      variable x; { x := 1 x := 2 } ~ 40 ~ unexpected ':=' in the algorithm: is a ';' missing before this statement?
      variable x; { x := ; } ~ 36 ~ unexpected ';' in the algorithm: expected an expression
      variable x; { x = 1 } ~ 33 ~ unexpected '=' in the algorithm: expected ':='
      variable x; { x := (1; } ~ 38 ~ unexpected ';' in the algorithm: expected ')'
      variable x; { x := "a } ~ 36 ~ this string is not closed on its line
      """)
  void reportsTheCauseAndItsColumn(String inside, int column, String message) {
    Diagnostic first =
        catchThrowableOfType(
                InputException.class, () -> translated("--algorithm A { " + inside + " }"))
            .diagnostics()
            .get(0);
    assertThat(first.message()).isEqualTo(message);
    assertThat(first.span().position()).hasToString("M.tla:3:" + column);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
      variables x = 0, y = 0; { a: x := 1; y := x + r.x } ~ x' = 1 /\\ y' = x' + r.x
      variables x = 0, y = 0; { a: x := y || y := x } ~ x' = y /\\ y' = x /\\
      variables x = 0, y = 0; { a: x := 1; y := [x |-> x] } ~ y' = [x |-> x']
      variables x = 0, y = 0; { a: x := 1; y := S\\x } ~ y' = (S\\x')
      variable x = 0; { a: x[1] := 1 || x.f := 2 } ~ x' = [x EXCEPT ![1] = 1, !.f = 2]
      variable x; { a: skip } ~ CONSTANT defaultInitValue VARIABLES pc, x
      variable x = 0; { x := 1; x := 2 } ~ Next == \\/ Lbl_1 \\/ Lbl_2 \\/ Terminating
      variable x = 0; { while (TRUE) x := 1 - x } ~ VARIABLES x vars == << x >> Init == /\\ x = 0 Next == /\\ x' = 1 - x Spec
      variable x = 0; macro m(v, e) { v[2] := e * 2 } { m(x[1], 3 + 4) } ~ [x EXCEPT ![1][2] = (3 + 4) * 2]
      process (P \\in S) variable v = self; { a: v := v } process (Q = 0) variable v = 1; { a: v := v } ~ a_(self) == /\\ pc[self] = "a_" /\\ v_' = [v_ EXCEPT ![self] = v_[self]]
      fair+ process (P = 0) { a:- skip; b: skip } ~ SF_vars((pc[0] \\notin {"a"}) /\\ P)
      procedure Q() { q:+ return } fair process (P = 0) { a: call Q() } ~ WF_vars(P) /\\ WF_vars(Q(0)) /\\ SF_vars(q(0))
      procedure Q(n = 0) { q: return } { a: call Q(1); goto a } ~ stack' = << [procedure |-> "Q", n |-> n, pc |-> "a"] >> \\o stack
      """)
  void translates(String inside, String expected) {
    assertThat(translated("--algorithm A { " + inside + " }")).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      wf ~ WF_vars(P)
      -sf ~ SF_vars(P)
      termination ~ WF_vars(P)
      wfNext ~ WF_vars(Next)
      noDoneDisjunct ~ Next == \\/ P Spec
      labelRoot L ~ P == \\/ L1
      """)
  void followsOptions(String option, String expected) {
    assertThat(
            translated(
                "PlusCal options (label, "
                    + option
                    + ") --algorithm A { process (P = 0) { skip } }"))
        .contains(expected);
  }

  @Test
  void bothSyntaxesGiveOneTranslation() {
    String p =
        translated(
            """
        --fair algorithm A variables x \\in 1..3; define Big == x > 2 end define;
        begin a: while x > 0 do
          if Big then x := 2 elsif x = 2 then either x := 1 or skip end either;
          else with i \\in {0}; j = i do x := j end with end if end while
        end algorithm""");
    String c =
        translated(
            """
        --fair algorithm A { variables x \\in 1..3; define { Big == x > 2 }
        { a: while (x > 0)
          if (Big) x := 2; else if (x = 2) { either x := 1; or skip } else with (i \\in {0}, j = i) x := j
        } }""");
    assertThat(p).isEqualTo(c).contains("WF_vars(Next)");
  }

  @Test
  void bulletsStayAlignedWhenNamesGrow() {
    String text =
        PlusCal.translate(
            module(
                "--algorithm A { process (P \\in S) variable v = 0; {\na: await v /\\ \\/ v\n\t      \\/ w } }"));
    List<Integer> columns =
        text.lines()
            .filter(line -> line.endsWith("\\/ v[self]") || line.endsWith("\\/ w"))
            .map(line -> line.indexOf("\\/"))
            .toList();
    assertThat(columns).hasSize(2).containsOnly(columns.get(0));
  }

  @Test
  void positionsPointIntoTheAlgorithm() {
    Source expanded = PlusCal.expand(module("(* 😀 *)\n" + COUNTER)).source();
    assertThat(expanded.position(expanded.text().indexOf("a =="))).hasToString("M.tla:4:35");
    assertThat(expanded.position(expanded.text().lastIndexOf("+ 1"))).hasToString("M.tla:4:45");
    assertThat(expanded.position(expanded.text().indexOf("===="))).hasToString("M.tla:6:1");
  }

  @Test
  void aLoneCarriageReturnEndsALine() {
    Source saved = new Source("M.tla", module(COUNTER).text().replace('\n', '\r'));
    assertThat(PlusCal.translate(saved)).isEqualTo(PlusCal.translate(module(COUNTER)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aStaleTranslationIsReplacedAndAnEditedOneIsKept(String newline) {
    String written =
        PlusCal.translate(new Source("M.tla", module(COUNTER).text().replace("\n", newline)));
    assertThat(written.replace(newline, "")).doesNotContain("\n", "\r");
    assertThat(PlusCal.translate(new Source("M.tla", written))).isEqualTo(written);

    PlusCal.Expansion stale =
        PlusCal.expand(new Source("M.tla", written.replace(":= x + 1", ":= x + 2")));
    assertThat(stale.source().text()).contains("x' = x + 2").doesNotContain("x + 1");
    assertThat(stale.notes()).isEmpty();

    Source edited = new Source("M.tla", written.replace("x' = x + 1", "x' = 7"));
    assertThat(PlusCal.expand(edited).source()).isSameAs(edited);
    assertThat(PlusCal.expand(edited).notes())
        .extracting(Diagnostic::message)
        .containsExactly(
            "the TLA+ is checked as it stands, not the PlusCal algorithm: its translation has been edited");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(* start it with --algorithm and a name *)\n====",
        "\\* --algorithm A { }\n====",
        "S == \"(* --algorithm A {\"\n====",
        "====\n(* " + COUNTER + " *)"
      })
  void proseIsNoAlgorithm(String rest) {
    Source source = new Source("M.tla", "---- MODULE M ----\n" + rest);
    assertThat(PlusCal.expand(source).source()).isSameAs(source);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      PlusCal options (wfNext) --algorithm A { process ~ 1234abcd ~ true ~ false
      --fair algorithm A { process ~ 7c28162a ~ false ~ false
      PlusCal options (sf) --algorithm A { process ~ 1234abcd ~ false ~ true
      --algorithm A { fair process ~ 1234abcd ~ false ~ true
      """)
  void keepsOnlyFairnessThatNoDeletedFairCanHaveLeft(
      String opening, String checksum, boolean kept, boolean refused) {
    String stored =
        PlusCal.translate(module(opening + " (P = 0) { a: skip } }"))
            .replace(opening, "--algorithm A { process")
            .replace("\\in STRING", "= \"" + checksum + "\"");
    assertThat(stored).contains("F_vars(");
    String expanded = PlusCal.expand(new Source("M.tla", stored)).source().text();
    assertThat(expanded.contains("F_vars(")).isEqualTo(kept);
    assertThat(expanded.contains("!Unsupported(")).isEqualTo(refused);
  }

  @Test
  void refusesRunawayMacrosAndNesting() {
    StringBuilder macros = new StringBuilder("macro m0(e) { print e }");
    for (int i = 1; i < 40; i++) {
      macros.append(" macro m%d(e) { m%d(e + e) }".formatted(i, i - 1));
    }
    assertThatThrownBy(() -> translated("--algorithm A { " + macros + " { m39(1) } }"))
        .hasMessage("macros expand this expression to over 1000000 tokens");
    assertThatThrownBy(() -> translated("--algorithm A { { print " + "(".repeat(10_000)))
        .hasMessage("the algorithm is nested too deeply");
  }

  @Test
  void damagedAlgorithmsGiveATranslationOrADiagnostic() {
    String[] words =
        "--algorithm A { variables x = 0 , y ; macro m ( v ) { v := 1 } procedure Q ( n ) { q : return } fair process ( P \\in S ) { a : while ( x ) { either m ( y ) or call Q ( 1 ) ; b : with ( i = 1 ) if ( i ) goto a } } }"
            .split(" ");
    Random random = new Random(1);
    int refused = 0;
    for (int run = 0; run < 2000; run++) {
      String[] damaged = words.clone();
      for (int i = random.nextInt(3); i >= 0; i--) {
        damaged[3 + random.nextInt(words.length - 3)] =
            random.nextBoolean() ? "" : words[random.nextInt(words.length)];
      }
      try {
        assertThat(translated(String.join(" ", damaged))).contains("Spec ==");
      } catch (InputException e) {
        assertThat(e.diagnostics().get(0).render("error")).startsWith("M.tla:");
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 1999);
  }
}
