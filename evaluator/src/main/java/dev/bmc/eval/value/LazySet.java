package dev.bmc.eval.value;

import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A set that is given by a rule, and is listed only when it has to be. */
public abstract non-sealed class LazySet extends SetValue {
  private @Nullable FiniteSet expanded;

  LazySet() {
    super(0, 0);
  }

  /** The members in order; called only if {@link #bound} is finite. */
  abstract Iterator<Value> stream();

  /** Its bound is its size, and no other such set that prints differently is equal to it. */
  abstract boolean isCanonical();

  abstract void describe(StringBuilder out);

  static boolean isCanonical(SetValue set) {
    return !(set instanceof LazySet lazy) || lazy.isCanonical();
  }

  /** Its bound says little about its size. */
  boolean mayBeSmall() {
    return false;
  }

  final void remember(List<Value> members) {
    expanded = FiniteSet.ofSorted(members.toArray(new Value[0]), members.size());
  }

  final long sizeIfListed(long otherwise) {
    return expanded == null ? otherwise : expanded.size();
  }

  /** Whether {@link #iterator} can start. */
  public boolean isEnumerable() {
    return bound() != UNBOUNDED;
  }

  @Override
  public final Iterator<Value> iterator() {
    if (expanded != null) {
      return expanded.iterator();
    }
    if (!isEnumerable()) {
      throw tooLarge();
    }
    return stream();
  }

  @Override
  public final FiniteSet expand() {
    FiniteSet set = expanded;
    if (set == null) {
      if (bound() == UNBOUNDED || (bound() > Limits.SET_SIZE && !mayBeSmall())) {
        throw tooLarge();
      }
      List<Value> members = new ArrayList<>();
      for (Iterator<Value> all = stream(); all.hasNext(); ) {
        members.add(all.next());
        Limits.checkSize(members.size());
      }
      set = FiniteSet.ofSorted(members.toArray(new Value[0]), members.size());
      expanded = set;
    }
    return set;
  }

  public final UnsupportedException tooLarge() {
    return new UnsupportedException(
        null,
        "cannot list the members of "
            + brief()
            + (bound() == UNBOUNDED ? ": it is not known to be finite" : ": there are too many"));
  }

  @Override
  public final Value settled() {
    return bound() <= Limits.SET_SIZE ? expand() : this;
  }

  @Override
  final boolean sameAs(Value other) {
    return false;
  }

  @Override
  final int compareWithinKind(Value other) {
    SetValue set = (SetValue) other;
    if (isCanonical() && isCanonical(set) && bound() != set.bound()) {
      return Long.compare(bound(), set.bound());
    }
    if (bound() <= Limits.SET_SIZE && set.bound() <= Limits.SET_SIZE) {
      return expand().compareTo(set.expand());
    }
    if (set instanceof FiniteSet listed && mayBeSmall() && isEnumerable()) {
      Iterator<Value> members = iterator();
      int count = 0;
      for (; count <= listed.size() && members.hasNext(); count++) {
        members.next();
      }
      return count > listed.size() ? 1 : expand().compareTo(listed);
    }
    if (isInfinite() && set.bound() != UNBOUNDED) {
      return 1;
    }
    if (set.isInfinite() && bound() != UNBOUNDED) {
      return -1;
    }
    if (isCanonical() && isCanonical(set)) {
      return toString().compareTo(set.toString());
    }
    throw new UnsupportedException(null, "cannot compare " + brief() + " with " + set.brief());
  }

  @Override
  final void print(StringBuilder out) {
    if (bound() <= 64) {
      expand().print(out);
    } else {
      describe(out);
    }
  }

  /** Prints a part so that equal canonical parts look the same. */
  static void printOperand(StringBuilder out, SetValue set) {
    Value shown = set.bound() <= 1 << 12 ? set.expand() : set;
    boolean bare = shown instanceof FiniteSet || shown instanceof NamedSet;
    out.append(bare ? "" : "(");
    shown.print(out);
    out.append(bare ? "" : ")");
  }

  /** Whether {@link #printOperand} tells this set from every other. */
  static boolean isCanonicalOperand(SetValue set) {
    return isCanonical(set) && (set.bound() <= 1 << 12 || set.bound() > Limits.SET_SIZE);
  }
}
