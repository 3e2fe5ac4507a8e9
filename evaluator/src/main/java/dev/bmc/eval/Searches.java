package dev.bmc.eval;

import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Limits;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;

/** Expressions whose value comes from running an action. */
final class Searches {
  private Searches() {}

  static final class Enabled extends Node.Test {
    private final Step action;
    private final boolean primed;
    private final Reads reads;

    Enabled(Step action, boolean primed, Reads reads, Span span) {
      super(span);
      this.reads = reads;
      this.action = action;
      this.primed = primed;
    }

    @Override
    boolean test(Frame f) {
      if (f.trail.on) {
        f.trail.note(f, reads);
      }
      f.enabledDepth++;

      try {
        return Steps.between(f, primed ? f.next : f.current, f.nothing.clone(), action);
      } finally {
        f.enabledDepth--;
      }
    }
  }

  /** Whether an action allows the step that is at hand. */
  static final class Allows extends Node.Test {
    private final Step action;

    Allows(Step action, Span span) {
      super(span);
      this.action = action;
    }

    @Override
    boolean test(Frame f) {
      f.trail.spoil();
      return Steps.between(f, f.current, f.next.clone(), action);
    }
  }

  /** In how many ways a guard holds, given that it does. It serves statistics only. */
  static final class Ways extends Node {
    private Step search = Step.FAIL;
    private long count;

    Ways(Span span) {
      super(span);
    }

    Step counter() {
      return new Step() {
        @Override
        boolean run(Frame f) {
          return ++count == Limits.TRIED_MEMBERS;
        }
      };
    }

    void define(Step step) {
      search = step;
    }

    @Override
    Value eval(Frame f) {
      count = 0;
      try {
        search.run(f);
      } catch (EvaluationException | UnsupportedException e) {
        // Evaluation from the left decided the guard before it came this far.
        f.trail.spoil();
      }
      return IntValue.of(Math.max(1, count));
    }
  }
}
