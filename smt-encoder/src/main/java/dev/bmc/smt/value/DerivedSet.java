package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Ints;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** The lazy sets that are known by a test or built from other sets. */
public final class DerivedSet implements LazySet {
  private final double size;
  private final ToIntFunction<Sym> contains;
  private final Supplier<Pick> pick;
  private final Supplier<Members> list;
  private final IntSupplier finite;

  private DerivedSet(
      double size,
      ToIntFunction<Sym> contains,
      Supplier<Pick> pick,
      Supplier<Members> list,
      IntSupplier finite) {
    this.size = size;
    this.contains = contains;
    this.pick = pick;
    this.list = list;
    this.finite = finite;
  }

  private static UnsupportedException cannot(String what) {
    return new UnsupportedException(null, "cannot " + what);
  }

  private static LazySet tested(String name, ToIntFunction<Sym> test, IntSupplier finite) {
    return new DerivedSet(
        Double.POSITIVE_INFINITY,
        test,
        () -> {
          throw cannot("pick a member of " + name);
        },
        () -> {
          throw cannot("list " + name);
        },
        finite);
  }

  public static LazySet everything() {
    return tested("the set of all values", value -> TRUE, () -> FALSE);
  }

  public static LazySet strings(Algebra a) {
    return tested("STRING", a.kinds::isString, () -> FALSE);
  }

  /** {@code Seq(elements)}. */
  public static Sym sequences(Algebra a, Sym elements) {
    Sym set = a.sets.require(elements);
    if (a.sets.size(set) == 0) {
      return a.sets.of(a.sequences.of());
    }
    return tested(
        "a set of all sequences",
        value -> {
          if (Kinds.of(value) != Const.Kind.FUNCTION) {
            return FALSE;
          }
          Fun fun = a.functions.table(value);
          int outside =
              a.sets.any(
                  fun.domain, key -> not(a.sets.contains(set, a.functions.within(fun, key))));
          return a.circuit.and(a.sequences.isSequence(fun), not(outside));
        },
        () -> not(a.sets.nonEmpty(set)));
  }

  static LazySet filter(Algebra a, LazySet base, ToIntFunction<Sym> test) {
    return new DerivedSet(
        base.size(),
        value -> passing(a, base.contains(value), value, test),
        () -> {
          Pick pick = base.pick();
          return new Pick(pick.value(), passing(a, pick.valid(), pick.value(), test));
        },
        () -> a.sets.filter(base.list(), test),
        () -> surelyFinite(base));
  }

  private static int passing(Algebra a, int member, Sym value, ToIntFunction<Sym> test) {
    return a.circuit.and(member, a.path.under(member, FALSE, () -> test.applyAsInt(value)));
  }

  private static int surelyFinite(LazySet base) {
    if (base.finite() != TRUE) {
      throw cannot("tell whether a set is finite");
    }
    return TRUE;
  }

  /** {@code {map(x) : x \in base}}. */
  public static LazySet image(Algebra a, LazySet base, UnaryOperator<Sym> map) {
    return new DerivedSet(
        base.size(),
        value -> a.sets.any(base, member -> a.equality.equal(value, map.apply(member))),
        () -> {
          Pick pick = base.pick();
          return new Pick(a.path.under(pick.valid(), () -> map.apply(pick.value())), pick.valid());
        },
        () -> a.sets.map(base.list(), map),
        () -> surelyFinite(base));
  }

  static LazySet either(Algebra a, Choice sets) {
    Sym[] options = new Sym[sets.size()];
    for (int i = 0; i < options.length; i++) {
      options[i] = a.sets.require(sets.options[i]);
    }
    return union(a, options, sets.guards);
  }

  /** The union of the sets whose guards are true. */
  static LazySet union(Algebra a, Sym[] sets, int[] guards) {
    double size = 0;
    for (Sym set : sets) {
      size += a.sets.size(set);
    }
    return new DerivedSet(
        size,
        value -> anySet(a, sets, guards, set -> a.sets.contains(set, value)),
        () -> {
          int[] chosen = a.path.chooseOneOf(sets.length);
          Options options = new Options(a);
          for (int i = 0; i < sets.length; i++) {
            Sym set = sets[i];
            int here = a.circuit.and(chosen[i], guards[i]);
            Pick pick =
                a.path.under(here, new Pick(Choice.UNDEFINED, FALSE), () -> a.sets.pick(set));
            options.add(a.circuit.and(here, pick.valid()), pick.value());
          }
          return new Pick(options.merge(), options.any());
        },
        () -> a.sets.listUnion(sets, guards),
        () -> not(anySet(a, sets, guards, set -> not(a.sets.finite(set)))));
  }

  private static int anySet(Algebra a, Sym[] sets, int[] guards, ToIntFunction<Sym> test) {
    Ints ways = new Ints();
    int noneYet = TRUE;
    for (int i = 0; i < sets.length; i++) {
      int way = passing(a, noneYet == FALSE ? FALSE : guards[i], sets[i], test);
      noneYet = way == TRUE ? FALSE : noneYet;
      ways.add(way);
    }
    return a.circuit.or(ways);
  }

  @Override
  public double size() {
    return size;
  }

  @Override
  public int contains(Sym value) {
    return contains.applyAsInt(value);
  }

  @Override
  public Pick pick() {
    return pick.get();
  }

  @Override
  public Members list() {
    return list.get();
  }

  @Override
  public int finite() {
    return finite.getAsInt();
  }
}
