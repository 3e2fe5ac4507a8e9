package dev.bmc.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorTest {
  private static void check(String units, String expected) {
    String errors =
        Specs.errors(InputException.Kind.SYNTAX, () -> Frontend.load(Specs.module(units)));
    assertThat(errors.replace("M.tla:", "")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          a == (1¶b == 2 § 3:1 Expected ')' for the '(' at line 2, column 6, found the definition that starts with 'b'
          a == 1 =¶b == {2,} § 3:1 Expected an expression, found the definition that starts with 'b' ¶ 3:9 Expected an expression, found '}'
          a == IF 1 THEN 2 § 3:1 Expected ELSE, found the end of the module
          a == 1¶b = 2 § 3:1 A definition needs '==', not '='
          a == 1 2 § 2:8 Expected an operator, a definition or a declaration, found '2'
          a == 1 /\\ 2 \\/ 3 § 2:13 '/\\' and '\\/' need parentheses to group them
          a == 1 = 2 = 3 § 2:12 '=' is not associative; add parentheses
          a == 1 [] 2 -> 3 § 2:8 This '[]' continues no CASE
          a == /\\ (1¶) § 3:1 Expected ')' for the '(' at line 2, column 9, found ')'; a list item ends at the first token that is not to the right of its bullet, the '/\\' at line 2, column 6
          a == "one § 2:6 This string is not closed on its line
          a == "\\q" § 2:7 Unknown escape in a string; write \\\\ for a backslash
          a == 1 (* (* *) § 2:8 This comment is never closed with *)
          a == 1; § 2:7 TLA+ has no use for the character ';'
          a == “b” § 2:6 TLA+ has no use for the character U+201C
          a == \\A x \\in {}, y : 1 § 2:19 Expected a set to range over: y \\in S
          a == [1 |-> 2] § 2:7 Expected a name and its set: x \\in S
          a == WF_x § 2:6 Fairness takes a subscript and one action: WF_vars(Action)
          a == 1¶EXTENDS Naturals § 3:1 EXTENDS must come directly after the module's header, once
          LOCAL VARIABLE x § 2:7 Expected a definition or INSTANCE after LOCAL, found 'VARIABLE'
          THEOREM TRUE <1> QED <1> QED § 2:22 The proof has already ended
          """)
  void syntax(String units, String expected) {
    check(units, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          VARIABLE count¶a == cuont¶b == nothing § 3:6 Unknown name 'cuont'; did you mean 'count'? ¶ 4:6 Unknown name 'nothing'
          a == Len(1 + 2) § 2:6 Unknown name 'Len'; add EXTENDS Sequences
          a == b¶b == 1 § 2:6 'b' is used before its definition
          a(n) == a(n) § 2:9 'a' is used in its own definition; declare it RECURSIVE first
          VARIABLE x¶a(x) == 1 § 3:3 'x' is already defined at 2:10
          EXTENDS Sequences¶Len == 1 § 3:1 'Len' is already defined in Sequences.tla
          TRUE == 1 § 2:1 'TRUE' is already defined by TLA+ itself
          a(x) == 1¶b == a § 3:6 'a' takes 1 argument, not 0
          a(F(_)) == 1¶b == a(1) § 3:8 Expected an operator of 1 argument
          a == LAMBDA x : 1 § 2:6 A LAMBDA can only be passed where an operator is expected
          a == @ § 2:6 '@' has a meaning only in the new value of an EXCEPT
          a == [f |-> 1, f |-> 2] § 2:16 The field 'f' is given twice
          RECURSIVE a(_) § 2:11 'a' is declared RECURSIVE but not defined beside it
          EXTENDS Naturlas § 2:9 Cannot find module Naturlas; did you mean 'Naturals'?
          EXTENDS M § 2:9 Modules depend on each other: M -> M
          I == INSTANCE Naturals¶a == I!Int § 3:8 Module Naturals does not define 'Int'
          ---- MODULE N ----¶CONSTANT c¶====¶INSTANCE N § 5:10 Module N needs 'c': add WITH c <- ...
          INSTANCE Naturals WITH c <- 1 § 2:24 'c' is no constant or variable of module Naturals
          a == {1}¶b == a!2 § 3:8 'a' has no part '2'
          RECURSIVE a¶a == {a!1} § 3:7 This subexpression contains its own name
          """)
  void names(String units, String expected) {
    check(units, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          a == (x')' § 3:7 Only a state expression can be primed or UNCHANGED
          a == LET unused == x'' IN 1 § 3:20 Only a state expression can be primed or UNCHANGED
          a(e) == e'¶b == a(x') § 4:6 An argument of 'a' has too high a level for it
          a(F(_)) == F(x')¶b == a(') § 4:6 An argument of 'a' has too high a level for it
          ASSUME x § 3:8 An assumption cannot depend on variables
          a == [](x') § 3:9 An action under [] must be [A]_v
          a == x' /\\ []x § 3:6 An action cannot stand beside a temporal formula; use [][A]_v
          a == ENABLED []x § 3:14 ENABLED takes an action, not a temporal formula
          RECURSIVE a(_)¶a(e) == e' § 4:1 A RECURSIVE operator cannot prime its parameters
          ---- MODULE N ----¶VARIABLE v¶====¶INSTANCE N WITH v <- x' § 6:22 The variable 'v' can only stand for a state expression
          """)
  void levels(String units, String expected) {
    check("VARIABLE x¶" + units, expected);
  }

  @Test
  void showsThePlaceInItsLine() {
    Source source = new Source("M.tla", "one\r\n\ttwo three\r\n" + "x".repeat(1000));
    assertThat(new Diagnostic(new Span(source, 10, 15), "Cause").render("error"))
        .isEqualTo("M.tla:2:6: error: Cause\n\ttwo three\n\t    ^");
    assertThat(new Diagnostic(new Span(source, 500, 501), "Cause").render("error").lines().skip(1))
        .containsExactly("..." + "x".repeat(240) + "...", " ".repeat(123) + "^");
  }
}
