package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;

import dev.bmc.smt.circuit.Ints;
import java.util.ArrayList;
import java.util.List;

/** Collects values under guards of which no two can be true together. */
public final class Options {
  private final Algebra a;
  private final Ints guards = new Ints();
  private final List<Sym> values = new ArrayList<>();

  public Options(Algebra algebra) {
    this.a = algebra;
  }

  public void add(int guard, Sym value) {
    if (guard != FALSE) {
      guards.add(guard);
      values.add(value);
    }
  }

  public int size() {
    return values.size();
  }

  public Sym value(int index) {
    return values.get(index);
  }

  public int guard(int index) {
    return guards.get(index);
  }

  /** When there is a value. */
  public int any() {
    return a.circuit.or(guards);
  }

  public Sym merge() {
    return a.merger.select(guards.toArray(), values.toArray(new Sym[0]));
  }

  /** Leaves the values as they are; none of them may be a choice. */
  Sym toChoice() {
    if (size() == 1) {
      return value(0);
    }
    Entries entries = new Entries(a);
    for (int i = 0; i < size(); i++) {
      entries.add(value(i), guard(i));
    }
    Members distinct = entries.members();
    if (distinct.size() == 1) {
      return distinct.members[0];
    }
    a.circuit.markExclusive(distinct.guards);
    return distinct.size() == 0 ? Choice.UNDEFINED : new Choice(distinct.members, distinct.guards);
  }
}
