package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Ints;

/** {@code SUBSET base}. */
public final class Powerset implements LazySet {
  private final Algebra a;
  private final Sym base;

  public Powerset(Algebra algebra, Sym base) {
    this.a = algebra;
    this.base = a.sets.require(base);
  }

  @Override
  public double size() {
    return Math.pow(2, a.sets.size(base));
  }

  @Override
  public int contains(Sym value) {
    return Kinds.of(value) == Const.Kind.SET ? a.sets.subset(value, base) : FALSE;
  }

  @Override
  public Pick pick() {
    if (base instanceof Range && (a.representation.arrays() || !a.sets.isSmall(base))) {
      int array = a.path.choose(Gate.BOOL_ARRAY_INPUT);
      return new Pick(
          a.sets.filter(base, member -> a.arithmetic.select(array, a.integers.term(member))), TRUE);
    }
    if (!a.sets.isListable(base)) {
      throw new UnsupportedException(null, "a subset of this set is too large to pick");
    }
    return new Pick(
        a.constants.fold(
            a.sets.filter(a.sets.list(base), member -> a.path.choose(Gate.BOOL_INPUT))),
        TRUE);
  }

  @Override
  public Members list() {
    Members members = a.sets.list(base);
    Entries subsets = new Entries(a);
    for (int mask = 0; mask < 1 << members.size(); mask++) {
      Entries subset = new Entries(a);
      Ints present = new Ints();
      for (int i = 0; i < members.size(); i++) {
        if ((mask >> i & 1) == 1) {
          subset.add(members.members[i], TRUE);
          present.add(members.guards[i]);
        }
      }
      subsets.add(subset.set(), a.circuit.and(present));
    }
    return subsets.members();
  }

  @Override
  public int finite() {
    return a.sets.finite(base);
  }
}
