package dev.bmc.symbolic;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.eval.temporal.Atom;
import dev.bmc.eval.temporal.Expansion;
import dev.bmc.eval.temporal.Ltl;
import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.SymbolicState;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.interpret.Wanted;
import dev.bmc.smt.z3.Assignment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * The fair behaviors that run through an unrolling and then repeat its last states, or stutter in
 * the very last, and violate a temporal property.
 */
final class Lassos {
  private final Encoder encoder;
  private final Circuit circuit;
  private final Ltl fairness;
  private final List<Formula> properties;
  private final List<Ltl> negations = new ArrayList<>();
  private final List<SymbolicState> states = new ArrayList<>();

  /** Each atom's literal at each position, on the step to the next state for an action. */
  private final IdentityHashMap<Atom, Ints> along = new IdentityHashMap<>();

  /** Entry l says that the last state steps to state l; the final entry, that it stutters. */
  private int[] loops = {};

  private int[] inLoop = {};
  private final Ints failures = new Ints();

  Lassos(Problem problem, Encoder encoder) {
    this.encoder = encoder;
    this.circuit = encoder.circuit();
    this.properties = problem.model().properties().temporal();
    Expansion expansion = new Expansion(problem.evaluator());
    fairness = expansion.ofAll(problem.behavior().fairness());
    for (Formula property : properties) {
      negations.add(expansion.of(property.expr()).negated());
    }
  }

  /**
   * Adds a state, and gives a goal for each property, and then one for an undefined atom.
   *
   * @param last reached where it is inside the constraints
   * @param next its successor, likewise
   */
  List<Goal> endingAt(SymbolicState last, SymbolicState next) {
    states.add(last);
    int count = states.size();
    loops = circuit.oneOf(count + 1, new Ints());
    inLoop = new int[count];
    Ints closes = new Ints();
    closes.add(last.reached());
    for (int i = 0; i < count; i++) {
      inLoop[i] = i == count - 1 ? TRUE : circuit.or(i == 0 ? FALSE : inLoop[i - 1], loops[i]);
      closes.add(
          circuit.implies(
              loops[i], circuit.and(next.reached(), encoder.equal(next, states.get(i)))));
    }
    IdentityHashMap<Ltl, int[]> known = new IdentityHashMap<>();
    closes.add(encode(fairness, next, known)[0]);
    int fair = circuit.and(closes);
    List<Goal> goals = new ArrayList<>();
    for (int i = 0; i < properties.size(); i++) {
      goals.add(
          new Goal(
              circuit.and(fair, encode(negations.get(i), next, known)[0]),
              Violation.of(Violation.Kind.PROPERTY, properties.get(i)),
              this));
    }
    return goals;
  }

  /** That an atom is undefined in the last state or on the step into it. */
  Goal failure() {
    Goal goal = Goal.failure(circuit.or(failures), this);
    failures.truncate(0);
    return goal;
  }

  /** The index of the state that follows the last. */
  int loop(Assignment assignment) {
    int loop = 0;
    while (!assignment.holds(loops[loop])) {
      loop++;
    }
    return Math.min(loop, states.size() - 1);
  }

  private int[] encode(Ltl formula, SymbolicState next, IdentityHashMap<Ltl, int[]> known) {
    int[] result = known.get(formula);
    if (result != null) {
      return result;
    }
    result = new int[states.size()];
    if (formula instanceof Ltl.Literal literal) {
      result = atom(literal.atom(), next);
      result = literal.positive() ? result : negated(result);
    } else if (formula instanceof Ltl.Always always) {
      result = always(encode(always.operand(), next, known));
    } else if (formula instanceof Ltl.Eventually eventually) {
      result = negated(always(negated(encode(eventually.operand(), next, known))));
    } else {
      boolean all = formula instanceof Ltl.And;
      Arrays.fill(result, Circuit.of(all));
      for (Ltl operand : all ? formula.conjuncts() : formula.disjuncts()) {
        int[] part = encode(operand, next, known);
        for (int i = 0; i < result.length; i++) {
          result[i] = all ? circuit.and(result[i], part[i]) : circuit.or(result[i], part[i]);
        }
      }
    }
    known.put(formula, result);
    return result;
  }

  private static int[] negated(int[] literals) {
    return Arrays.stream(literals).map(Circuit::not).toArray();
  }

  private int[] always(int[] operand) {
    Ints throughLoop = new Ints();
    for (int i = 0; i < operand.length; i++) {
      throughLoop.add(circuit.implies(inLoop[i], operand[i]));
    }
    int[] result = new int[operand.length];
    int later = circuit.and(throughLoop);
    for (int i = operand.length - 1; i >= 0; i--) {
      later = circuit.and(later, operand[i]);
      result[i] = later;
    }
    return result;
  }

  private int[] atom(Atom atom, SymbolicState next) {
    Ints literals = along.computeIfAbsent(atom, key -> new Ints());
    int last = states.size() - 1;
    SymbolicState state = states.get(last);
    if (!atom.action()) {
      if (literals.size() == last) {
        literals.add(checked(encoder.holds(atom.expr(), state, Wanted.EITHER), state));
      }
      return literals.toArray();
    }
    if (literals.size() < last) {
      literals.add(
          checked(encoder.holds(atom.expr(), states.get(last - 1), state, Wanted.EITHER), state));
    }
    int stutters = checked(encoder.holds(atom.expr(), state, state, Wanted.EITHER), state);
    Encoder.Truth steps = encoder.holds(atom.expr(), state, next, Wanted.EITHER);
    int[] result = Arrays.copyOf(literals.toArray(), last + 1);
    result[last] = circuit.ite(loops[last + 1], stutters, steps.holds());
    return result;
  }

  private int checked(Encoder.Truth truth, SymbolicState state) {
    failures.add(circuit.and(state.reached(), truth.failure()));
    return truth.holds();
  }
}
