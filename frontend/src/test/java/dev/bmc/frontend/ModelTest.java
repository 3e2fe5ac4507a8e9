package dev.bmc.frontend;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.InputException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelTest {
  private static final String SPEC =
      """
      EXTENDS Naturals
      CONSTANTS N, F(_)
      VARIABLE x
      ASSUME N > 0
      Init == x = 0
      Other == x = 1
      Next == x' = x + N
      Step(k) == [][x' = k]_x
      Fair == WF_x(Next)
      Spec == Init /\\ [][Next]_x /\\ Fair
      Inv == x \\in Nat
      Trace(states) == states # 0
      Mixed == LET P == []Inv IN Other /\\ P /\\ Step(7) /\\ <>Inv
      Small == 0..2
      Twice(e) == 2 * e
      UsesF == F(1)
      Pick == N \\in Small
      Loop == N
      """;

  private static Model model(String config, ModelOptions options) {
    return Frontend.model(Specs.module(SPEC), Specs.lines(config), options);
  }

  private static Model model(String config) {
    return model(config, ModelOptions.DEFAULT);
  }

  private static ModelOptions flags(
      String init, List<String> invariants, String cinit, Map<String, String> constants) {
    return new ModelOptions(
        null, false, init, null, invariants, List.of(), cinit, constants, false, List.of());
  }

  private static String show(List<Formula> formulas) {
    return formulas.stream()
        .map(f -> f.name() + ": " + Specs.show(f.expr()))
        .collect(joining("; "));
  }

  @Test
  void splitsTheSpecification() {
    Model.Behavior behavior = model("CONSTANT N = 1 SPECIFICATION Spec").behavior();
    assertThat(show(List.of(behavior.init(), behavior.next()))).isEqualTo("Init: Init; Next: Next");
    assertThat(behavior.fairness()).map(Specs::show).containsExactly("(WEAK_FAIRNESS Next x)");
  }

  @Test
  void splitsAProperty() {
    Properties properties = model("CONSTANT N = 1 PROPERTY Mixed").properties();
    assertThat(show(properties.initial())).isEqualTo("Mixed: Other");
    assertThat(show(properties.invariants())).isEqualTo("Mixed: Inv");
    assertThat(show(properties.actions()))
        .isEqualTo("Mixed: (ACTION_OR_STUTTER (EQUAL (PRIME x) 7) x)");
    assertThat(show(properties.temporal())).isEqualTo("Mixed: (EVENTUALLY Inv)");
    assertThat(properties.deadlock()).isTrue();
  }

  @Test
  void letsFlagsWin() {
    Model model =
        model(
            "CONSTANT N = 1 SPECIFICATION Spec PROPERTY Mixed CHECK_DEADLOCK FALSE",
            flags("Other", List.of("x < 3", "Next", "Trace"), null, Map.of("N", "Len(<<>>)")));
    Properties properties = model.properties();
    assertThat(model.behavior().init().name()).isEqualTo("Other");
    assertThat(model.behavior().fairness()).hasSize(1);
    assertThat(show(properties.invariants())).isEqualTo("x < 3: (LESS x 3)");
    assertThat(show(properties.actionInvariants())).isEqualTo("Next: Next");
    assertThat(properties.traceInvariants()).map(Object::toString).containsExactly("Trace");
    assertThat(properties.temporal()).isEmpty();
    assertThat(properties.deadlock()).isFalse();
    assertThat(Specs.show(Specs.definition(model.spec(), "N"))).isEqualTo("N == (LEN TUPLE)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          N = -3 § N § N == -3
          N = {a, "s", {TRUE}} (* a (* nested *) comment *) § N § N == (SET_OF #a "s" (SET_OF TRUE))
          N <- Small § N § N == Small
          N = 1 F <- Twice § F § F[_1] == (Twice _1)
          N = 1 F(1) = a § F § F[_1] == (IF (EQUAL (TUPLE _1) (TUPLE 1)) #a NO_CASE_ARM)
          N = 1 Small = Small § Small § Small == #Small
          N = 1 Nat <- Small § Nat § Nat == Small
          N = 1 Nat <- [Naturals] Small § Inv § Inv == (IN x Nat)
          """)
  void bindsConstants(String assignments, String name, String expected) {
    Model model = model("CONSTANTS " + assignments);
    assertThat(Specs.show(Specs.definition(model.spec(), name))).isEqualTo(expected);
    assertThat(model.spec().constants()).isEmpty();
  }

  @Test
  void leavesConstantsOpenForCinit() {
    Model model = model("CONSTANT N = 1", flags(null, List.of(), "Pick", Map.of()));
    assertThat(model.variables()).map(v -> v.name() + v.rigid()).containsExactly("xfalse", "Ntrue");
    assertThat(Specs.show(model.behavior().init().expr()))
        .isEqualTo("(AND Pick (GREATER N 0) Init)");
    assertThat(Specs.show(model.behavior().next().expr())).isEqualTo("(AND (UNCHANGED N) Next)");
    assertThat(model.spec().assumptions()).isEmpty();
  }

  @Test
  void readsPrimesInAnInitialPredicateAsApalacheDoes() {
    Model model = model("CONSTANT N = 1 INIT Next");
    Expr.Call init = (Expr.Call) model.behavior().init().expr();
    assertThat(Specs.show(init.definition())).isEqualTo("Next == (EQUAL x (PLUS x N))");
    assertThat(model.spec().notes())
        .map(Specs::brief)
        .containsExactly("M.tla:8:1 The primes in Next are ignored, as it picks initial values");
  }

  @Test
  void overridesInsideInstances() {
    String units =
        """
        ---- MODULE Inner ----
        CONSTANT c
        Pick == CHOOSE e : e # c
        ====
        I(c) == INSTANCE Inner
        Two == 2
        op == I(1)!Pick
        """;
    Model model =
        Frontend.model(Specs.module(units), "CONSTANT Pick <- [Inner] Two", ModelOptions.DEFAULT);
    assertThat(model.behavior()).isNull();
    assertThat(model.spec().definitions())
        .map(Specs::show)
        .containsExactly("Two == 2", "Pick == Two", "op == Pick");
  }

  @Test
  void appliesApalachesOverrides() {
    var spec = Frontend.load(Specs.module("N == 1¶op == N¶OVERRIDE_N == 2"));
    assertThat(Specs.show(Specs.definition(spec, "N"))).isEqualTo("N == OVERRIDE_N");
  }

  @Test
  void ordersWordsAsTlcMeetsThem() {
    String units = "CONSTANT S¶op == <<\"late\", [field |-> \"S\"]>>";
    Model model = Frontend.model(Specs.module(units), "CONSTANT S = {b, a}", ModelOptions.DEFAULT);
    assertThat(model.spec().words()).containsExactly("b", "a", "S", "field", "late");
  }

  @Test
  void notesWhatItDoesNotUse() {
    assertThat(model("CONSTANT N = 1 Smal = 2").spec().notes())
        .map(Specs::brief)
        .containsExactly(
            "M.cfg:1:16 Unused: Module M does not define 'Smal'; did you mean 'Small'?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          INIT Init § M.tla:3:11 The constant 'N' has no value; set it in the cfg or with --const
          CONSTANT N = 1 INVARIANT UsesF § M.tla:3:14 The constant 'F' has no value; set it in the cfg or with --const
          CONSTANT N = 1 INVARIANT Innv Nope § M.cfg:1:26 Module M does not define 'Innv'; did you mean 'Inv'? ¶ M.cfg:1:31 Module M does not define 'Nope'
          CONSTANT N = 1¶INVARIENT Inv § M.cfg:2:1 Expected '=' or '<-' after 'INVARIENT'; did you mean 'INVARIANT'?
          init Init § M.cfg:1:1 Expected a keyword such as CONSTANT, SPECIFICATION or INVARIANT, found 'init'; did you mean 'INIT'?
          CONSTANT N = 1..3 § M.cfg:1:15 A cfg holds no expressions; define this value in the spec and name it with '<-'
          CONSTANT N = {1¶INIT § M.cfg:2:1 Expected '}', found 'INIT' ¶ M.cfg:2:1 Expected a name after INIT
          INIT Init # mine § M.cfg:1:11 A comment in a cfg starts with \\*
          INIT Init INIT Other § M.cfg:1:11 INIT is given twice
          CHECK_DEADLOCK no § M.cfg:1:16 Expected TRUE or FALSE, found 'no'
          CONSTANT N = 1 N = 2 § M.cfg:1:16 'N' is given two values
          CONSTANT N = 1 x = 2 § M.cfg:1:16 'x' is neither a constant nor a definition
          CONSTANT N <- Twice § M.cfg:1:15 'Twice' must take the parameters of 'N'
          CONSTANT N <- Loop § M.cfg:1:10 After the replacements, 'N' is defined by itself
          CONSTANT N = 1 SPECIFICATION Spec INIT Init § M.cfg:1:30 Give either SPECIFICATION, or INIT and NEXT
          CONSTANT N = 1 SPECIFICATION Init § M.tla:6:1 The SPECIFICATION Init lacks a conjunct [][Next]_vars
          CONSTANT N = 1 INVARIANT Fair § M.cfg:1:26 'Fair' is a temporal formula; check it with PROPERTY or --temporal
          CONSTANT N = 1 CONSTRAINT Next § M.cfg:1:27 'Next' is an action, but CONSTRAINT needs a state predicate
          CONSTANT N = 1 VIEW Twice § M.cfg:1:21 'Twice' has parameters, so it cannot be VIEW
          """)
  void rejects(String config, String expected) {
    assertThat(Specs.errors(InputException.Kind.CONFIG, () -> model(config))).isEqualTo(expected);
  }
}
