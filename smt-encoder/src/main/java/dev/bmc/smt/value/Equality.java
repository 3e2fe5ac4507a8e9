package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.circuit.Ints;

/** When two symbolic values are equal. Values of different kinds are not. */
public final class Equality {
  private final Algebra a;

  Equality(Algebra algebra) {
    this.a = algebra;
  }

  public int equal(Sym x, Sym y) {
    if (x.equals(y)) {
      return TRUE;
    }
    if (x instanceof Choice choice) {
      return ofChoice(choice, y);
    }
    if (y instanceof Choice choice) {
      return ofChoice(choice, x);
    }
    if ((x instanceof Const && y instanceof Const) || Kinds.of(x) != Kinds.of(y)) {
      return FALSE;
    }
    return switch (Kinds.of(x)) {
      case BOOLEAN -> a.circuit.iff(a.truth(x), a.truth(y));
      case INTEGER -> a.arithmetic.equal(a.integers.term(x), a.integers.term(y));
      case SET -> ofSets(x, y);
      case FUNCTION -> ofFunctions(x, y);
      case WORD -> FALSE;
    };
  }

  private int ofChoice(Choice x, Sym y) {
    if (y instanceof Const constant) {
      int at = Ranks.find(x.options, x.concrete, constant);
      int among = at < 0 ? FALSE : x.guards[at];
      return x.isConcrete() ? among : a.circuit.or(among, ofOptions(x, x.concrete, y));
    }
    if (y instanceof Num && Kinds.always(x, Const.Kind.INTEGER)) {
      return a.arithmetic.equal(a.integers.term(x), a.integers.term(y));
    }
    return ofOptions(x, 0, y);
  }

  private int ofOptions(Choice x, int from, Sym y) {
    Ints ways = new Ints();
    for (int i = from; i < x.size(); i++) {
      ways.add(a.circuit.and(x.guards[i], equal(y, x.options[i])));
    }
    return a.circuit.or(ways);
  }

  private int ofSets(Sym x, Sym y) {
    if (x instanceof LazySet || y instanceof LazySet) {
      if (a.sets.isListable(x) != a.sets.isListable(y)
          && a.sets.finite(a.sets.isListable(x) ? y : x) == FALSE) {
        return FALSE;
      }
      return a.circuit.and(a.sets.subset(x, y), a.sets.subset(y, x));
    }
    Members left = a.constants.members(x);
    Members right = a.constants.members(y);
    if (!left.isConcrete() || !right.isConcrete()) {
      int within = a.sets.subset(left, right);
      return within == FALSE ? FALSE : a.circuit.and(within, a.sets.subset(right, left));
    }
    Ints same = new Ints();
    int i = 0;
    int j = 0;
    while (i < left.size() || j < right.size()) {
      long leftRank = i < left.size() ? Ranks.of(left.members[i]) : Long.MAX_VALUE;
      long rightRank = j < right.size() ? Ranks.of(right.members[j]) : Long.MAX_VALUE;
      int agree =
          a.circuit.iff(
              leftRank <= rightRank ? left.guards[i++] : FALSE,
              rightRank <= leftRank ? right.guards[j++] : FALSE);
      if (agree == FALSE) {
        return FALSE;
      }
      same.add(agree);
    }
    return a.circuit.and(same);
  }

  private int ofFunctions(Sym x, Sym y) {
    if (a.functions.isUnlistable(x) || a.functions.isUnlistable(y)) {
      Sym domain = a.functions.domain(x);
      int sameDomain = equal(domain, a.functions.domain(y));
      return a.circuit.and(
          sameDomain, a.path.under(sameDomain, FALSE, () -> agreeOn(domain, x, y)));
    }
    Fun left = a.functions.table(x);
    Fun right = a.functions.table(y);
    Ints same = new Ints();
    if (left.domain.isConcrete() && right.domain.isConcrete()) {
      // Values first: between records, that is where a mismatch shows at no cost.
      for (int i = 0; i < left.values.length; i++) {
        int j = right.domain.indexOf((Const) left.domain.members[i]);
        int agree = j < 0 ? FALSE : equal(left.values[i], right.values[j]);
        int entry = a.circuit.implies(left.domain.guards[i], agree);
        if (entry == FALSE) {
          return FALSE;
        }
        same.add(entry);
      }
    } else {
      for (int i = 0; i < left.values.length; i++) {
        Sym other = a.functions.lookup(right, left.domain.members[i]).merge();
        same.add(a.circuit.implies(left.domain.guards[i], equal(left.values[i], other)));
      }
    }
    same.add(equal(left.domain, right.domain));
    return a.circuit.and(same);
  }

  private int agreeOn(Sym domain, Sym x, Sym y) {
    return not(
        a.sets.any(domain, key -> not(equal(a.functions.at(x, key), a.functions.at(y, key)))));
  }
}
