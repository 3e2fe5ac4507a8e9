package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Formula;
import java.util.List;

/**
 * What is checked. A {@code PROPERTY} is split into its conjuncts, which keep its name.
 *
 * @param invariants hold in every state: {@code INVARIANT}, and P of a property {@code []P}
 * @param actionInvariants hold of every step: {@code --inv} with primes
 * @param traceInvariants hold of the sequence of states so far, each a record of the variables
 * @param initial hold in every initial state: a property's state predicates
 * @param actions hold of every step: {@code [A]_v} of a property {@code [][A]_v}
 * @param temporal hold of every fair behavior: a property's other conjuncts
 */
public record Properties(
    List<Formula> invariants,
    List<Formula> actionInvariants,
    List<Definition> traceInvariants,
    List<Formula> initial,
    List<Formula> actions,
    List<Formula> temporal,
    List<Formula> postconditions,
    boolean deadlock) {
  public static final Properties NONE =
      new Properties(
          List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), false);
}
