package dev.bmc.eval.value;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function that is written out. Tuples, sequences and records are such functions. */
public final class FunctionValue extends Value {
  private final FiniteSet domain;
  final Value[] values;

  FunctionValue(FiniteSet domain, Value[] values, int id) {
    super(domain.hash == 0 ? 0 : hashOf(domain.hash, values), id);
    this.domain = domain;
    this.values = values;
  }

  /** Takes over the array, which follows the order of the domain. */
  public static FunctionValue of(FiniteSet domain, Value[] values) {
    settle(values);
    return new FunctionValue(domain, values, 0);
  }

  public static FunctionValue of(Map<? extends Value, ? extends Value> entries) {
    FiniteSet domain = FiniteSet.of(entries.keySet());
    Value[] values = new Value[domain.size()];
    for (Map.Entry<? extends Value, ? extends Value> entry : entries.entrySet()) {
      values[domain.indexOf(entry.getKey())] = entry.getValue();
    }
    return of(domain, values);
  }

  /** Takes over the array. */
  public static FunctionValue tuple(Value... elements) {
    return of(FiniteSet.indices(elements.length), elements);
  }

  public static FunctionValue tuple(List<? extends Value> elements) {
    return tuple(elements.toArray(new Value[0]));
  }

  public FiniteSet domain() {
    return domain;
  }

  public int size() {
    return values.length;
  }

  /** The value at {@code domain().get(index)}. */
  public Value get(int index) {
    return values[index];
  }

  /** In the order of the domain. */
  public List<Value> values() {
    return Collections.unmodifiableList(Arrays.asList(values));
  }

  /** Null outside the domain. */
  public @Nullable Value at(Value key) {
    int index = domain.indexOf(key);
    return index < 0 ? null : values[index];
  }

  /** With another value at {@code domain().get(index)}. */
  public FunctionValue with(int index, Value value) {
    if (value.isSame(values[index])) {
      return this;
    }
    Value[] changed = new Value[values.length];
    System.arraycopy(values, 0, changed, 0, values.length);
    changed[index] = value.isPlain() ? value : value.settled();
    return new FunctionValue(domain, changed, 0);
  }

  /** The empty function is one. */
  public boolean isSequence() {
    return domain.isIndices();
  }

  /** It has keys, and all are strings. */
  public boolean isRecord() {
    return size() > 0
        && domain.get(0) instanceof StringValue
        && domain.get(size() - 1) instanceof StringValue;
  }

  @Override
  public Kind kind() {
    return Kind.FUNCTION;
  }

  @Override
  boolean sameAs(Value other) {
    return other instanceof FunctionValue function
        && same(values, function.values)
        && domain.is(function.domain);
  }

  @Override
  int compareWithinKind(Value other) {
    if (!(other instanceof FunctionValue function)) {
      return -other.compareWithinKind(this);
    }
    int order = domain.compareTo(function.domain);
    return order != 0 ? order : compare(values, function.values);
  }

  @Override
  void print(StringBuilder out) {
    if (isSequence()) {
      print(out, "<<", values, ">>");
      return;
    }
    boolean fields = true;
    for (Value key : domain.members) {
      fields &= key instanceof StringValue field && field.isName();
    }
    out.append(fields ? '[' : '(');
    for (int i = 0; i < values.length; i++) {
      out.append(i == 0 ? "" : fields ? ", " : " @@ ");
      if (fields) {
        out.append(((StringValue) domain.get(i)).text()).append(" |-> ");
      } else {
        domain.get(i).print(out);
        out.append(" :> ");
      }
      values[i].print(out);
    }
    out.append(fields ? ']' : ')');
  }
}
