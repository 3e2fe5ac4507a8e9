package dev.bmc.smt;

import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Observations.Quantity;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The linear equations among a state's SMT integers that hold initially and that every step keeps,
 * such as that a total is the sum of its parts (after Karr). It starts from all equations, and each
 * state that the solver shows to break one lowers their rank by one.
 */
public final class ConservedSums {
  private static final int MOST_QUANTITIES = 48;
  private static final int CONFLICTS = 2000;

  private final Solver solver;
  private final Arithmetic arithmetic;
  private final Circuit circuit;
  private final List<Quantity> before;

  /** Each has a coefficient for every quantity, and says that the weighted sum is zero. */
  private List<List<BigInteger>> equations = new ArrayList<>();

  /** The step is from any state of the shape. */
  public ConservedSums(
      Encoder encoder,
      StateShape shape,
      SymbolicState initial,
      SymbolicState from,
      SymbolicState to) {
    solver = encoder.solver();
    arithmetic = encoder.arithmetic();
    circuit = encoder.circuit();
    before = quantities(shape, from);
    int count = before.size();
    if (count == 1 || count > MOST_QUANTITIES) {
      return;
    }
    for (int i = 0; i < count; i++) {
      int only = i;
      equations.add(
          IntStream.range(0, count)
              .mapToObj(j -> j == only ? BigInteger.ONE : BigInteger.ZERO)
              .toList());
    }
    List<Quantity> initially = quantities(shape, initial);
    List<Quantity> after = quantities(shape, to);
    while (weaken(initial.reached(), initially)) {}
    while (weaken(circuit.and(to.reached(), lemma()), after)) {}
  }

  /** That they hold before the step. */
  public int lemma() {
    return hold(before);
  }

  /** A TLA+ conjunct on each line. */
  public String text() {
    StringBuilder text = new StringBuilder();
    for (List<BigInteger> equation : equations) {
      text.append("/\\ %s = %s\n".formatted(side(equation, 1), side(equation, -1)));
    }
    return text.toString();
  }

  private List<Quantity> quantities(StateShape shape, SymbolicState state) {
    List<Quantity> all = new ArrayList<>(shape.observe(state).quantities());
    all.add(new Quantity(arithmetic.integer(1), "1"));
    return all;
  }

  /** Keeps the equations that one more state satisfies; false when all states satisfy them all. */
  private boolean weaken(int reached, List<Quantity> state) {
    Solver.Answer answer = solver.checkWithin(CONFLICTS, reached, not(hold(state)));
    if (answer == Solver.Answer.UNDECIDED) {
      equations = List.of();
    }
    if (answer != Solver.Answer.SATISFIABLE) {
      return false;
    }
    Assignment assignment = solver.assignment();
    List<BigInteger> point = state.stream().map(each -> assignment.integer(each.term())).toList();
    List<BigInteger> broken = List.of();
    List<List<BigInteger>> kept = new ArrayList<>();
    for (List<BigInteger> equation : equations) {
      if (sum(equation, point).signum() == 0) {
        kept.add(equation);
      } else if (broken.isEmpty()) {
        broken = equation;
      } else {
        kept.add(cancelling(equation, broken, point));
      }
    }
    // The solver may read something undefined, such as a division by zero, otherwise than we do.
    equations = broken.isEmpty() ? List.of() : kept;
    return true;
  }

  /** The least combination of two equations that a point satisfies. */
  private static List<BigInteger> cancelling(
      List<BigInteger> one, List<BigInteger> other, List<BigInteger> point) {
    BigInteger ofOne = sum(other, point);
    BigInteger ofOther = sum(one, point);
    List<BigInteger> both =
        IntStream.range(0, one.size())
            .mapToObj(i -> one.get(i).multiply(ofOne).subtract(other.get(i).multiply(ofOther)))
            .toList();
    BigInteger divisor = both.stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    return both.stream().map(coefficient -> coefficient.divide(divisor)).toList();
  }

  private static BigInteger sum(List<BigInteger> equation, List<BigInteger> point) {
    BigInteger sum = BigInteger.ZERO;
    for (int i = 0; i < point.size(); i++) {
      sum = sum.add(equation.get(i).multiply(point.get(i)));
    }
    return sum;
  }

  private int hold(List<Quantity> state) {
    Ints all = new Ints();
    for (List<BigInteger> equation : equations) {
      int sum = arithmetic.integer(0);
      for (int i = 0; i < state.size(); i++) {
        int coefficient = arithmetic.integer(equation.get(i));
        sum = arithmetic.add(sum, arithmetic.multiply(state.get(i).term(), coefficient));
      }
      all.add(arithmetic.equal(sum, arithmetic.integer(0)));
    }
    return circuit.and(all);
  }

  private String side(List<BigInteger> equation, int sign) {
    List<String> terms = new ArrayList<>();
    for (int i = 0; i < equation.size(); i++) {
      BigInteger factor = equation.get(i).abs();
      String name = before.get(i).name();
      if (equation.get(i).signum() == sign) {
        boolean constant = i == equation.size() - 1;
        terms.add(
            constant
                ? factor.toString()
                : factor.equals(BigInteger.ONE) ? name : factor + " * " + name);
      }
    }
    return terms.isEmpty() ? "0" : String.join(" + ", terms);
  }
}
