package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;
import dev.bmc.smt.value.LazySet.Pick;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Operations on sets. Each operand may be any value; one that is no set is an error. */
public final class Sets {
  private static final int MOST_LISTED = 100_000;

  /** Beyond this, a filter or union of lazy sets stays lazy. */
  private static final int MOST_LISTED_EAGERLY = 3000;

  private final Algebra a;

  Sets(Algebra algebra) {
    this.a = algebra;
  }

  /** The value as {@link Members} or as a {@link LazySet}. */
  public Sym require(Sym value) {
    if (value instanceof Members || value instanceof LazySet) {
      return value;
    }
    Sym set = a.kinds.require(value, Kind.SET);
    if (!(set instanceof Choice choice)) {
      return set instanceof Const ? a.constants.members(set) : set;
    }
    if (choice.size() == 0) {
      return Members.empty();
    }
    Sym merged = a.merger.structural(choice);
    return merged instanceof Choice mixed ? DerivedSet.either(a, mixed) : require(merged);
  }

  public double size(Sym value) {
    Sym set = require(value);
    return set instanceof LazySet lazy ? lazy.size() : ((Members) set).size();
  }

  public boolean isListable(Sym set) {
    return size(set) <= MOST_LISTED;
  }

  public boolean isSmall(Sym set) {
    return !(require(set) instanceof LazySet lazy) || lazy.size() <= MOST_LISTED_EAGERLY;
  }

  public Members list(Sym value) {
    Sym set = require(value);
    if (set instanceof Members members) {
      return members;
    }
    Sym listable = set instanceof Range range ? range.narrowed() : set;
    if (!isListable(listable)) {
      throw new UnsupportedException(
          null, "this needs the members of a set that can have more than " + MOST_LISTED);
    }
    return ((LazySet) listable).list();
  }

  public Sym of(Sym... members) {
    Entries entries = new Entries(a);
    for (Sym member : members) {
      entries.addMember(a.expansion.stored(member), TRUE);
    }
    return entries.set();
  }

  public int contains(Sym value, Sym element) {
    Sym set = require(value);
    if (element instanceof Choice choice && (set instanceof LazySet || choice.isConcrete())) {
      return containsOption(set, choice);
    }
    if (set instanceof LazySet lazy) {
      return lazy.contains(element);
    }
    Members members = (Members) set;
    int at = element instanceof Const constant ? members.indexOf(constant) : -1;
    int found = at < 0 ? FALSE : members.guards[at];
    if (element instanceof Flag flag) {
      return a.circuit.ite(
          flag.literal(), contains(set, a.bool(TRUE)), contains(set, a.bool(FALSE)));
    }
    int from = element instanceof Const ? members.concrete : 0;
    if (from == members.size()) {
      return found;
    }
    Ints ways = new Ints();
    ways.add(found);
    for (int i = from; i < members.size(); i++) {
      ways.add(a.circuit.and(members.guards[i], a.equality.equal(element, members.members[i])));
    }
    return a.circuit.or(ways);
  }

  private int containsOption(Sym set, Choice choice) {
    Ints ways = new Ints();
    boolean always = choice.size() > 0;
    for (int i = 0; i < choice.size(); i++) {
      Sym option = choice.options[i];
      int member =
          set instanceof Members
              ? contains(set, option)
              : a.path.under(choice.guards[i], FALSE, () -> contains(set, option));
      always &= member == TRUE;
      ways.add(a.circuit.and(choice.guards[i], member));
    }
    return always ? TRUE : a.circuit.or(ways);
  }

  /** Whether some member passes the test, which is run on each. */
  public int any(Sym value, ToIntFunction<Sym> test) {
    Sym set = require(value);
    if (!isListable(set)) {
      return a.exists(
          () -> {
            Pick pick = pick(set);
            return a.circuit.and(pick.valid(), test(pick.valid(), pick.value(), test));
          });
    }
    Members members = list(set);
    Ints ways = new Ints();
    for (int i = 0; i < members.size(); i++) {
      ways.add(a.circuit.and(members.guards[i], test(members.guards[i], members.members[i], test)));
    }
    return a.circuit.or(ways);
  }

  private int test(int guard, Sym member, ToIntFunction<Sym> test) {
    return guard == TRUE
        ? test.applyAsInt(member)
        : a.path.under(guard, FALSE, () -> test.applyAsInt(member));
  }

  public int subset(Sym left, Sym right) {
    Sym outer = require(right);
    Sym inner = require(left);
    if (inner instanceof Range range && outer instanceof Range other) {
      return range.within(other);
    }
    return not(any(inner, member -> not(contains(outer, member))));
  }

  public Sym filter(Sym value, ToIntFunction<Sym> test) {
    Sym set = require(value);
    if (!isSmall(set)) {
      return DerivedSet.filter(a, (LazySet) set, test);
    }
    return a.constants.fold(filter(list(set), test));
  }

  Members filter(Members set, ToIntFunction<Sym> test) {
    Entries kept = new Entries(a);
    for (int i = 0; i < set.size(); i++) {
      kept.add(
          set.members[i], a.circuit.and(set.guards[i], test(set.guards[i], set.members[i], test)));
    }
    return kept.members();
  }

  /** {@code {map(x) : x \in set}}. */
  public Sym map(Sym value, UnaryOperator<Sym> map) {
    Sym set = require(value);
    return isListable(set) || (set instanceof Range range && range.isOpen())
        ? a.constants.fold(map(list(set), map))
        : DerivedSet.image(a, (LazySet) set, map);
  }

  Members map(Members set, UnaryOperator<Sym> map) {
    Entries images = new Entries(a);
    for (int i = 0; i < set.size(); i++) {
      Sym member = set.members[i];
      images.addMember(
          a.path.under(set.guards[i], () -> a.expansion.stored(map.apply(member))), set.guards[i]);
    }
    return images.members();
  }

  public Sym union(Sym left, Sym right) {
    return unionOf(new Sym[] {require(left), require(right)}, new int[] {TRUE, TRUE});
  }

  /** {@code UNION {map(x) : x \in set}}. */
  public Sym flatMap(Sym set, UnaryOperator<Sym> map) {
    Members outer = list(set);
    Sym[] inner = new Sym[outer.size()];
    for (int i = 0; i < inner.length; i++) {
      Sym member = outer.members[i];
      inner[i] = a.path.under(outer.guards[i], Members.empty(), () -> require(map.apply(member)));
    }
    return unionOf(inner, outer.guards);
  }

  private Sym unionOf(Sym[] sets, int[] guards) {
    for (Sym set : sets) {
      if (!isSmall(set)) {
        return DerivedSet.union(a, sets, guards);
      }
    }
    return a.constants.fold(listUnion(sets, guards));
  }

  Members listUnion(Sym[] sets, int[] guards) {
    Entries all = new Entries(a);
    for (int i = 0; i < sets.length; i++) {
      Sym set = sets[i];
      Members members = a.path.under(guards[i], Members.empty(), () -> list(set));
      for (int j = 0; j < members.size(); j++) {
        all.add(members.members[j], a.circuit.and(guards[i], members.guards[j]));
      }
    }
    return all.members();
  }

  public Sym intersection(Sym left, Sym right) {
    Sym x = require(left);
    Sym y = require(right);
    boolean flip = y instanceof Members m && m.isConcrete() && size(y) < size(x);
    return flip || (!isSmall(x) && size(y) < size(x))
        ? filter(y, member -> contains(x, member))
        : filter(x, member -> contains(y, member));
  }

  public Sym difference(Sym left, Sym right) {
    Sym removed = require(right);
    return filter(left, member -> not(contains(removed, member)));
  }

  public Sym cardinality(Sym value) {
    Sym set = require(value);
    if (set instanceof Range range && range.isBounded()) {
      return range.count();
    }
    Members members = list(set);
    return members.prefix
        ? a.integers.unary(0, members.guards)
        : a.integers.count(distinct(members).guards);
  }

  /** The same set, where no two members with true guards are equal. */
  public Members distinct(Members listed) {
    Members set = a.expansion.spread(listed, Math.min(16, a.representation.expansion()), false);
    int[] guards = set.guards.clone();
    for (int i = set.concrete; i < set.size(); i++) {
      Ints earlier = new Ints();
      for (int j = 0; j < i; j++) {
        earlier.add(a.circuit.and(set.guards[j], a.equality.equal(set.members[i], set.members[j])));
      }
      guards[i] = a.circuit.and(guards[i], not(a.circuit.or(earlier)));
    }
    return set.isConcrete() ? set : new Members(set.members, guards, false);
  }

  public int finite(Sym value) {
    return require(value) instanceof LazySet lazy ? lazy.finite() : TRUE;
  }

  public int nonEmpty(Sym value) {
    Sym set = require(value);
    if (set instanceof Members members) {
      return a.circuit.any(members.guards);
    }
    return set instanceof Range range ? range.nonEmpty() : a.exists(() -> pick(set).valid());
  }

  /** A pick that is a member whatever its inputs are, provided that the set has one. */
  public Pick certainPick(Sym value) {
    Sym set = require(value);
    Pick pick = pick(set);
    if (pick.valid() == TRUE) {
      return pick;
    }
    int nonEmpty = nonEmpty(set);
    Sym fallback =
        a.path.under(
            nonEmpty,
            () ->
                set instanceof Range range
                    ? range.someMember()
                    : a.order.choose(set, member -> TRUE));
    return new Pick(a.merger.ite(pick.valid(), pick.value(), fallback), nonEmpty);
  }

  public Pick pick(Sym value) {
    Sym set = require(value);
    if (set instanceof LazySet lazy) {
      return lazy.pick();
    }
    Members members = (Members) set;
    if (members.size() == 0) {
      return new Pick(Choice.UNDEFINED, FALSE);
    }
    int[] chosen = a.path.chooseOneOf(members.size());
    return new Pick(
        a.merger.select(chosen, members.members),
        members.size() == 1 ? members.guards[0] : a.circuit.select(chosen, members.guards));
  }
}
