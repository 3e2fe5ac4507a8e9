package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Holds the value of a bound name. A recursive call saves and restores the cells that it uses. */
class Cell extends Node {
  @Nullable Value value;

  /** Of a lazy cell: what its evaluation read, if that was recorded. */
  int @Nullable [] recording;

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
    private final boolean unrecorded;

    /** No recording needs the reads of a stateless value, or ever uses an impure one. */
    Lazy(Code code, boolean unrecorded) {
      super(code.span);
      this.code = code;
      this.unrecorded = unrecorded;
    }

    @Override
    Value eval(Frame f) {
      if (f.trail.on && !unrecorded) {
        return recorded(f);
      }
      Value known = value;
      if (known == null) {
        known = code.node().eval(f);
        value = known;
        recording = null;
      }
      return known;
    }

    /** Each recording that uses the value has to learn what it depends on. */
    private Value recorded(Frame f) {
      if (value != null && recording != null) {
        f.trail.noteAll(recording);
        return value;
      }
      int outer = f.trail.open();
      Value known;
      int[] read;
      try {
        known = code.node().eval(f);
      } finally {
        read = f.trail.close(outer);
      }
      value = known;
      recording = read;
      return known;
    }
  }
}
