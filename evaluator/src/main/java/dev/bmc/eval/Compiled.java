package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;

/** An expression that is ready to be evaluated by the {@link Machine} that compiled it. */
public final class Compiled {
  private enum Result {
    TRUTH,
    ID
  }

  private final Frame frame;
  private final Node node;

  Compiled(Frame frame, Node node) {
    this.frame = frame;
    this.node = node;
  }

  public boolean holds(int[] state) {
    return holds(state, frame.nothing);
  }

  public boolean holds(int[] state, int[] next) {
    return word(state, next, Result.TRUTH) == ValuePool.TRUE_ID;
  }

  /** The pool's id of the value. */
  public int id(int[] state) {
    return word(state, frame.nothing, Result.ID);
  }

  public Value value(int[] state) {
    return value(state, frame.nothing);
  }

  public Value value(int[] state, int[] next) {
    return frame.within(state, next, node);
  }

  private int word(int[] state, int[] next, Result result) {
    Frame f = frame;
    int[] outerState = f.current;
    int[] outerNext = f.next;
    f.current = state;
    f.next = next;
    try {
      if (result == Result.ID) {
        return node.id(f);
      }
      return node.test(f) ? ValuePool.TRUE_ID : ValuePool.FALSE_ID;
    } catch (StackOverflowError e) {
      throw Frame.tooDeep(node.span);
    } finally {
      f.current = outerState;
      f.next = outerNext;
    }
  }
}
