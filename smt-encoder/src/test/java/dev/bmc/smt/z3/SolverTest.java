package dev.bmc.smt.z3;

import static dev.bmc.smt.circuit.Circuit.not;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.z3.Context;
import com.microsoft.z3.Status;
import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Quantifiers;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
  private final Circuit circuit = new Circuit();
  private final Arithmetic terms = new Arithmetic(circuit);
  private final Solver solver = new Solver(terms);

  @AfterEach
  void close() {
    solver.close();
  }

  private int is(int term, long value) {
    return terms.equal(term, terms.integer(value));
  }

  @Test
  void assumptionsDoNotLastAndHaveACore() {
    int a = circuit.input();
    int b = circuit.input();
    int c = circuit.input();
    solver.add(not(a), b);
    assertThat(solver.satisfiable(c, a, not(b))).isFalse();
    assertThat(solver.core(c, a, not(b))).containsExactly(a, not(b));
    assertThat(solver.satisfiable(a)).isTrue();
    assertThat(solver.assignment().holds(b)).isTrue();
  }

  @Test
  void assertionsSurviveTheChangeToTheGeneralSolver() {
    int a = circuit.input();
    solver.add(a);
    assertThat(solver.satisfiable()).isTrue();
    int x = circuit.input(Gate.INT_INPUT);
    assertThat(solver.satisfiable(is(terms.ite(a, x, terms.integer(0)), 7))).isTrue();
    assertThat(solver.assignment().integer(x)).isEqualTo(7);
    assertThat(solver.satisfiable(not(a))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"7,2,3", "-7,2,-4", "7,-2,-4", "-7,-2,3"})
  void divisionRoundsDown(int dividend, int divisor, int quotient) {
    int x = circuit.input(Gate.INT_INPUT);
    int result = terms.divide(x, terms.integer(divisor));
    assertThat(solver.satisfiable(is(x, dividend), not(is(result, quotient)))).isFalse();
    assertThat(solver.satisfiable(is(x, dividend))).isTrue();
    assertThat(solver.assignment().integer(result)).isEqualTo(quotient);
  }

  @Test
  void arraysAreFunctionsOfTheirIndex() {
    int array = circuit.input(Gate.BOOL_ARRAY_INPUT);
    int x = circuit.input(Gate.INT_INPUT);
    solver.add(terms.select(array, x));
    solver.add(not(terms.select(array, terms.integer(3))));
    assertThat(solver.satisfiable(is(x, 3))).isFalse();
    assertThat(solver.satisfiable(is(x, 4))).isTrue();
  }

  @Test
  void integersAreQuantifiedByZ3() {
    int x = circuit.input(Gate.INT_INPUT);
    int k = circuit.input(Gate.INT_INPUT);
    int gap = circuit.and(terms.less(x, k), terms.less(k, terms.integer(10)));
    int room = new Quantifiers(terms).exists(new int[] {k}, gap);
    assertThat(solver.satisfiable(not(room), is(x, 8))).isFalse();
    assertThat(solver.satisfiable(not(room), is(x, 9))).isTrue();
  }

  @Test
  void aBudgetEndsAHardCheck() {
    int[][] sits = new int[12][];
    for (int pigeon = 0; pigeon < sits.length; pigeon++) {
      sits[pigeon] = IntStream.range(0, 11).map(hole -> circuit.input()).toArray();
      solver.add(sits[pigeon]);
      for (int other = 0; other < pigeon; other++) {
        for (int hole = 0; hole < 11; hole++) {
          solver.add(not(sits[pigeon][hole]), not(sits[other][hole]));
        }
      }
    }
    assertThat(solver.checkWithin(50)).isEqualTo(Solver.Answer.UNDECIDED);
  }

  @ParameterizedTest
  @CsvSource({"5,SATISFIABLE", "0,UNSATISFIABLE"})
  void aScriptHasTheSameAnswer(int value, Status expected) {
    int x = circuit.input(Gate.INT_INPUT);
    solver.add(circuit.and(circuit.input(), terms.less(terms.integer(2), x)));
    try (Context context = new Context()) {
      com.microsoft.z3.Solver other = context.mkSolver();
      other.fromString(solver.script(is(x, value)));
      assertThat(other.check()).isEqualTo(expected);
    }
  }
}
