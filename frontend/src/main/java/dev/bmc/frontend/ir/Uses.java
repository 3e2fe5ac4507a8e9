package dev.bmc.frontend.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/**
 * What an expression's value may depend on. Nobody changes the sets.
 *
 * @param locals its free locals, also those that a called {@code LET} definition captures
 * @param primedLocals those of them that stand under a prime
 * @param variables indexes of the variables that it reads unprimed
 * @param impure it reaches an operator that is no function of its operands, or has an effect:
 *     {@code TLCGet}, {@code TLCSet}, {@code Print}, {@code RandomElement}, {@code Gen}, {@code
 *     Guess}
 * @param temporal it reaches a temporal operator
 */
public record Uses(
    List<Local> locals,
    List<Local> primedLocals,
    BitSet variables,
    BitSet primedVariables,
    boolean impure,
    boolean temporal) {
  static final Uses NOTHING = flags(false, false);

  static Uses flags(boolean impure, boolean temporal) {
    return new Uses(List.of(), List.of(), new BitSet(), new BitSet(), impure, temporal);
  }

  static Uses of(Local local) {
    return new Uses(List.of(local), List.of(), NOTHING.variables, NOTHING.variables, false, false);
  }

  static Uses of(Variable variable) {
    BitSet read = new BitSet();
    read.set(variable.index());
    return new Uses(List.of(), List.of(), read, NOTHING.variables, false, false);
  }

  /** Its value depends on its free locals at most. */
  public boolean stateless() {
    return variables.isEmpty() && primedVariables.isEmpty() && !impure && !temporal;
  }

  /** It has one value throughout a run. */
  public boolean constant() {
    return stateless() && locals.isEmpty();
  }

  Uses and(Uses other) {
    if (other.constant()) {
      return this;
    }
    if (constant()) {
      return other;
    }
    return new Uses(
        union(locals, other.locals),
        union(primedLocals, other.primedLocals),
        union(variables, other.variables),
        union(primedVariables, other.primedVariables),
        impure || other.impure,
        temporal || other.temporal);
  }

  Uses primed() {
    return new Uses(
        locals, locals, NOTHING.variables, union(variables, primedVariables), impure, temporal);
  }

  /** {@code ENABLED} binds the primed variables. */
  Uses enabled() {
    return new Uses(locals, List.of(), variables, NOTHING.variables, impure, temporal);
  }

  /** The two halves of a composed action each see a state of the other's. */
  Uses composed() {
    BitSet all = union(variables, primedVariables);
    return new Uses(locals, locals, all, all, impure, temporal);
  }

  Uses without(Collection<Local> bound) {
    return new Uses(
        minus(locals, bound),
        minus(primedLocals, bound),
        variables,
        primedVariables,
        impure,
        temporal);
  }

  /** Grows strictly whenever anything is added. */
  int size() {
    return locals.size()
        + primedLocals.size()
        + variables.cardinality()
        + primedVariables.cardinality()
        + (impure ? 1 : 0)
        + (temporal ? 1 : 0);
  }

  private static List<Local> minus(List<Local> from, Collection<Local> removed) {
    if (from.isEmpty()) {
      return from;
    }
    List<Local> rest = new ArrayList<>(from);
    rest.removeAll(removed);
    return rest;
  }

  private static List<Local> union(List<Local> left, List<Local> right) {
    if (left.containsAll(right)) {
      return left;
    }
    List<Local> all = new ArrayList<>(left);
    all.addAll(minus(right, left));
    return all;
  }

  private static BitSet union(BitSet left, BitSet right) {
    if (right.isEmpty()) {
      return left;
    }
    BitSet all = (BitSet) left.clone();
    all.or(right);
    return all;
  }
}
