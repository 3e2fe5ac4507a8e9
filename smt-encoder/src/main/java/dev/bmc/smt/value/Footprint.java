package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places in a state that a step can change: a variable's index, then keys or a member. */
public final class Footprint {
  private final Algebra a;
  private final Set<List<Object>> places = new HashSet<>();

  public Footprint(Algebra algebra) {
    this.a = algebra;
  }

  public Set<List<Object>> places() {
    return places;
  }

  public void add(List<Object> place, Sym before, Sym after) {
    if (before.equals(after)) {
      return;
    }
    Fun old = table(before);
    Fun changed = table(after);
    if (old == null || changed == null) {
      places.add(place);
      return;
    }
    for (int i = 0; i < old.values.length; i++) {
      if (changed.domain.indexOf((Const) old.domain.members[i]) < 0) {
        places.add(inside(place, old.domain.members[i]));
      }
    }
    for (int i = 0; i < changed.values.length; i++) {
      Const key = (Const) changed.domain.members[i];
      int at = old.domain.indexOf(key);
      if ((at < 0 ? FALSE : old.domain.guards[at]) != changed.domain.guards[i]) {
        places.add(inside(place, key));
      } else if (!old.values[at].equals(changed.values[i])) {
        add(inside(place, key), old.values[at], changed.values[i]);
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
