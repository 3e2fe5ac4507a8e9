package dev.bmc.eval;

import dev.bmc.eval.value.Limits;
import dev.bmc.eval.value.Operators;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The registers of one machine: all that compiled code reads besides its own cells. */
final class Frame {
  static final long REPLAY_TRIALS = 4L * Limits.TRIED_MEMBERS;
  private static final int FUEL = 1 << 14;

  /** Ends an attempt to fold a constant that turns out to be costly. */
  static final class OutOfFuel extends RuntimeException {
    OutOfFuel() {
      super(null, null, false, false);
    }
  }

  final Evaluator evaluator;
  final ValuePool pool;
  final Operators operators;
  final List<Variable> variables;

  /** Errors are to carry their chain of calls. */
  final boolean tracing;

  final @Nullable Profile profile;
  final Trail trail;
  final Effects effects;

  /** The state in which no variable is assigned: zero is no value's id. */
  final int[] nothing;

  int[] current;
  int[] next;
  int level;
  boolean initializing;

  /** In how many ways the guards passed so far hold. */
  long ways = 1;

  /** Null where a choice cannot be branched on. */
  @Nullable Choices choices;

  /** Null except in replay. */
  @Nullable Map<Expr, List<Value>> witnesses;

  /** Replay has treated the witnesses as all that a set has to offer. */
  boolean assumed;

  /** How many more members of huge sets replay may try; one allowance, since loops nest. */
  long trials = REPLAY_TRIALS;

  Map<Value, Value> registers;
  Map<String, Long> statistics = Map.of();
  final SplittableRandom random = new SplittableRandom(0);
  int enabledDepth;
  int callDepth;
  long attributedNanos;

  /** Words that its caches may still take: an eighth of the heap, shared among the cores. */
  long cacheBudget =
      Math.min(
          Runtime.getRuntime().maxMemory() / 32 / Runtime.getRuntime().availableProcessors(),
          1L << 24);

  private long fuel = FUEL;
  private boolean speculating;

  Frame(Evaluator evaluator, boolean tracing, @Nullable Profile profile) {
    this.evaluator = evaluator;
    this.pool = evaluator.pool();
    this.operators = evaluator.operators();
    this.variables = evaluator.model().variables();
    this.registers = evaluator.registers;
    this.tracing = tracing;
    this.profile = profile;
    this.trail = new Trail(variables.size());
    this.effects = new Effects(variables);
    this.nothing = new int[variables.size()];
    this.current = nothing;
    this.next = nothing;
  }

  /** Accounts for work, so that a long evaluation can be ended. */
  void charge(long work) {
    trail.work += work;
    fuel -= work;
    if (fuel < 0) {
      refuel();
    }
  }

  private void refuel() {
    if (speculating) {
      throw new OutOfFuel();
    }
    fuel = FUEL;
    if (Thread.currentThread().isInterrupted()) {
      throw new UnsupportedException(null, "the evaluation was interrupted");
    }
  }

  /** The value of a constant, or null if it is undefined or costly: it may never be needed. */
  @Nullable Value speculate(Node constant) {
    boolean outer = speculating;
    long outerFuel = fuel;
    speculating = true;
    fuel = FUEL;
    try {
      return constant.eval(this);
    } catch (OutOfFuel | EvaluationException | UnsupportedException | StackOverflowError e) {
      return null;
    } finally {
      speculating = outer;
      fuel = outerFuel;
    }
  }

  Value within(int[] state, int[] successor, Node node) {
    int[] outerState = current;
    int[] outerNext = next;
    current = state;
    next = successor;
    try {
      return node.eval(this);
    } catch (StackOverflowError e) {
      throw tooDeep(node.span);
    } finally {
      current = outerState;
      next = outerNext;
    }
  }

  /** Negative when every variable of the next state has a value. */
  int firstUnassigned() {
    int[] state = next;
    for (int i = 0; i < nothing.length; i++) {
      if (state[i] == 0) {
        return i;
      }
    }
    return -1;
  }

  List<Value> witnesses(Expr chooser) {
    return witnesses == null ? List.of() : witnesses.getOrDefault(chooser, List.of());
  }

  static UnsupportedException tooDeep(Span span) {
    return new UnsupportedException(
        span, "the recursion is too deep: the limit is " + Limits.RECURSION_DEPTH + " calls");
  }
}
