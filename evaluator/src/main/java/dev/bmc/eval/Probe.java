package dev.bmc.eval;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A question about a state whose answer is one id: the value of a variable, or something about the
 * answer to another probe, such as {@code pc[1]} or {@code m \in msgs}.
 */
final class Probe {
  enum Kind {
    CURRENT,
    NEXT,
    AT,
    CONTAINS,
    SIFT
  }

  final int index;
  final Kind kind;
  final int variable;

  /** Itself for a variable. */
  final Probe parent;

  /** The key, the member or the {@link Sieve}. */
  final Object operand;

  final Map<Object, Probe> children = new HashMap<>();

  /** Where the trail last noted it. */
  int position;

  private int lastIndex;

  Probe(int index, Kind kind, int variable, @Nullable Probe parent, Object operand) {
    this.index = index;
    this.kind = kind;
    this.variable = variable;
    this.parent = parent == null ? this : parent;
    this.operand = operand;
  }

  /** Its variable; the complement of that if it is about the next state. */
  int source() {
    return parent != this ? parent.source() : kind == Kind.NEXT ? ~variable : variable;
  }

  /** Zero where there is no answer. */
  int ask(Frame f) {
    return f.trail.ask(f, index, source());
  }

  /** The answer when its variable has the given value. */
  int answer(Frame f, int root) {
    int whole = f.trail.about(f, parent.index, root);
    if (whole == 0) {
      return 0;
    }
    Value value = f.pool.value(whole);
    if (kind == Kind.AT) {
      if (!(value instanceof FunctionValue function)) {
        return 0;
      }
      int at = function.domain().indexOf((Value) operand, lastIndex);
      if (at < 0) {
        return 0;
      }
      lastIndex = at;
      return ValuePool.idOfShared(function.get(at));
    }
    if (!(value instanceof FiniteSet set)) {
      return 0;
    }
    if (kind == Kind.SIFT) {
      return ((Sieve) operand).sift(f, whole, set);
    }
    return set.contains((Value) operand) ? ValuePool.TRUE_ID : ValuePool.FALSE_ID;
  }
}
