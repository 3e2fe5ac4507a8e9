package dev.bmc.eval.value;

import java.util.Arrays;

/** The operators on functions and sequences. */
public final class Functions {
  private Functions() {}

  public static FunctionValue written(Value value) {
    if (value instanceof FunctionValue function) {
      return function;
    }
    if (value instanceof LazyFunction lazy) {
      return lazy.expand();
    }
    throw Undefined.expected("a function", value);
  }

  public static FunctionValue sequence(Value value) {
    if (value.kind() == Value.Kind.FUNCTION) {
      FunctionValue function = written(value);
      if (function.isSequence()) {
        return function;
      }
    }
    throw Undefined.expected("a sequence", value);
  }

  public static SetValue domain(Value value) {
    return value instanceof LazyFunction lazy ? lazy.domain() : written(value).domain();
  }

  public static Value at(Value function, Value key) {
    if (function instanceof FunctionValue written) {
      int index = written.domain().indexOf(key);
      if (index >= 0) {
        return written.get(index);
      }
    } else if (function instanceof LazyFunction lazy) {
      if (lazy.domain().contains(key)) {
        return lazy.at(key);
      }
    } else {
      throw new Undefined("cannot apply ", function, " to ", key, ": it is not a function");
    }
    throw new Undefined(key, " is not in the domain of ", function);
  }

  /** {@code left @@ right}. */
  public static FunctionValue merge(FunctionValue left, FunctionValue right) {
    FiniteSet domain = left.domain().union(right.domain());
    if (domain.size() == left.size()) {
      return left;
    }
    Value[] values = new Value[domain.size()];
    int i = 0;
    int j = 0;
    for (int k = 0; k < values.length; k++) {
      if (j < right.size() && right.domain().get(j).is(domain.get(k))) {
        values[k] = right.get(j++);
      }
      if (i < left.size() && left.domain().get(i).is(domain.get(k))) {
        values[k] = left.get(i++);
      }
    }
    return FunctionValue.of(domain, values);
  }

  public static FunctionValue concat(FunctionValue left, FunctionValue right) {
    Limits.checkSize((long) left.size() + right.size());
    Value[] all = Arrays.copyOf(left.values, left.size() + right.size());
    System.arraycopy(right.values, 0, all, left.size(), right.size());
    return FunctionValue.tuple(all);
  }

  public static FunctionValue append(FunctionValue sequence, Value element) {
    Value[] all = Arrays.copyOf(sequence.values, sequence.size() + 1);
    all[sequence.size()] = element;
    return FunctionValue.tuple(all);
  }

  /** The elements from place {@code from} up to, and without, place {@code to}, counted from 0. */
  public static FunctionValue slice(FunctionValue sequence, int from, int to) {
    return FunctionValue.tuple(Arrays.copyOfRange(sequence.values, from, to));
  }
}
