package dev.bmc.eval;

import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import org.jspecify.annotations.Nullable;

/**
 * A compiled expression. Each machine compiles its own, so a node may keep caches and the values of
 * bound names in its fields.
 */
abstract class Node implements Scope.Binding {
  final Span span;

  /** After {@link #peek} in a recording: what is still to be noted if the whole value is used. */
  @Nullable Probe probe;

  Node(Span span) {
    this.span = span;
  }

  abstract Value eval(Frame f);

  /** The value, for a caller that may use only a part of it. */
  Value peek(Frame f) {
    return eval(f);
  }

  final Value noted(Frame f, Value peeked) {
    if (f.trail.on && probe != null) {
      f.trail.note(probe, ValuePool.idOfShared(peeked));
    }
    return peeked;
  }

  boolean test(Frame f) {
    return truth(eval(f));
  }

  /** The pool's id of the value. */
  int id(Frame f) {
    return idOf(f, eval(f));
  }

  final int idOf(Frame f, Value value) {
    try {
      return f.pool.id(value);
    } catch (UnsupportedException e) {
      throw located(e);
    }
  }

  final boolean truth(Value value) {
    if (BoolValue.TRUE.isSame(value)) {
      return true;
    }
    if (BoolValue.FALSE.isSame(value)) {
      return false;
    }
    throw located(Undefined.expected("TRUE or FALSE", value));
  }

  final IntValue integer(Frame f) {
    Value value = eval(f);
    if (value instanceof IntValue number) {
      return number;
    }
    throw located(Undefined.expected("an integer", value));
  }

  final SetValue set(Frame f) {
    return asSet(eval(f));
  }

  final SetValue asSet(Value value) {
    if (value instanceof SetValue set) {
      return set;
    }
    throw located(Undefined.expected("a set", value));
  }

  /** Gives this node's place to a failure of the operators on values, which know no places. */
  final RuntimeException located(RuntimeException failure) {
    if (failure instanceof Undefined undefined) {
      return new EvaluationException(span, undefined);
    }
    if (failure instanceof UnsupportedException refusal && refusal.diagnostic().span() == null) {
      return new UnsupportedException(span, refusal.diagnostic().message());
    }
    return failure;
  }

  /** A node whose value is always a Boolean. */
  abstract static class Test extends Node {
    Test(Span span) {
      super(span);
    }

    @Override
    abstract boolean test(Frame f);

    @Override
    final Value eval(Frame f) {
      return BoolValue.of(test(f));
    }
  }
}
