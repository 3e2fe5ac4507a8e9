package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import org.jspecify.annotations.Nullable;

/** Constants and variables. */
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

  static final class Read extends Node {
    final int index;
    final boolean primed;

    Read(int index, boolean primed, Span span) {
      super(span);
      this.index = index;
      this.primed = primed;
    }

    @Override
    Value eval(Frame f) {
      return f.pool.value(id(f));
    }

    @Override
    int id(Frame f) {
      int id = (primed ? f.next : f.current)[index];
      if (id == 0) {
        throw unassigned(f);
      }
      return id;
    }

    private RuntimeException unassigned(Frame f) {
      boolean enabled = f.enabledDepth > 0;
      String prime = primed && (enabled || !f.initializing) ? "'" : "";
      String problem = f.variables.get(index).name() + prime + " is used before it is assigned";
      return enabled && primed
          ? new UnsupportedException(span, "cannot decide ENABLED: " + problem)
          : located(new Undefined(problem));
    }
  }
}
