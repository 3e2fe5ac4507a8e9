package dev.bmc.eval.temporal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A temporal formula in negation normal form. It holds, or not, at a position of a behavior. */
public sealed interface Ltl {
  Ltl negated();

  record Literal(Atom atom, boolean positive) implements Ltl {
    @Override
    public Ltl negated() {
      return new Literal(atom, !positive);
    }
  }

  /** True when it has no operands. */
  record And(List<Ltl> operands) implements Ltl {
    @Override
    public Ltl negated() {
      return new Or(negateAll(operands));
    }
  }

  /** False when it has no operands. */
  record Or(List<Ltl> operands) implements Ltl {
    @Override
    public Ltl negated() {
      return new And(negateAll(operands));
    }
  }

  record Always(Ltl operand) implements Ltl {
    @Override
    public Ltl negated() {
      return new Eventually(operand.negated());
    }
  }

  record Eventually(Ltl operand) implements Ltl {
    @Override
    public Ltl negated() {
      return new Always(operand.negated());
    }
  }

  static Ltl of(boolean value) {
    return value ? new And(List.of()) : new Or(List.of());
  }

  /** The conjunction, flattened and with constants folded. */
  static Ltl and(List<Ltl> operands) {
    List<Ltl> flat = new ArrayList<>();
    for (Ltl operand : operands) {
      if (operand.is(false)) {
        return operand;
      }
      flat.addAll(operand.conjuncts());
    }
    return flat.size() == 1 ? flat.get(0) : new And(List.copyOf(flat));
  }

  static Ltl or(List<Ltl> operands) {
    List<Ltl> flat = new ArrayList<>();
    for (Ltl operand : operands) {
      if (operand.is(true)) {
        return operand;
      }
      flat.addAll(operand.disjuncts());
    }
    return flat.size() == 1 ? flat.get(0) : new Or(List.copyOf(flat));
  }

  static Ltl always(Ltl operand) {
    return operand instanceof Always || operand.ignoresPrefixes() ? operand : new Always(operand);
  }

  static Ltl eventually(Ltl operand) {
    return operand instanceof Eventually || operand.ignoresPrefixes()
        ? operand
        : new Eventually(operand);
  }

  /** Whether it is written as this constant. */
  default boolean is(boolean value) {
    return (value ? conjuncts() : disjuncts()).isEmpty();
  }

  default List<Ltl> conjuncts() {
    return this instanceof And and ? and.operands() : List.of(this);
  }

  default List<Ltl> disjuncts() {
    return this instanceof Or or ? or.operands() : List.of(this);
  }

  /** Its form shows that it has the same value at every position of a behavior. */
  default boolean ignoresPrefixes() {
    if (this instanceof Always always) {
      return always.operand() instanceof Eventually;
    } else if (this instanceof Eventually eventually) {
      return eventually.operand() instanceof Always;
    } else if (this instanceof Literal) {
      return false;
    }
    for (Ltl operand : this instanceof And ? conjuncts() : disjuncts()) {
      if (!operand.ignoresPrefixes()) {
        return false;
      }
    }
    return true;
  }

  default void addAtomsTo(Set<Atom> atoms) {
    if (this instanceof Literal literal) {
      atoms.add(literal.atom());
    } else if (this instanceof Always always) {
      always.operand().addAtomsTo(atoms);
    } else if (this instanceof Eventually eventually) {
      eventually.operand().addAtomsTo(atoms);
    } else {
      for (Ltl operand : this instanceof And ? conjuncts() : disjuncts()) {
        operand.addAtomsTo(atoms);
      }
    }
  }

  private static List<Ltl> negateAll(List<Ltl> operands) {
    List<Ltl> negated = new ArrayList<>();
    for (Ltl operand : operands) {
      negated.add(operand.negated());
    }
    return List.copyOf(negated);
  }
}
