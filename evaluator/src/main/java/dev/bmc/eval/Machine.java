package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Limits;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Evaluates on one thread, which should have {@link Limits#STACK_BYTES} of stack. A state is an
 * array with the {@link ValuePool} id of each variable's value.
 *
 * <p>Methods throw {@link EvaluationException} on something undefined, and {@link
 * UnsupportedException} past a limit or when the thread is interrupted.
 */
public final class Machine {
  /** Receives states. It may evaluate formulas on the same machine, but not ask it for states. */
  public interface Sink {
    /** The array is reused. Returns whether to go on. */
    boolean accept(int[] state);
  }

  final Frame frame;
  final Compiler compiler;
  private final Successors successors;
  private final IdentityHashMap<Expr, Stateless> stateless = new IdentityHashMap<>();

  private record Stateless(List<Local> locals, List<Cell> cells, Compiled compiled) {}

  Machine(Frame frame) {
    this.frame = frame;
    this.compiler = new Compiler(frame);
    this.successors = new Successors(compiler);
  }

  /** Streams the initial states, at level 0. Returns whether the sink stopped it. */
  public boolean initialStates(Sink sink) {
    return successors.initial(sink);
  }

  /** Returns whether the sink stopped it. The same state may come more than once. */
  public boolean successors(int[] state, Sink sink) {
    return successors.all(state, sink);
  }

  /** The successors by one of {@link Evaluator#actions}. */
  public boolean successors(int action, int[] state, Sink sink) {
    return successors.one(action, state, sink);
  }

  /** Which of {@link Evaluator#actions} is running, or ran last. */
  public int action() {
    return successors.running;
  }

  /**
   * The states streamed so far, as TLC counts them: once for each way in which the guards hold,
   * though the sink is not called again for each.
   */
  public long generated() {
    return successors.generated;
  }

  /** Sets what {@code TLCGet("level")} returns. A change within a sink ends with that call. */
  public void setLevel(int level) {
    frame.level = level;
  }

  public Compiled compile(Expr expr) {
    return compile(expr, Map.of());
  }

  public Compiled compile(Expr expr, Map<Local, Value> bindings) {
    return compile(expr, compiler.root(bindings));
  }

  Compiled compile(Expr expr, Context context) {
    try {
      return new Compiled(frame, compiler.value(expr, context));
    } catch (StackOverflowError e) {
      throw Frame.tooDeep(expr.span());
    }
  }

  /** The value of an expression that reads no variable. It is compiled once, whatever is bound. */
  public Value evaluate(Expr expr, Map<Local, Value> bindings) {
    Stateless code = stateless.get(expr);
    if (code == null) {
      List<Local> locals = frame.evaluator.dependencies.of(expr).locals();
      List<Cell> cells = new ArrayList<>();
      Context context = compiler.root(Map.of());
      for (Local local : locals) {
        Cell cell = new Cell(local.span());
        cells.add(cell);
        context = context.bind(local, cell);
      }
      code = new Stateless(locals, cells, compile(expr, context));
      stateless.put(expr, code);
    }
    for (int i = 0; i < code.locals().size(); i++) {
      Local local = code.locals().get(i);
      code.cells().get(i).value = requireNonNull(bindings.get(local), local.name());
    }
    return code.compiled().value(frame.nothing);
  }
}
