package dev.bmc.eval.value;

import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;

/** The operators on sets. Each leaves its result lazy where listing it could be costly. */
public final class Sets {
  /** A lazy operand up to this size is simply listed. */
  private static final int LISTED = 64;

  private Sets() {}

  public static SetValue set(Value value) {
    if (value instanceof SetValue set) {
      return set;
    }
    throw Undefined.expected("a set", value);
  }

  private static boolean isListed(SetValue set) {
    return set instanceof FiniteSet || set.bound() <= LISTED;
  }

  public static SetValue union(SetValue left, SetValue right) {
    if (isListed(left) && isListed(right)) {
      return left.expand().union(right.expand());
    }
    if (left.bound() == 0 || right.bound() == 0) {
      return left.bound() == 0 ? right : left;
    }
    return new UnionSet(List.of(flattened(left), flattened(right)));
  }

  /** Keeps a union that is added to over and over from growing deep. */
  private static SetValue flattened(SetValue set) {
    return set instanceof UnionSet && set.bound() <= 1 << 14 ? set.expand() : set;
  }

  public static SetValue union(List<SetValue> parts) {
    for (SetValue part : parts) {
      // A test of membership would have to ask each of many parts.
      if (!isListed(part) && (parts.size() <= LISTED || part.bound() > 1 << 12)) {
        return parts.size() == 1 ? part : new UnionSet(parts);
      }
    }
    return writtenUnion(parts);
  }

  static FiniteSet writtenUnion(List<SetValue> parts) {
    if (parts.size() <= 1) {
      return parts.isEmpty() ? FiniteSet.EMPTY : parts.get(0).expand();
    }
    int half = parts.size() / 2;
    return writtenUnion(parts.subList(0, half))
        .union(writtenUnion(parts.subList(half, parts.size())));
  }

  public static SetValue bigUnion(SetValue sets) {
    if (sets instanceof PowerSet subsets) {
      return subsets.base();
    }
    List<SetValue> parts = new ArrayList<>();
    for (Value member : sets.expand().members) {
      parts.add(set(member));
    }
    return union(parts);
  }

  public static SetValue intersection(SetValue left, SetValue right) {
    if (left instanceof Interval one && right instanceof Interval other) {
      return Interval.of(
          one.low().compare(other.low()) > 0 ? one.low() : other.low(),
          one.high().compare(other.high()) < 0 ? one.high() : other.high());
    }
    if (left.bound() > right.bound()) {
      return intersection(right, left);
    }
    if (left.bound() > Limits.SET_SIZE && isEvidentSubset(left, right)) {
      return left;
    }
    if (left.bound() > Limits.SET_SIZE && isEvidentSubset(right, left)) {
      return right;
    }
    return select(left, right, true);
  }

  public static SetValue difference(SetValue left, SetValue right) {
    return right.bound() == 0 ? left : select(left, right, false);
  }

  private static SetValue select(SetValue from, SetValue other, boolean inside) {
    if (from instanceof FiniteSet || from.bound() <= 1 << 12) {
      return from.expand().select(other, inside);
    }
    return new FilteredSet(from) {
      @Override
      protected boolean passes(Value member) {
        return other.contains(member) == inside;
      }

      @Override
      public boolean isInfinite() {
        return !inside && from.isInfinite() && other.bound() != UNBOUNDED;
      }

      @Override
      protected String text() {
        StringBuilder out = new StringBuilder();
        printOperand(out, from);
        printOperand(out.append(inside ? " \\cap " : " \\ "), other);
        return out.toString();
      }
    };
  }

  public static boolean isSubset(SetValue left, SetValue right) {
    if (left instanceof LazySet) {
      if (left instanceof PowerSet one && right instanceof PowerSet other) {
        return isSubset(one.base(), other.base());
      }
      if (left instanceof SequenceSet one && right instanceof SequenceSet other) {
        return isSubset(one.base(), other.base());
      }
      if (isEvidentSubset(left, right)) {
        return true;
      }
      boolean larger = LazySet.isCanonical(left) && left.bound() > right.bound();
      if (larger
          || (left.isInfinite() && right.bound() != SetValue.UNBOUNDED)
          || (isConvex(left) && isConvex(right))) {
        return false;
      }
    }
    for (Value member : left.expand().members) {
      if (!right.contains(member)) {
        return false;
      }
    }
    return true;
  }

  /** Between two such sets, every inclusion is evident. */
  private static boolean isConvex(SetValue set) {
    return set instanceof NamedSet || set instanceof Interval;
  }

  private static boolean isEvidentSubset(SetValue left, SetValue right) {
    if (left instanceof Interval range && isConvex(right)) {
      return right.contains(range.low()) && right.contains(range.high());
    }
    return left.isSame(right)
        || right.isSame(NamedSet.ANY)
        || (left.isSame(NamedSet.NAT) && right.isSame(NamedSet.INT));
  }

  public static IntValue cardinality(SetValue set) {
    if (set instanceof FiniteSet finite) {
      return IntValue.of(finite.size());
    }
    if (set.isInfinite()) {
      throw new Undefined("the infinite set ", set, " has no cardinality");
    }
    return IntValue.of(set.cardinality());
  }

  public static boolean isFinite(SetValue set) {
    if (set.bound() == SetValue.UNBOUNDED && !set.isInfinite()) {
      throw new UnsupportedException(null, "cannot tell whether " + set.brief() + " is finite");
    }
    return !set.isInfinite();
  }

  public static FiniteSet permutations(FiniteSet set) {
    long count = 1;
    for (int i = 2; i <= set.size(); i++) {
      count *= i;
      Limits.checkSize(count);
    }
    List<Value> all = new ArrayList<>();
    permute(set, set.members.clone(), 0, all);
    return FiniteSet.of(all);
  }

  private static void permute(FiniteSet set, Value[] images, int fixed, List<Value> all) {
    if (fixed == images.length) {
      all.add(FunctionValue.of(set, images));
    }
    for (int i = fixed; i < images.length; i++) {
      Value[] swapped = images.clone();
      swapped[fixed] = images[i];
      swapped[i] = images[fixed];
      permute(set, swapped, fixed + 1, all);
    }
  }
}
