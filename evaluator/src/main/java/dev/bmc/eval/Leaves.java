package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Constants. */
final class Leaves {
  private Leaves() {}

  static final class Literal extends Node {
    final Value value;

    Literal(Value value, Span span) {
      super(span);
      this.value = value;
    }

    @Override
    Value eval(Frame f) {
      return value;
    }
  }

  /** A constant that is evaluated when it is first reached. */
  static final class Once extends Node {
    private final Node body;
    private final @Nullable Definition definition;
    private @Nullable Value value;
    private boolean tried;

    /** The value of a module's definition is shared with the other machines. */
    Once(Node body, @Nullable Definition definition) {
      super(body.span);
      this.body = body;
      this.definition = definition;
    }

    /** A literal, if the value is cheap to find. */
    Node folded(Frame f) {
      if (value == null && !tried) {
        tried = true;
        value = f.speculate(this);
      }
      return value == null ? this : new Literal(value, span);
    }

    @Override
    Value eval(Frame f) {
      Value known = value;
      if (known == null) {
        known = compute(f);
        value = known;
      }
      return known;
    }

    private Value compute(Frame f) {
      boolean shared = definition != null && f.witnesses == null;
      Value known = shared ? f.evaluator.constants.get(definition) : null;
      if (known == null) {
        known = share(f, body.eval(f));
        if (shared && known.isPlain()) {
          f.evaluator.constants.put(definition, known);
        }
      }
      return known;
    }
  }

  /** The pool's instance, which compares faster, unless that would take a large copy. */
  static Value share(Frame f, Value value) {
    boolean large = value instanceof FiniteSet set && set.size() > 1 << 16;
    return value.isPlain() && !large ? f.pool.intern(value) : value;
  }
}
