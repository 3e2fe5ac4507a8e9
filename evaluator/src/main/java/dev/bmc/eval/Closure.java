package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of a lazy set or function, which may be evaluated after its scope has been left. */
final class Closure {
  private final Compiler compiler;
  private final Expr.Binder binder;
  private final Context context;
  private @Nullable Procedure procedure;
  private List<Cell> free = List.of();
  private @Nullable Reads reads;

  Closure(Compiler compiler, Expr.Binder binder, Context context) {
    this.compiler = compiler;
    this.binder = binder;
    this.context = context;
  }

  Captured capture(Frame f) {
    if (procedure == null || reads == null) {
      Context detached = context.inNewView(context.view().primed);
      procedure =
          new Procedure(compiler, List.of(binder.bound().local()), binder.body(), detached, false);
      reads = compiler.reads(binder, context);
      free = reads.cells();
    }
    if (f.trail.on) {
      f.trail.note(f, reads);
    }
    return new Captured(f, procedure);
  }

  /** The body, with the states and bound values of the moment when it was captured. */
  final class Captured {
    private final Frame frame;
    private final Procedure body;
    private final int[] current;
    private final int[] next;
    private final @Nullable Value[] bound = new Value[free.size()];

    private Captured(Frame f, Procedure body) {
      this.frame = f;
      this.body = body;
      this.current = f.current.clone();
      this.next = f.next.clone();
      for (int i = 0; i < bound.length; i++) {
        bound[i] = free.get(i).value;
      }
    }

    Value apply(Value argument) {
      int[] outerCurrent = frame.current;
      int[] outerNext = frame.next;
      @Nullable Value[] outer = new Value[bound.length];
      for (int i = 0; i < bound.length; i++) {
        outer[i] = free.get(i).value;
        free.get(i).value = bound[i];
      }
      boolean recording = frame.trail.on;
      frame.trail.on = false;
      frame.current = current;
      frame.next = next;
      try {
        return body.call(frame, new Value[] {argument}, binder.span());
      } finally {
        frame.trail.on = recording;
        frame.current = outerCurrent;
        frame.next = outerNext;
        for (int i = 0; i < bound.length; i++) {
          free.get(i).value = outer[i];
        }
      }
    }
  }
}
