package dev.bmc.eval.value;

import org.jspecify.annotations.Nullable;

/** A function that is computed key by key, as one on an infinite domain has to be. */
public abstract non-sealed class LazyFunction extends Value {
  private final SetValue domain;
  private @Nullable FunctionValue expanded;

  protected LazyFunction(SetValue domain) {
    super(0, 0);
    this.domain = domain;
  }

  public final SetValue domain() {
    return domain;
  }

  /** The key is in the domain. */
  public abstract Value at(Value key);

  /** With another value at a key of the domain. */
  public final LazyFunction with(Value changed, Value value) {
    LazyFunction before = this;
    return new LazyFunction(domain) {
      @Override
      public Value at(Value key) {
        return key.is(changed) ? value : before.at(key);
      }
    };
  }

  /** Written out; refused when the domain cannot be listed. */
  public final FunctionValue expand() {
    if (expanded == null) {
      expanded = write();
    }
    return expanded;
  }

  FunctionValue write() {
    FiniteSet keys = domain.expand();
    Value[] values = new Value[keys.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = at(keys.get(i));
    }
    return FunctionValue.of(keys, values);
  }

  @Override
  public final Value settled() {
    return domain.bound() <= Limits.SET_SIZE ? expand() : this;
  }

  @Override
  public final Kind kind() {
    return Kind.FUNCTION;
  }

  @Override
  final boolean sameAs(Value other) {
    return false;
  }

  @Override
  final int compareWithinKind(Value other) {
    int order = domain.compareTo(Functions.domain(other));
    return order != 0 ? order : expand().compareTo(Functions.written(other));
  }

  @Override
  final void print(StringBuilder out) {
    if (settled() instanceof FunctionValue function) {
      function.print(out);
    } else {
      out.append("[x \\in ").append(domain).append(" |-> ...]");
    }
  }
}
