package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;

/** What is left of a call once its body has been put in its place. */
final class Calls {
  private Calls() {}

  static void empty(Cell[] cells) {
    for (Cell cell : cells) {
      cell.value = null;
    }
  }

  /** Starts a new lifetime of some arguments or {@code LET} definitions. */
  static final class Enter extends Node {
    private final Cell[] lazy;
    private final Node body;

    Enter(Cell[] lazy, Node body) {
      super(body.span);
      this.lazy = lazy;
      this.body = body;
    }

    @Override
    Value eval(Frame f) {
      empty(lazy);
      return body.eval(f);
    }

    @Override
    boolean test(Frame f) {
      empty(lazy);
      return body.test(f);
    }

    @Override
    int id(Frame f) {
      empty(lazy);
      return body.id(f);
    }
  }

  /** Adds itself to the chain of calls of an error. */
  static final class Traced extends Node {
    private final Explanation.Call call;
    private final Node body;

    Traced(Expr.Call call, Node body) {
      super(call.span());
      this.call = new Explanation.Call(call.definition().name(), call.span());
      this.body = body;
    }

    @Override
    Value eval(Frame f) {
      try {
        return body.eval(f);
      } catch (EvaluationException e) {
        e.calledFrom(call);
        throw e;
      }
    }
  }

  static final class Overridden extends Node {
    private final OperatorOverride override;
    private final Node[] arguments;

    Overridden(OperatorOverride override, Node[] arguments, Span span) {
      super(span);
      this.override = override;
      this.arguments = arguments;
    }

    @Override
    Value eval(Frame f) {
      List<Value> values = new ArrayList<>();
      for (Node argument : arguments) {
        values.add(argument.eval(f).settled());
      }
      try {
        return requireNonNull(override.apply(values, f.evaluator.words()), "it returned null");
      } catch (Undefined | UnsupportedException | EvaluationException e) {
        throw located(e);
      } catch (RuntimeException | LinkageError e) {
        throw new UnsupportedException(
            span, "the override of " + override.name() + " failed: " + e);
      }
    }
  }
}
