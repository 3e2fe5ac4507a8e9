package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.smt.circuit.Facts;

/**
 * Tidies what a branch gives a variable: drops what the branch's guard rules out, and makes the
 * members of sets concrete where that is cheap. Parts shared with the old value are left alone.
 */
public final class Narrowing {
  private final Algebra a;
  private final Facts facts;

  Narrowing(Algebra algebra) {
    this.a = algebra;
    this.facts = new Facts(algebra.circuit);
  }

  /** False when the guard is seen to be unsatisfiable. */
  public boolean assume(int guard) {
    return facts.assumeOnly(guard);
  }

  /** Narrows one arm of a conditional, where that is cheap. */
  public Sym narrowScalar(Sym value, int condition) {
    return value instanceof Choice choice && choice.isConcrete() && assume(condition)
        ? ofChoice(choice, Choice.UNDEFINED)
        : value;
  }

  /** A value that equals {@code value} wherever the assumed guard holds. */
  public Sym narrow(Sym value, Sym old) {
    if (value.equals(old)) {
      return value;
    } else if (value instanceof Choice choice) {
      return ofChoice(choice, old);
    } else if (value instanceof Flag flag) {
      return a.bool(facts.simplify(flag.literal()));
    } else if (value instanceof Members set) {
      Members before = old instanceof Members members ? members : Members.empty();
      return ofTable(set, set.members, before, before.members, false);
    } else if (value instanceof Fun fun) {
      Fun before = old instanceof Fun other ? other : new Fun(Members.empty(), new Sym[0]);
      return ofTable(fun.domain, fun.values, before.domain, before.values, true);
    }
    return value;
  }

  private Sym ofChoice(Choice choice, Sym old) {
    Options kept = new Options(a);
    boolean changed = false;
    for (int i = 0; i < choice.size(); i++) {
      int guard = facts.simplify(choice.guards[i]);
      Sym option = guard == FALSE ? choice.options[i] : narrow(choice.options[i], old);
      if (guard == TRUE) {
        return option;
      }
      changed |= guard == FALSE || !option.equals(choice.options[i]);
      kept.add(guard, option);
    }
    if (!changed) {
      return choice;
    }
    return choice.isConcrete() ? kept.toChoice() : kept.merge();
  }

  private Sym ofTable(Members keys, Sym[] values, Members old, Sym[] oldValues, boolean function) {
    int[] guards = keys.guards.clone();
    Sym[] members = keys.members.clone();
    Sym[] narrowed = values.clone();
    boolean sameKeys = keys.equals(old);
    boolean changed = false;
    for (int i = 0; i < guards.length; i++) {
      int before = sameKeys ? i : indexIn(old, keys.members[i]);
      if (before < 0 || old.guards[before] != guards[i]) {
        guards[i] = facts.simplify(guards[i]);
      }
      if (before < 0 && guards[i] != FALSE) {
        members[i] = narrow(members[i], Choice.UNDEFINED);
      }
      if (function && guards[i] != FALSE) {
        narrowed[i] = narrow(values[i], before < 0 ? Choice.UNDEFINED : oldValues[before]);
      }
      changed |= guards[i] != keys.guards[i] || !narrowed[i].equals(values[i]);
    }
    if (sameKeys) {
      return changed
          ? a.constants.fold(new Fun(keys, narrowed))
          : function ? new Fun(keys, values) : keys;
    }
    if (keys.prefix) {
      for (int i = guards.length - 2; i >= 0; i--) {
        guards[i] = guards[i + 1] == TRUE ? TRUE : guards[i];
      }
      return function
          ? a.sequences.of(guards, narrowed)
          : a.constants.fold(a.sequences.positions(guards));
    }
    if (!changed && keys.isConcrete()) {
      return function ? new Fun(keys, values) : keys;
    }
    boolean roomy = old.isConcrete() && old.size() <= a.representation.universe();
    Entries entries = new Entries(a);
    for (int i = 0; i < guards.length; i++) {
      a.expansion.spread(
          members[i],
          guards[i],
          narrowed[i],
          roomy ? a.representation.expansion() : 0,
          false,
          entries);
    }
    return function ? entries.function() : entries.set();
  }

  private static int indexIn(Members set, Sym member) {
    if (member instanceof Const constant) {
      return set.indexOf(constant);
    }
    for (int i = set.concrete; i < set.size(); i++) {
      if (set.members[i].equals(member)) {
        return i;
      }
    }
    return -1;
  }
}
