package dev.bmc.eval.value;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** A set that is written out. Its members are distinct, settled and in order. */
public final class FiniteSet extends SetValue {
  private static final int NO_RANGE = Integer.MIN_VALUE;
  private static final int SCANNED = 40;
  private static final FiniteSet[] INDICES = sharedIndices();
  public static final FiniteSet EMPTY = INDICES[0];

  final Value[] members;

  /** One bit for each member's hash: most values that are absent are told so at once. */
  private final long signature;

  /** The first member, if the members are consecutive integers. */
  private final int low;

  FiniteSet(Value[] members, int id) {
    super(hashOf(0x7f4a7c15, members), id);
    this.members = members;
    long bits = 0;
    for (Value member : members) {
      bits |= 1L << member.hash;
    }
    this.signature = bits;
    this.low = lowOf(members);
  }

  private static int lowOf(Value[] members) {
    if (members.length == 0) {
      return 1;
    }
    if (members[0] instanceof IntValue first
        && members[members.length - 1] instanceof IntValue last
        && first.longValue() == (int) first.longValue()
        && last.longValue() == first.longValue() + members.length - 1) {
      return (int) first.longValue();
    }
    return NO_RANGE;
  }

  private static FiniteSet[] sharedIndices() {
    FiniteSet[] all = new FiniteSet[33];
    for (int size = 0; size < all.length; size++) {
      all[size] = range(1, size);
    }
    return all;
  }

  public static FiniteSet of(Collection<? extends Value> members) {
    return of(members.toArray(new Value[0]));
  }

  /** Takes over the array. */
  public static FiniteSet of(Value... members) {
    settle(members);
    if (members.length < 2) {
      return ofSorted(members, members.length);
    }
    Arrays.sort(members);
    int count = 1;
    for (int i = 1; i < members.length; i++) {
      if (!members[i].is(members[count - 1])) {
        members[count++] = members[i];
      }
    }
    return ofSorted(members, count);
  }

  /** Takes over the array, whose first {@code count} are distinct, settled and in order. */
  public static FiniteSet ofSorted(Value[] members, int count) {
    if (count == 0) {
      return EMPTY;
    }
    return new FiniteSet(count == members.length ? members : Arrays.copyOf(members, count), 0);
  }

  static FiniteSet range(long first, int size) {
    Value[] members = new Value[size];
    for (int i = 0; i < size; i++) {
      members[i] = IntValue.of(first + i);
    }
    return new FiniteSet(members, 0);
  }

  /** {@code 1..size}. */
  public static FiniteSet indices(int size) {
    return size < INDICES.length ? INDICES[size] : range(1, size);
  }

  public int size() {
    return members.length;
  }

  public Value get(int index) {
    return members[index];
  }

  public List<Value> members() {
    return Collections.unmodifiableList(Arrays.asList(members));
  }

  /** It is {@code 1..n} for some n. */
  public boolean isIndices() {
    return low == 1;
  }

  /** The value's place among the members; negative if it is none. */
  public int indexOf(Value value) {
    Value[] all = members;
    if (low != NO_RANGE) {
      if (value instanceof IntValue number) {
        long index = number.longValue() - low;
        return index >= 0 && index < all.length ? (int) index : -1;
      }
      return -1;
    }
    if (value.hash == 0 || hash == 0 || all.length > SCANNED) {
      return search(value.settled());
    }
    if ((signature & (1L << value.hash)) == 0) {
      return -1;
    }
    for (int i = 0; i < all.length; i++) {
      if (value.isSame(all[i])) {
        return i;
      }
    }
    return scan(value);
  }

  /** As {@link #indexOf(Value)}, but quicker if the value is where it is guessed to be. */
  public int indexOf(Value value, int guess) {
    return guess < members.length && value.isSame(members[guess]) ? guess : indexOf(value);
  }

  private int scan(Value value) {
    for (int i = 0; i < members.length; i++) {
      if (members[i].hash == value.hash && members[i].sameAs(value)) {
        return i;
      }
    }
    return -1;
  }

  private int search(Value value) {
    return Arrays.binarySearch(members, value);
  }

  @Override
  public boolean contains(Value value) {
    return indexOf(value) >= 0;
  }

  public FiniteSet with(Value value) {
    if (contains(value)) {
      return this;
    }
    Limits.checkSize(members.length + 1L);
    Value member = value.settled();
    int at = -search(member) - 1;
    Value[] more = new Value[members.length + 1];
    System.arraycopy(members, 0, more, 0, at);
    more[at] = member;
    System.arraycopy(members, at, more, at + 1, members.length - at);
    return new FiniteSet(more, 0);
  }

  public FiniteSet without(Value value) {
    int at = indexOf(value);
    if (at < 0) {
      return this;
    }
    Value[] fewer = Arrays.copyOf(members, members.length - 1);
    System.arraycopy(members, at + 1, fewer, at, fewer.length - at);
    return ofSorted(fewer, fewer.length);
  }

  public FiniteSet union(FiniteSet other) {
    if (other.size() > size()) {
      return other.union(this);
    }
    if (other.size() <= 1) {
      return other.size() == 0 ? this : with(other.get(0));
    }
    Value[] merged = new Value[size() + other.size()];
    int count = 0;
    int i = 0;
    int j = 0;
    while (i < size() || j < other.size()) {
      int order = i == size() ? 1 : j == other.size() ? -1 : get(i).compareTo(other.get(j));
      merged[count++] = order <= 0 ? get(i) : other.get(j);
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    Limits.checkSize(count);
    return count == size() ? this : ofSorted(merged, count);
  }

  /** The members that are in the other set, or those that are not. */
  public FiniteSet select(SetValue other, boolean inside) {
    Value[] kept = new Value[members.length];
    int count = 0;
    for (Value member : members) {
      if (other.contains(member) == inside) {
        kept[count++] = member;
      }
    }
    return count == members.length ? this : ofSorted(kept, count);
  }

  @Override
  public long bound() {
    return members.length;
  }

  @Override
  public FiniteSet expand() {
    return this;
  }

  @Override
  public Iterator<Value> iterator() {
    return Arrays.asList(members).iterator();
  }

  @Override
  boolean sameAs(Value other) {
    return other instanceof FiniteSet set && same(members, set.members);
  }

  @Override
  int compareWithinKind(Value other) {
    return other instanceof FiniteSet set
        ? compare(members, set.members)
        : -other.compareWithinKind(this);
  }

  @Override
  void print(StringBuilder out) {
    print(out, "{", members, "}");
  }
}
