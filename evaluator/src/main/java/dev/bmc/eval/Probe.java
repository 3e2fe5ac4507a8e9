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

  private static final int MOST_WORDS = 1 << 12;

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

  /** Pairs of a whole's id and the answer for it; a new pair may push out an old one. */
  private int[] answers = new int[2];

  private int misses;
  private int lastIndex;

  Probe(int index, Kind kind, int variable, @Nullable Probe parent, Object operand) {
    this.index = index;
    this.kind = kind;
    this.variable = variable;
    this.parent = parent == null ? this : parent;
    this.operand = operand;
  }

  /** Zero where there is no answer. */
  int ask(Frame f) {
    if (kind == Kind.CURRENT) {
      return f.current[variable];
    }
    return parent.kind == Kind.CURRENT ? about(f, f.current[variable]) : askDeeper(f);
  }

  private int askDeeper(Frame f) {
    return kind == Kind.NEXT ? f.next[variable] : about(f, parent.ask(f));
  }

  /** The answer, given that of the parent. */
  private int about(Frame f, int whole) {
    int[] known = answers;
    int at = (2 * whole) & (known.length - 2);
    return known[at] == whole ? known[at + 1] : learn(f, whole);
  }

  private int learn(Frame f, int whole) {
    int answer = whole == 0 ? 0 : answer(f, whole);
    // Where values are many, few come again soon, and a large table would only be slow.
    if (++misses > answers.length
        && answers.length < (f.pool.size() < 1 << 15 ? MOST_WORDS : 256)
        && f.cacheBudget > 0) {
      f.cacheBudget -= 3L * answers.length;
      answers = new int[4 * answers.length];
    }
    int at = (2 * whole) & (answers.length - 2);
    answers[at] = whole;
    answers[at + 1] = answer;
    return answer;
  }

  private int answer(Frame f, int whole) {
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
