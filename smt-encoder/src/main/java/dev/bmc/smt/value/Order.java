package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.ToIntFunction;

/** The operations that visit a set in the order of values: quantifiers, {@code CHOOSE}, folds. */
public final class Order {
  private final Algebra a;

  Order(Algebra algebra) {
    this.a = algebra;
  }

  /** The members that pass a test, and when each is the first of them. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Search(Members set, int[] passes, int[] first) {}

  /** Whether a member passes. Only the tests up to the first such member can fail. */
  public int exists(Sym value, ToIntFunction<Sym> test) {
    Sym set = a.sets.require(value);
    if (!a.sets.isListable(set)) {
      return a.sets.any(set, test);
    }
    return a.circuit.any(search(a.sets.list(set), test, false).passes);
  }

  public Sym choose(Sym set, ToIntFunction<Sym> test) {
    Search search = search(sortable(a.sets.list(set)), test, true);
    a.path.require(a.circuit.any(search.passes));
    return a.merger.select(search.first, search.set.members);
  }

  /** Integers compare well as they are; other members are best made concrete. */
  private Members sortable(Members set) {
    for (int i = set.concrete; i < set.size(); i++) {
      if (!(set.members[i] instanceof Num)) {
        return a.expansion.spreadFully(set);
      }
    }
    return set;
  }

  private Search search(Members set, ToIntFunction<Sym> test, boolean needsFirst) {
    int[] passes = new int[set.size()];
    int[] failures = new int[set.size()];
    boolean canFail = false;
    int[] order = sorted(set);
    for (int i : order) {
      Sym member = set.members[i];
      Path.Attempt<Integer> attempt =
          a.path.attempt(set.guards[i], FALSE, () -> test.applyAsInt(member));
      passes[i] = a.circuit.and(set.guards[i], attempt.result());
      failures[i] = a.circuit.and(set.guards[i], attempt.failure());
      canFail |= failures[i] != FALSE;
      if (passes[i] == TRUE && set.isConcrete()) {
        break;
      }
    }
    if (!canFail && !needsFirst) {
      return new Search(set, passes, passes);
    }
    int[] reached = noneBefore(set, order, passes, needsFirst);
    int[] first = new int[set.size()];
    Ints failing = new Ints();
    for (int i : order) {
      failing.add(a.circuit.and(reached[i], failures[i]));
      first[i] = needsFirst ? a.circuit.and(reached[i], passes[i]) : FALSE;
    }
    a.path.fail(a.circuit.or(failing));
    return new Search(set, passes, first);
  }

  /** For each member, that none of the flagged ones comes before it. */
  private int[] noneBefore(Members set, int[] order, int[] flagged, boolean exactly) {
    int[] none = new int[set.size()];
    int noneYet = TRUE;
    for (int rank = 0; rank < set.size(); rank++) {
      int i = order[rank];
      Ints before = new Ints();
      for (int j = i < set.concrete ? set.concrete : 0; j < set.size(); j++) {
        if (j != i && flagged[j] != FALSE) {
          before.add(a.circuit.and(flagged[j], precedes(set, j, i, exactly)));
        }
      }
      none[i] = a.circuit.and(i < set.concrete ? noneYet : TRUE, not(a.circuit.or(before)));
      noneYet = a.circuit.and(noneYet, not(flagged[i]));
    }
    return none;
  }

  private int precedes(Members set, int j, int i, boolean exactly) {
    try {
      return j < i
          ? not(less(set.members[i], set.members[j]))
          : less(set.members[j], set.members[i]);
    } catch (UnsupportedException e) {
      // Without the order every member's failure counts; replay rejects one that is not reached.
      if (exactly) {
        throw e;
      }
      return FALSE;
    }
  }

  /** The indexes of the constants in the order of values, then those of the other members. */
  public int[] sorted(Members set) {
    int[] order = new int[set.size()];
    for (int i = 0; i < order.length; i++) {
      order[i] = i;
    }
    if (set.concrete > 1 && !((Const) set.members[set.concrete - 1]).isSmallInteger()) {
      List<Integer> indexes = new ArrayList<>();
      for (int i = 0; i < set.concrete; i++) {
        indexes.add(i);
      }
      indexes.sort((i, j) -> Constants.compare((Const) set.members[i], (Const) set.members[j]));
      for (int i = 0; i < set.concrete; i++) {
        order[i] = indexes.get(i);
      }
    }
    return order;
  }

  private int less(Sym x, Sym y) {
    if (x instanceof Const left && y instanceof Const right) {
      return Circuit.of(Constants.compare(left, right) < 0);
    }
    if (Kinds.always(x, Kind.INTEGER) && Kinds.always(y, Kind.INTEGER)) {
      return a.integers.less(x, y);
    }
    if (x instanceof Choice || y instanceof Choice) {
      Choice choice = (Choice) (x instanceof Choice ? x : y);
      Ints ways = new Ints();
      for (int i = 0; i < choice.size(); i++) {
        int less = choice.equals(x) ? less(choice.options[i], y) : less(x, choice.options[i]);
        ways.add(a.circuit.and(choice.guards[i], less));
      }
      return a.circuit.or(ways);
    }
    if (Kinds.of(x) == Kind.FUNCTION && Kinds.of(y) == Kind.FUNCTION) {
      Fun left = a.functions.table(x);
      Fun right = a.functions.table(y);
      if (left.domain.isFixed() && a.equality.equal(left.domain, right.domain) == TRUE) {
        return lexicographic(left, right);
      }
    }
    Options options = a.expansion.needed(x instanceof Const ? y : x);
    if (options == null) {
      throw new UnsupportedException(null, "the members of this set cannot be put in order");
    }
    return x instanceof Const ? less(x, options.toChoice()) : less(options.toChoice(), y);
  }

  private int lexicographic(Fun left, Fun right) {
    int less = FALSE;
    int[] order = sorted(left.domain);
    for (int rank = order.length - 1; rank >= 0; rank--) {
      Sym x = left.values[order[rank]];
      Sym y = a.functions.within(right, left.domain.members[order[rank]]);
      less = a.circuit.ite(a.equality.equal(x, y), less, less(x, y));
    }
    return less;
  }

  public Sym fold(BinaryOperator<Sym> operator, Sym base, Sym value) {
    Members set = a.sets.distinct(sortable(a.sets.list(value)));
    int[] order = sorted(set);
    Sym[] elements = new Sym[set.size()];
    int[] guards = new int[set.size()];
    int[] remaining = set.guards.clone();
    for (int rank = 0; rank < order.length; rank++) {
      if (set.isConcrete()) {
        elements[rank] = set.members[order[rank]];
        guards[rank] = set.guards[order[rank]];
        continue;
      }
      guards[rank] = a.circuit.any(remaining);
      int[] least = noneBefore(set, order, remaining, true);
      for (int i = 0; i < least.length; i++) {
        least[i] = a.circuit.and(least[i], remaining[i]);
        remaining[i] = a.circuit.and(remaining[i], not(least[i]));
      }
      elements[rank] = a.merger.select(least, set.members);
    }
    return foldGuarded(operator, base, elements, guards);
  }

  Sym foldGuarded(BinaryOperator<Sym> operator, Sym base, Sym[] elements, int[] guards) {
    Sym result = base;
    for (int i = 0; i < elements.length; i++) {
      Sym before = result;
      Sym element = elements[i];
      result =
          a.merger.ite(
              guards[i], a.path.under(guards[i], () -> operator.apply(before, element)), before);
    }
    return result;
  }
}
