package dev.bmc.smt;

import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.frontend.ir.Variable;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.Observations;
import dev.bmc.smt.value.Shape;
import dev.bmc.smt.value.Sym;
import java.util.ArrayList;
import java.util.List;

/** A growing {@link Shape} for each variable, and for the level where a formula can read it. */
public final class StateShape {
  private final Algebra a;
  private final List<String> names = new ArrayList<>();
  private final List<Shape> shapes = new ArrayList<>();
  private final boolean withLevel;

  StateShape(Algebra algebra, List<Variable> variables, boolean withLevel) {
    this.a = algebra;
    this.withLevel = withLevel;
    for (Variable variable : variables) {
      names.add(variable.name());
    }
    if (withLevel) {
      names.add("TLCGet(\"level\")");
    }
    for (int i = 0; i < names.size(); i++) {
      shapes.add(new Shape(a));
    }
  }

  private static Sym part(SymbolicState state, int index) {
    return index < state.values().size() ? state.values().get(index) : state.level();
  }

  /** True if the shape had to grow. */
  public boolean absorb(SymbolicState state, boolean widen) {
    boolean grew = false;
    for (int i = 0; i < shapes.size(); i++) {
      grew |= shapes.get(i).absorb(part(state, i), widen);
    }
    return grew;
  }

  public SymbolicState arbitrary() {
    List<Sym> values = new ArrayList<>();
    for (Shape shape : shapes) {
      values.add(shape.arbitrary());
    }
    Sym level = withLevel ? values.remove(values.size() - 1) : a.constants.integer(1);
    return new SymbolicState(values, level, TRUE);
  }

  public int fits(SymbolicState state) {
    Ints all = new Ints();
    for (int i = 0; i < shapes.size(); i++) {
      all.add(shapes.get(i).fits(part(state, i)));
    }
    return a.circuit.and(all);
  }

  /** The same facts, in the same order, for every state. */
  public Observations observe(SymbolicState state) {
    Observations facts = new Observations(a);
    return a.path
        .attempt(
            TRUE,
            facts,
            () -> {
              for (int i = 0; i < shapes.size(); i++) {
                shapes
                    .get(i)
                    .observe(part(state, i), names.get(i), Observations.Fact.ALWAYS, facts);
              }
              return facts;
            })
        .result();
  }
}
