package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;

/** Remembers the values of an expression, by what each evaluation read. */
final class Memo extends Node {
  private final Code code;
  private final Decisions decisions;

  Memo(Code code, Reads reads, int weight) {
    super(code.span);
    this.code = code;
    this.decisions = new Decisions(reads.cells(), 2 + Math.min(weight, Weights.LOOP) / 6);
  }

  @Override
  Value eval(Frame f) {
    int found = decisions.find(f);
    if (found > 0) {
      return f.pool.value(found);
    }
    return found == Decisions.BYPASS ? code.node().eval(f) : learn(f, false);
  }

  @Override
  boolean test(Frame f) {
    int found = decisions.find(f);
    if (found == ValuePool.TRUE_ID || found == ValuePool.FALSE_ID) {
      return found == ValuePool.TRUE_ID;
    }
    if (found == Decisions.BYPASS) {
      return code.node().test(f);
    }
    return truth(found > 0 ? f.pool.value(found) : learn(f, false));
  }

  @Override
  int id(Frame f) {
    int found = decisions.find(f);
    if (found > 0) {
      return found;
    }
    return found == Decisions.BYPASS ? code.node().id(f) : ValuePool.idOfShared(learn(f, true));
  }

  private Value learn(Frame f, boolean shared) {
    Node body = code.node();
    long work = f.trail.work;
    int outer = f.trail.open();
    int[] recording;
    Value value;
    try {
      value = shared ? f.pool.value(body.id(f)) : body.eval(f);
    } finally {
      recording = f.trail.close(outer);
    }
    if (!decisions.wants(f, value.isPlain() ? recording : Trail.SPOILT, f.trail.work - work)) {
      return value;
    }
    int id = f.pool.id(value);
    decisions.learn(f, recording, id);
    return f.pool.value(id);
  }
}
