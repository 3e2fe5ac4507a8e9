package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Functions;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import org.jspecify.annotations.Nullable;

/** Variables and their parts. A recording notes the smallest part that is used. */
final class Places {
  private Places() {}

  static final class Read extends Node {
    final int index;
    final boolean primed;

    Read(Frame f, int index, boolean primed, Span span) {
      super(span);
      this.index = index;
      this.primed = primed;
      this.probe = f.trail.variable(index, primed);
    }

    @Override
    Value eval(Frame f) {
      return f.pool.value(id(f));
    }

    @Override
    Value peek(Frame f) {
      return f.pool.value(read(f));
    }

    @Override
    int id(Frame f) {
      int id = read(f);
      if (f.trail.on) {
        f.trail.note(requireNonNull(probe), id);
      }
      return id;
    }

    private int read(Frame f) {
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

  /** {@code f[x]}. It tries the place where it last found its key first. */
  static final class At extends Node {
    private final Node function;
    private final Node key;
    private final @Nullable Value fixedKey;
    private int lastIndex;

    At(Node function, Node key, Span span) {
      super(span);
      this.function = function;
      this.key = key;
      this.fixedKey = key instanceof Leaves.Literal literal ? literal.value : null;
    }

    @Override
    Value eval(Frame f) {
      return noted(f, peek(f));
    }

    @Override
    Value peek(Frame f) {
      Value applied = function.peek(f);
      Probe whole = function.probe;
      Value argument = fixedKey != null ? fixedKey : key.eval(f);
      try {
        if (f.trail.on) {
          probe = f.trail.narrow(f, whole, Probe.Kind.AT, argument);
        }
        if (applied instanceof FunctionValue written) {
          int index = written.domain().indexOf(argument, lastIndex);
          if (index >= 0) {
            lastIndex = index;
            return written.get(index);
          }
        }
        return Functions.at(applied, argument);
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }
  }

  static final class In extends Node.Test {
    private final Node element;
    private final Node set;

    In(Node element, Node set, Span span) {
      super(span);
      this.element = element;
      this.set = set;
    }

    @Override
    boolean test(Frame f) {
      Value value = element.eval(f);
      try {
        boolean holds = set.asSet(set.peek(f)).contains(value);
        if (f.trail.on) {
          f.trail.note(f, f.trail.narrow(f, set.probe, Probe.Kind.CONTAINS, value));
        }
        return holds;
      } catch (UnsupportedException e) {
        throw located(e);
      }
    }
  }

  /** What a sieve leaves of a shared set; any other value as it is. */
  static final class Sifted extends Node {
    private final Node set;
    private final Sieve sieve;

    Sifted(Node set, Sieve sieve) {
      super(set.span);
      this.set = set;
      this.sieve = sieve;
    }

    @Override
    Value eval(Frame f) {
      Value value = set.peek(f);
      Probe whole = f.trail.on ? set.probe : null;
      int id = f.pool.idIfShared(value);
      if (id == 0 || !(value instanceof FiniteSet members)) {
        f.trail.note(f, whole);
        return value;
      }
      int left = sieve.sift(f, id, members);
      Probe part = f.trail.narrow(f, whole, Probe.Kind.SIFT, sieve);
      if (part != null) {
        f.trail.note(part, left);
      }
      return f.pool.value(left);
    }
  }
}
