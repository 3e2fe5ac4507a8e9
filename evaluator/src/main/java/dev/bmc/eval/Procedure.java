package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.LazyFunction;
import dev.bmc.eval.value.Limits;
import dev.bmc.eval.value.NamedSet;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A body that can be entered again while it runs: a recursive definition, or that of a lazy value.
 * It owns the cells that its code uses, and a nested call saves and restores them.
 */
final class Procedure {
  private final List<Cell> cells = new ArrayList<>();
  private final Cell[] parameters;
  private final Code body;
  private int active;

  /** The functions that its body constructs are left lazy. */
  final boolean lazy;

  Procedure(Compiler compiler, List<Local> locals, Expr expr, Context outer, boolean lazy) {
    this.lazy = lazy;
    Context context = outer.ownedBy(this);
    parameters = new Cell[locals.size()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = new Parameter(locals.get(i).span());
      cells.add(parameters[i]);
      context = context.bind(locals.get(i), parameters[i]);
    }
    body = compiler.later(expr, context);
  }

  void own(Cell cell) {
    cells.add(cell);
  }

  Value call(Frame f, Value[] arguments, Span span) {
    if (f.callDepth >= Limits.RECURSION_DEPTH) {
      throw Frame.tooDeep(span);
    }
    f.charge(1);
    @Nullable Value[] saved = new Value[active == 0 ? 0 : cells.size()];
    int[][] recordings = new int[saved.length][];
    for (int i = 0; i < saved.length; i++) {
      saved[i] = cells.get(i).value;
      recordings[i] = cells.get(i).recording;
    }
    for (int i = 0; i < arguments.length; i++) {
      parameters[i].value = arguments[i];
    }
    active++;
    f.callDepth++;
    try {
      return body.eval(f);
    } finally {
      f.callDepth--;
      active--;
      for (int i = 0; i < saved.length; i++) {
        cells.get(i).value = saved[i];
        cells.get(i).recording = recordings[i];
      }
    }
  }

  /** Stands for an argument that is undefined: that is an error only if the body uses it. */
  private static final class Failed extends LazyFunction {
    private final EvaluationException error;

    Failed(EvaluationException error) {
      super(NamedSet.ANY);
      this.error = error;
    }

    @Override
    public Value at(Value key) {
      throw error;
    }
  }

  private static final class Parameter extends Cell {
    Parameter(Span span) {
      super(span);
    }

    @Override
    Value eval(Frame f) {
      if (value instanceof Failed failed) {
        throw failed.error;
      }
      return requireNonNull(value);
    }
  }

  /**
   * The rule of a recursive function whose values are functions, as in {@code g[i] == [j \in S |->
   * g[i][j - 1]]}. A value that is asked for while it is being built is given lazily.
   */
  record Knot(Set<Value> building, Procedure lazyRule) {}

  /** A call of a recursive operator. */
  static final class Call extends Node {
    private final Procedure procedure;
    private final Node[] arguments;

    Call(Procedure procedure, Node[] arguments, Span span) {
      super(span);
      this.procedure = procedure;
      this.arguments = arguments;
    }

    @Override
    Value eval(Frame f) {
      Value[] values = new Value[arguments.length];
      for (int i = 0; i < values.length; i++) {
        try {
          values[i] = arguments[i].eval(f);
        } catch (EvaluationException e) {
          f.trail.spoil();
          values[i] = new Failed(e);
        }
      }
      return procedure.call(f, values, span);
    }
  }

  /** {@code f[x]} where the rule of {@code f} is at hand, so that the rest of it is not built. */
  static final class Application extends Node {
    private final Procedure rule;
    private final Node domain;
    private final Node key;
    private final @Nullable Knot knot;

    Application(Procedure rule, @Nullable Knot knot, Node domain, Node key, Span span) {
      super(span);
      this.knot = knot;
      this.rule = rule;
      this.domain = domain;
      this.key = key;
    }

    @Override
    Value eval(Frame f) {
      try {
        SetValue keys = domain.set(f);
        Value argument = key.eval(f).settled();
        if (!keys.contains(argument)) {
          throw new Undefined(argument, " is not in the function's domain, ", keys);
        }
        Value[] arguments = {argument};
        if (knot == null) {
          return rule.call(f, arguments, span);
        }
        if (!knot.building().add(argument)) {
          return knot.lazyRule().call(f, arguments, span);
        }
        try {
          return rule.call(f, arguments, span);
        } finally {
          knot.building().remove(argument);
        }
      } catch (Undefined | UnsupportedException e) {
        throw located(e);
      }
    }
  }
}
