package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Arithmetic.Interval;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that one part of a state has been seen to take, whatever their guards. Induction
 * starts from an arbitrary value of the shape, and has to show that each step stays within it.
 */
public final class Shape {
  private final Algebra a;
  private final Set<Const> atoms = new LinkedHashSet<>();

  /** By {@link Merger#shapeOf}: sets, functions, and each kind of record. */
  private final Map<Object, TableShape> tables = new LinkedHashMap<>();

  /** Set once the integers are too many to be atoms. */
  private @Nullable Interval integers;

  public Shape(Algebra algebra) {
    this.a = algebra;
  }

  /**
   * Makes room for a value; true if there was none.
   *
   * @param widen an integer that needs more room gets all there is in that direction
   */
  public boolean absorb(Sym value, boolean widen) {
    if (value instanceof Choice choice) {
      boolean grew = false;
      for (Sym option : choice.options) {
        grew |= absorb(option, widen);
      }
      return grew;
    }
    if (value instanceof LazySet || value instanceof Rule) {
      throw new UnsupportedException(null, "induction needs finite sets and functions");
    }
    return switch (Kinds.of(value)) {
      case BOOLEAN ->
          value instanceof Const constant
              ? atoms.add(constant)
              : atoms.addAll(List.of(a.constants.bool(true), a.constants.bool(false)));
      case WORD -> atoms.add((Const) value);
      case INTEGER -> absorbInteger(value, widen);
      case SET, FUNCTION -> {
        int before = tables.size();
        TableShape table =
            tables.computeIfAbsent(a.merger.shapeOf(value), key -> new TableShape(a, value));
        yield table.absorb(value, widen) || tables.size() > before;
      }
    };
  }

  private boolean absorbInteger(Sym value, boolean widen) {
    if (integers == null && value instanceof Const constant) {
      if (atoms.contains(constant) || (!widen && atoms.size() < a.representation.integers())) {
        return atoms.add(constant);
      }
    }
    Interval seen = a.integers.interval(value);
    Interval before = integers;
    for (Const atom : new ArrayList<>(atoms)) {
      if (atom.kind == Kind.INTEGER) {
        atoms.remove(atom);
        before =
            before == null ? a.integers.interval(atom) : before.hull(a.integers.interval(atom));
      }
    }
    Interval hull = before == null ? seen : before.hull(seen);
    Interval wider =
        before == null
            ? hull
            : new Interval(
                Objects.equals(hull.low(), before.low()) ? hull.low() : null,
                Objects.equals(hull.high(), before.high()) ? hull.high() : null);
    boolean grew = integers == null || !contains(integers, wider);
    integers = wider;
    return grew;
  }

  private static boolean contains(Interval outer, Interval inner) {
    Interval hull = outer.hull(inner);
    return Objects.equals(hull.low(), outer.low()) && Objects.equals(hull.high(), outer.high());
  }

  /** Any value of this shape, over fresh inputs. */
  public Sym arbitrary() {
    List<Sym> options = new ArrayList<>(atoms);
    if (integers != null) {
      options.add(new Num(a.arithmetic.input(integers)));
    }
    for (TableShape table : tables.values()) {
      options.add(table.arbitrary());
    }
    if (options.isEmpty()) {
      return Choice.UNDEFINED;
    }
    return a.merger.select(
        a.circuit.oneOf(options.size(), new Ints()), options.toArray(new Sym[0]));
  }

  /** True only where the value has this shape. */
  public int fits(Sym value) {
    if (value instanceof Choice choice) {
      Ints misfits = new Ints();
      for (int i = 0; i < choice.size(); i++) {
        misfits.add(a.circuit.and(choice.guards[i], not(fits(choice.options[i]))));
      }
      return not(a.circuit.or(misfits));
    }
    if (value instanceof LazySet || value instanceof Rule) {
      return FALSE;
    }
    Kind kind = Kinds.of(value);
    if (kind == Kind.INTEGER && integers != null) {
      return new Range(
              a,
              integers.low() == null ? null : a.constants.integer(integers.low()),
              integers.high() == null ? null : a.constants.integer(integers.high()))
          .contains(value);
    }
    if (value instanceof Const constant && !constant.isCompound()) {
      return atoms.contains(constant) ? TRUE : FALSE;
    }
    Ints ways = new Ints();
    for (Const atom : atoms) {
      ways.add(a.equality.equal(value, atom));
    }
    for (TableShape table : tables.values()) {
      ways.add(table.fits(value));
    }
    return a.circuit.or(ways);
  }

  /**
   * Adds the facts that tell the values of this shape apart, in an order that depends on the shape
   * alone.
   *
   * @param name a TLA+ expression for the value
   * @param context that the value exists
   */
  public void observe(Sym value, String name, Observations.Fact context, Observations into) {
    int kinds = atoms.size() + tables.size() + (integers == null ? 0 : 1);
    List<String> listed = new ArrayList<>();
    for (Const atom : atoms) {
      listed.add(atom.toString());
      // Of two values, one fact says as much as two.
      if (kinds > 2 || (kinds == 2 && listed.size() == 1)) {
        into.add(context.and(a.circuit, a.equality.equal(value, atom), name + " = " + atom));
      }
    }
    Observations.Fact other =
        atoms.isEmpty()
            ? context
            : context.and(a.circuit, TRUE, name + " \\notin {" + String.join(", ", listed) + "}");
    if (integers != null) {
      Kinds.Part part = a.kinds.part(value, Kind.INTEGER);
      into.addInteger(
          part.value(),
          name,
          other.and(a.circuit, part.guard(), tables.isEmpty() ? "" : name + " \\in Int"));
    }
    for (TableShape table : tables.values()) {
      table.observe(value, name, other, kinds - atoms.size() > 1, into);
    }
  }
}
