package dev.bmc.eval.value;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The functions on a finite domain with a set for each key: also record sets and products. */
public final class FunctionSet extends LazySet {
  private final FiniteSet domain;
  private final SetValue[] ranges;
  private final long bound;

  /** Once the set is in steady use, some members by their hash. Parts of states come again. */
  private @Nullable Value[] known = new Value[1];

  private int tests;

  /** Takes over the array, which follows the order of the domain. */
  public FunctionSet(FiniteSet domain, SetValue[] ranges) {
    this.domain = domain;
    this.ranges = ranges;
    long product = 1;
    for (SetValue range : ranges) {
      product = times(product, range.bound());
    }
    this.bound = product;
  }

  /** {@code [domain -> range]}. */
  public static SetValue of(SetValue domain, SetValue range) {
    if (domain.bound() > Limits.SET_SIZE) {
      return new WideFunctionSet(domain, range);
    }
    FiniteSet keys = domain.expand();
    SetValue[] ranges = new SetValue[keys.size()];
    Arrays.fill(ranges, range);
    return new FunctionSet(keys, ranges);
  }

  public FiniteSet domain() {
    return domain;
  }

  public SetValue range(int index) {
    return ranges[index];
  }

  @Override
  public boolean contains(Value value) {
    if (value.id == 0) {
      return fits(value);
    }
    @Nullable Value[] members = known;
    int at = value.hash & (members.length - 1);
    if (value.isSame(members[at])) {
      return true;
    }
    if (!fits(value)) {
      return false;
    }
    members[at] = value;
    if (members.length < 1 << 12 && ++tests > 16 * members.length) {
      known = new Value[16 * members.length];
    }
    return true;
  }

  private boolean fits(Value value) {
    if (!(value.kind() == Kind.FUNCTION && value.settled() instanceof FunctionValue function)
        || !function.domain().is(domain)) {
      return false;
    }
    for (int i = 0; i < ranges.length; i++) {
      if (!ranges[i].contains(function.get(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long bound() {
    return bound;
  }

  @Override
  public boolean isInfinite() {
    boolean infinite = false;
    for (SetValue range : ranges) {
      if (!range.isInfinite() && !isCanonical(range)) {
        return false;
      }
      infinite |= range.isInfinite();
    }
    return infinite && bound != 0;
  }

  @Override
  public BigInteger cardinality() {
    IntValue product = IntValue.of(bound == 0 ? 0 : 1);
    for (int i = 0; bound != 0 && i < ranges.length; i++) {
      product = Integers.times(product, IntValue.of(ranges[i].cardinality()));
    }
    return product.value();
  }

  /** Counts through the members; the last key changes fastest. */
  public final class Odometer implements Iterator<Value> {
    private final FiniteSet[] choices = new FiniteSet[ranges.length];
    private final int[] digits = new int[ranges.length];
    private boolean more = bound != 0;

    private Odometer() {
      for (int i = 0; more && i < ranges.length; i++) {
        choices[i] = ranges[i].expand();
        more = choices[i].size() > 0;
      }
    }

    @Override
    public boolean hasNext() {
      return more;
    }

    public FunctionValue peek() {
      Value[] values = new Value[digits.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = choices[i].get(digits[i]);
      }
      return FunctionValue.of(domain, values);
    }

    /** Passes every member that agrees with the current one on the first {@code keys} keys. */
    public void skip(int keys) {
      Arrays.fill(digits, keys, digits.length, 0);
      int at = keys - 1;
      while (at >= 0 && ++digits[at] == choices[at].size()) {
        digits[at--] = 0;
      }
      more = at >= 0;
    }

    @Override
    public Value next() {
      Value member = peek();
      skip(digits.length);
      return member;
    }
  }

  @Override
  public Odometer stream() {
    return new Odometer();
  }

  @Override
  boolean isCanonical() {
    for (SetValue range : ranges) {
      if (!isCanonicalOperand(range)) {
        return false;
      }
    }
    return true;
  }

  @Override
  void describe(StringBuilder out) {
    boolean uniform = true;
    for (SetValue range : ranges) {
      uniform &= range.isSame(ranges[0]) || range.toString().equals(ranges[0].toString());
    }
    if (uniform) {
      out.append('[').append(domain).append(" -> ");
      printOperand(out, ranges[0]);
      out.append(']');
      return;
    }
    boolean product = domain.isIndices();
    out.append(product ? "" : "[");
    for (int i = 0; i < ranges.length; i++) {
      out.append(i == 0 ? "" : product ? " \\X " : ", ");
      out.append(domain.get(i) instanceof StringValue field ? field.text() + " : " : "");
      printOperand(out, ranges[i]);
    }
    out.append(product ? "" : "]");
  }
}
