package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.z3.Solver;
import java.util.BitSet;
import java.util.function.Supplier;

/**
 * Where evaluation is: the conditions under which it gets here, and when it has failed on the way.
 *
 * <p>Values do not depend on the path, so they can be cached, except where the solver was asked
 * about it; {@link #entanglements} then grows.
 */
public final class Path {
  private final Circuit circuit;
  private final Solver solver;
  private final Ints conditions = new Ints();
  private final Ints choices = new Ints();

  /** When the innermost scope has evaluated something undefined, given that it was entered. */
  private int failure = FALSE;

  private int entanglements;
  private final BitSet reachable = new BitSet();

  Path(Circuit circuit, Solver solver) {
    this.circuit = circuit;
    this.solver = solver;
    conditions.add(TRUE);
  }

  /** A result, and when computing it fails. */
  public record Attempt<T>(T result, int failure) {}

  /**
   * Runs code that evaluation reaches only when the condition holds. What cannot be encoded there
   * is no obstacle if the condition cannot hold; {@code unreached} is then the result.
   */
  public <T> T under(int condition, T unreached, Supplier<T> code) {
    if (condition == TRUE) {
      return code.get();
    }
    Attempt<T> attempt = attempt(condition, unreached, code);
    fail(circuit.and(condition, attempt.failure));
    return attempt.result;
  }

  public Sym under(int condition, Supplier<Sym> code) {
    return under(condition, Choice.UNDEFINED, code);
  }

  /** As {@link #under}, but hands the failure to the caller instead of the enclosing scope. */
  public <T> Attempt<T> attempt(int condition, T unreached, Supplier<T> code) {
    if (condition == FALSE) {
      return new Attempt<>(unreached, FALSE);
    }
    int outer = failure;
    failure = FALSE;
    int nesting = conditions.size();
    if (condition != TRUE) {
      conditions.add(condition);
    }
    try {
      T result = code.get();
      return new Attempt<>(result, failure);
    } catch (UnsupportedException e) {
      if (condition == TRUE || !unreachable()) {
        throw e;
      }
      return new Attempt<>(unreached, FALSE);
    } finally {
      conditions.truncate(nesting);
      failure = outer;
    }
  }

  public void fail(int when) {
    failure = circuit.or(failure, when);
  }

  public void require(int defined) {
    fail(Circuit.not(defined));
  }

  public Sym undefined() {
    fail(TRUE);
    return Choice.UNDEFINED;
  }

  /** The conjunction of the conditions; its value is no part of any result. */
  public int condition() {
    return circuit.and(conditions);
  }

  public int[] conditions() {
    return conditions.toArray();
  }

  public int nesting() {
    return conditions.size();
  }

  public boolean startsWith(int[] earlier) {
    for (int i = 0; i < earlier.length; i++) {
      if (i == conditions.size() || conditions.get(i) != earlier[i]) {
        return false;
      }
    }
    return true;
  }

  /** Whether evaluation cannot get here. Asks the solver. */
  public boolean unreachable() {
    int condition = condition();
    if (reachable.get(condition) || solver.satisfiable(condition)) {
      reachable.set(condition);
      return false;
    }
    entangle();
    return true;
  }

  /** Whether evaluation can get here with these literals true. Asks the solver. */
  public boolean feasible(int... also) {
    entangle();
    return solver.satisfiable(circuit.and(condition(), circuit.all(also)));
  }

  Solver solver() {
    return solver;
  }

  /** Says that the value being computed is not one to reuse. */
  public void entangle() {
    entanglements++;
  }

  public int entanglements() {
    return entanglements;
  }

  /** A fresh input that stands for a choice of the spec. */
  public int choose(Gate gate) {
    int input = circuit.input(gate);
    choices.add(input);
    return input;
  }

  public int[] chooseOneOf(int count) {
    return circuit.oneOf(count, choices);
  }

  /** The inputs of all choices so far, oldest first. */
  public Ints choices() {
    return choices;
  }
}
