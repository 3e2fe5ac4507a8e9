package dev.bmc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.frontend.ir.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineTest {
  private static final String INIT = "Init == x = 1 /\\ y = 0\n";

  private static List<String> successors(Evaluator evaluator, Machine machine) {
    List<String> found = new ArrayList<>();
    machine.setLevel(1);
    machine.successors(
        evaluator.encode(Specs.state(1, 0)),
        state -> found.add(FunctionValue.tuple(evaluator.decode(state).values()).toString()));
    return found;
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
          x' \\in 1..2 /\\ y' = x' + x                           ==> [<<1, 2>>, <<2, 3>>] ==> 2
          x' \\in 1..3 /\\ x' = 2 /\\ UNCHANGED y                ==> [<<2, 0>>] ==> 1
          x' = 2 /\\ UNCHANGED <<x, <<y>>>>                      ==> [] ==> 0
          x' \\subseteq {1} /\\ y' = y                           ==> [<<{}, 0>>, <<{1}, 0>>] ==> 2
          x > 0 /\\ (x = 1 \\/ y = 0) /\\ UNCHANGED <<x, y>>     ==> [<<1, 0>>] ==> 2
          UNCHANGED <<x, y>> /\\ (x = 1 \\/ y = 0)               ==> [<<1, 0>>] ==> 1
          y' = y /\\ (x = 1 \\/ 1 \\div y = 0) /\\ x' = x        ==> [<<1, 0>>] ==> 1
          y' = y /\\ (\\E i \\in 0..2 : i >= x) /\\ x' = x       ==> [<<1, 0>>] ==> 2
          \\A i \\in 0..x : IF i = 0 THEN x' = 5 ELSE y' \\in {i, 7} ==> [<<5, 1>>, <<5, 7>>] ==> 2
          LET v == x' + 1 IN x' \\in 1..2 /\\ y' = v             ==> [<<1, 2>>, <<2, 3>>] ==> 2
          LET Set(v, e) == v' = e IN Set(x, 3) /\\ Set(y, x)     ==> [<<3, 1>>] ==> 1
          LET s == x + y IN x' = 5 /\\ y' = 1 /\\ s' = s + 5     ==> [<<5, 1>>] ==> 1
          x' = ENABLED (x' = y /\\ x' > 0) /\\ y' = ENABLED <<y' = y>>_<<x, y>> ==> [<<FALSE, TRUE>>] ==> 1
          (x' = x + 1 /\\ y' = y) \\cdot (y' = x /\\ x' = 2 * x) ==> [<<4, 2>>] ==> 1
          LET g == Guess({2, 3}) IN x' = g /\\ y' = g            ==> [<<2, 2>>, <<3, 3>>] ==> 2
          x' = TLCGet("level") + 4 /\\ y' = y                    ==> [<<5, 0>>] ==> 1
          LET RECURSIVE R(_) R(n) == IF n = 0 THEN x' = 0 ELSE x' = n \\/ R(n - 1) IN y' = y /\\ R(x) ==> [<<1, 0>>, <<0, 0>>] ==> 2
          """)
  void findsSuccessors(String next, String states, long generated) {
    Evaluator evaluator = Specs.system(INIT + "Next == " + next, "");
    Machine machine = evaluator.newMachine();
    assertThat(successors(evaluator, machine)).hasToString(states);
    assertThat(machine.generated()).isEqualTo(generated);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
          \\E i \\in {4} : Move(i) ==> Move(4) does not assign y'
          y' = x' /\\ x' = 1       ==> x' is used before it is assigned
          x' \\in Nat /\\ y' = y   ==> cannot list the members of Nat: it is not known to be finite
          """)
  void saysWhatIsMissing(String next, String message) {
    Evaluator evaluator = Specs.system(INIT + "Move(i) == x' = i\nNext == " + next, "");
    assertThatThrownBy(() -> successors(evaluator, evaluator.newMachine())).hasMessage(message);
  }

  @Test
  void splitsNextIntoNamedInstances() {
    Evaluator evaluator =
        Specs.system(
            INIT
                + """
                Put(i, j) == x' = i /\\ y' = j
                Rest == UNCHANGED <<x, y>>
                Next == (\\E i \\in 1..2 : Put(i, i + 1)) \\/ Rest \\/ \\E i \\in 0..x : Put(i, i)
                """,
            "");
    assertThat(evaluator.actions())
        .extracting(ActionInstance::label)
        .containsExactly("Put(1, 2)", "Put(2, 3)", "Rest", "Next");
  }

  @Test
  void anInitialPredicateSeesEachChoice() {
    Evaluator evaluator =
        Specs.system("Init == LET d == x * 2 + 1 IN x \\in 1..2 /\\ y = d\nNext == FALSE", "");
    List<State> found = new ArrayList<>();
    evaluator.newMachine().initialStates(state -> found.add(evaluator.decode(state)));
    assertThat(found).containsExactly(Specs.state(1, 3), Specs.state(2, 5));
  }

  /** A machine that has never seen a state has nothing cached about it. */
  @Test
  void cachesNeverChangeAnAnswer() {
    Evaluator evaluator =
        Specs.system(
            INIT
                + """
                Next == FALSE
                Under(n) == {i \\in 0..n : i % 3 = 0 /\\ i # y}
                Primed(F(_)) == \\E i \\in 0..y : F(x + i) % 4 = 0
                E == <<Under(x), Under(y)', {Under(i) : i \\in Under(x')}, Primed(LAMBDA v : v'),
                       [<<x, 1>> EXCEPT ![1] = @ + y'], ENABLED (x' \\in Under(y) /\\ x' > x)>>
                """,
            "");
    Expr expr = Specs.definition(evaluator, "E");
    Compiled warm = evaluator.newMachine().compile(expr);
    Random random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      int[] state = evaluator.encode(Specs.state(random.nextInt(9), random.nextInt(9)));
      int[] next = evaluator.encode(Specs.state(random.nextInt(9), random.nextInt(9)));
      assertThat(warm.value(state, next))
          .isEqualTo(evaluator.newMachine().compile(expr).value(state, next));
    }
  }

  @Test
  void aProfileCountsEvaluations() {
    Evaluator evaluator = Specs.system(INIT + "Next == x' = {i \\in 0..x : i > y} /\\ y' = y", "");
    Profile profile = new Profile();
    Machine machine = evaluator.newMachine(profile);
    successors(evaluator, machine);
    successors(evaluator, machine);
    assertThat(profile.costliest(9))
        .filteredOn(cost -> cost.span().text().equals("{i \\in 0..x : i > y}"))
        .extracting(Profile.Cost::evaluations)
        .containsExactly(2L);
  }
}
