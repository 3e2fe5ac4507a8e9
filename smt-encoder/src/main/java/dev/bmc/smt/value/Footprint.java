package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places in a state that a step can change: a variable's index, then keys or a member. */
public final class Footprint {
  private final Algebra a;
  private final Set<List<Object>> places = new HashSet<>();

  /** The inputs of the old values at those places. */
  private final BitSet written = new BitSet();

  /** Those, and the inputs that the guard and the new values depend on. */
  private final BitSet touched = new BitSet();

  private final BitSet visited = new BitSet();
  private boolean opaque;

  public Footprint(Algebra algebra) {
    this.a = algebra;
  }

  public Set<List<Object>> places() {
    return places;
  }

  public void read(int term) {
    addInputs(term, touched, visited);
  }

  /** Neither reads or changes what the other changes. Meaningful only from an arbitrary state. */
  public boolean independentOf(Footprint other) {
    return !opaque
        && !other.opaque
        && !written.intersects(other.touched)
        && !other.written.intersects(touched);
  }

  public void add(List<Object> place, Sym before, Sym after) {
    if (before.equals(after)) {
      return;
    }
    Fun old = table(before);
    Fun changed = table(after);
    if (old == null || changed == null) {
      change(place, before, after);
      return;
    }
    for (int i = 0; i < old.values.length; i++) {
      if (changed.domain.indexOf((Const) old.domain.members[i]) < 0) {
        change(inside(place, old.domain.members[i]), entry(old, i), Choice.UNDEFINED);
      }
    }
    for (int i = 0; i < changed.values.length; i++) {
      Const key = (Const) changed.domain.members[i];
      int at = old.domain.indexOf(key);
      if ((at < 0 ? FALSE : old.domain.guards[at]) != changed.domain.guards[i]) {
        change(inside(place, key), at < 0 ? Choice.UNDEFINED : entry(old, at), entry(changed, i));
      } else if (!old.values[at].equals(changed.values[i])) {
        add(inside(place, key), old.values[at], changed.values[i]);
      }
    }
  }

  private static Sym entry(Fun table, int index) {
    return new Choice(new Sym[] {table.values[index]}, new int[] {table.domain.guards[index]});
  }

  private void change(List<Object> place, Sym before, Sym after) {
    places.add(place);
    BitSet inputs = new BitSet();
    addInputs(before, inputs, new BitSet());
    // A place with a single value has no input through which a clash would show.
    opaque |= inputs.isEmpty();
    written.or(inputs);
    touched.or(inputs);
    addInputs(after, touched, visited);
  }

  private void addInputs(Sym value, BitSet into, BitSet seen) {
    if (value instanceof Flag flag) {
      addInputs(flag.literal(), into, seen);
    } else if (value instanceof Num num) {
      addInputs(num.term(), into, seen);
    } else if (value instanceof Choice choice) {
      addInputs(choice.guards, choice.options, into, seen);
    } else if (value instanceof Members set) {
      addInputs(set.guards, set.members, into, seen);
    } else if (value instanceof Fun fun) {
      addInputs(fun.domain, into, seen);
      addInputs(fun.domain.guards, fun.values, into, seen);
    } else {
      opaque |= !(value instanceof Const);
    }
  }

  private void addInputs(int[] guards, Sym[] parts, BitSet into, BitSet seen) {
    for (int i = 0; i < parts.length; i++) {
      addInputs(guards[i], into, seen);
      addInputs(parts[i], into, seen);
    }
  }

  private void addInputs(int term, BitSet into, BitSet seen) {
    if (!seen.get(term >> 1)) {
      seen.set(term >> 1);
      if (a.circuit.nodes().gate(term).isInput()) {
        into.set(term >> 1);
      }
      for (int operand : a.circuit.nodes().operands(term)) {
        addInputs(operand, into, seen);
      }
    }
  }

  private static List<Object> inside(List<Object> place, Sym key) {
    List<Object> longer = new ArrayList<>(place);
    longer.add(key);
    return longer;
  }

  /** Null for a value without concrete keys. */
  private @Nullable Fun table(Sym whole) {
    Sym value = a.merger.structural(whole);
    if (value instanceof Members || (value instanceof Const set && set.kind == Const.Kind.SET)) {
      Members members = a.constants.members(value);
      return members.isConcrete() ? new Fun(members, members.members) : null;
    }
    if (value instanceof Fun || (value instanceof Const fun && fun.kind == Const.Kind.FUNCTION)) {
      Fun fun = a.constants.function(value);
      return fun.domain.isConcrete() ? fun : null;
    }
    return null;
  }
}
