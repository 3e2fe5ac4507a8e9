package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Ints;
import java.util.function.UnaryOperator;

/** The functions over a domain whose value at each key is in that key's set. */
public final class FunctionSet implements LazySet {
  private final Algebra a;
  private final Sym domain;
  private final UnaryOperator<Sym> rangeAt;

  private FunctionSet(Algebra algebra, Sym domain, UnaryOperator<Sym> rangeAt) {
    this.a = algebra;
    this.domain = a.sets.require(domain);
    this.rangeAt = rangeAt;
  }

  /** {@code [domain -> range]}. */
  public static Sym of(Algebra a, Sym domain, Sym range) {
    Sym set = a.sets.require(range);
    return new FunctionSet(a, domain, key -> set);
  }

  /** A set of records or a Cartesian product: a set for each of some concrete keys. */
  public static Sym product(Algebra a, Sym[] keys, Sym[] sets) {
    Entries entries = new Entries(a);
    for (int i = 0; i < keys.length; i++) {
      entries.put(keys[i], TRUE, a.sets.require(sets[i]));
    }
    Fun table = a.constants.function(entries.function());
    return new FunctionSet(a, table.domain, key -> table.values[table.domain.indexOf((Const) key)]);
  }

  @Override
  public double size() {
    if (!a.sets.isSmall(domain)) {
      return Double.POSITIVE_INFINITY;
    }
    Members keys = keys();
    double size = 1;
    for (int i = 0; i < keys.size(); i++) {
      double choices = a.sets.size(rangeAt.apply(keys.members[i]));
      if (choices == 0 && keys.guards[i] == TRUE) {
        return 0;
      }
      size *= choices + (keys.guards[i] == TRUE ? 0 : 1);
    }
    return size;
  }

  private Members keys() {
    return a.sets.distinct(a.sets.list(domain));
  }

  @Override
  public int contains(Sym value) {
    if (Kinds.of(value) != Const.Kind.FUNCTION) {
      return FALSE;
    }
    int sameDomain = a.equality.equal(a.functions.domain(value), domain);
    Sym keys = a.sets.isSmall(domain) ? domain : a.functions.domain(value);
    int outside =
        a.path.under(
            sameDomain,
            TRUE,
            () ->
                a.sets.any(
                    keys,
                    key ->
                        not(a.sets.contains(rangeAt.apply(key), a.functions.within(value, key)))));
    return a.circuit.and(sameDomain, not(outside));
  }

  @Override
  public Pick pick() {
    if (domain instanceof Range && (a.representation.arrays() || !a.sets.isSmall(domain))) {
      Pick fallback = a.sets.pick(rangeAt.apply(a.constants.integer(0)));
      if (Kinds.always(fallback.value(), Const.Kind.INTEGER)) {
        return pickArray(Gate.INT_ARRAY_INPUT, fallback);
      }
      if (Kinds.always(fallback.value(), Const.Kind.BOOLEAN)) {
        return pickArray(Gate.BOOL_ARRAY_INPUT, fallback);
      }
    }
    Members keys = keys();
    Sym[] values = new Sym[keys.size()];
    Ints valid = new Ints();
    for (int i = 0; i < values.length; i++) {
      Pick pick = a.sets.pick(rangeAt.apply(keys.members[i]));
      values[i] = pick.value();
      valid.add(a.circuit.implies(keys.guards[i], pick.valid()));
    }
    return new Pick(a.constants.fold(new Fun(keys, values)), a.circuit.and(valid));
  }

  /** Where the array strays outside the range the fallback stands in, so nothing is quantified. */
  private Pick pickArray(Gate sort, Pick fallback) {
    int array = a.path.choose(sort);
    Sym function =
        a.functions.of(
            domain,
            key -> {
              int read = a.arithmetic.select(array, a.integers.term(a.integers.require(key)));
              Sym value = sort == Gate.INT_ARRAY_INPUT ? new Num(read) : a.bool(read);
              return a.merger.ite(
                  a.sets.contains(rangeAt.apply(key), value), value, fallback.value());
            });
    return new Pick(function, a.circuit.implies(a.sets.nonEmpty(domain), fallback.valid()));
  }

  @Override
  public Members list() {
    Entries functions = new Entries(a);
    if (size() > 0) {
      Members keys = keys();
      Members[] ranges = new Members[keys.size()];
      for (int i = 0; i < ranges.length; i++) {
        ranges[i] = a.sets.list(rangeAt.apply(keys.members[i]));
      }
      extend(keys, ranges, new int[ranges.length], 0, TRUE, functions);
    }
    return functions.members();
  }

  private void extend(
      Members keys, Members[] ranges, int[] chosen, int at, int guard, Entries into) {
    if (guard == FALSE) {
      return;
    }
    if (at == ranges.length) {
      Entries function = new Entries(a);
      for (int i = 0; i < at; i++) {
        if (chosen[i] >= 0) {
          function.put(keys.members[i], TRUE, ranges[i].members[chosen[i]]);
        }
      }
      into.add(function.function(), guard);
      return;
    }
    for (int i = -1; i < ranges[at].size(); i++) {
      chosen[at] = i;
      int entry =
          i < 0 ? not(keys.guards[at]) : a.circuit.and(keys.guards[at], ranges[at].guards[i]);
      extend(keys, ranges, chosen, at + 1, a.circuit.and(guard, entry), into);
    }
  }

  @Override
  public int finite() {
    if (!a.sets.isListable(domain)) {
      throw new UnsupportedException(null, "cannot tell whether this set of functions is finite");
    }
    int empty = a.sets.any(domain, key -> not(a.sets.nonEmpty(rangeAt.apply(key))));
    return a.circuit.or(
        empty, not(a.sets.any(domain, key -> not(a.sets.finite(rangeAt.apply(key))))));
  }
}
