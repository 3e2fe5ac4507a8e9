package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Holds the value of a bound name. A recursive call saves and restores the cells that it uses. */
class Cell extends Node {
  @Nullable Value value;

  Cell(Span span) {
    super(span);
  }

  @Override
  Value eval(Frame f) {
    return requireNonNull(value);
  }

  /** An argument or a {@code LET} definition: evaluated at its first use since it was emptied. */
  static final class Lazy extends Cell {
    private final Code code;

    Lazy(Code code) {
      super(code.span);
      this.code = code;
    }

    @Override
    Value eval(Frame f) {
      Value known = value;
      if (known == null) {
        known = code.node().eval(f);
        value = known;
      }
      return known;
    }

    @Override
    int id(Frame f) {
      if (value != null) {
        return idOf(f, value);
      }
      int id = code.node().id(f);
      value = f.pool.value(id);
      return id;
    }
  }
}
