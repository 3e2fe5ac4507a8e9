package dev.bmc.differential;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Machine;
import dev.bmc.eval.Replay;
import dev.bmc.eval.ReplayException;
import dev.bmc.eval.temporal.LassoCheck;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation.Kind;
import dev.bmc.explicit.Explorer;
import dev.bmc.explicit.SearchOptions;
import dev.bmc.explicit.SearchOptions.Extra;
import dev.bmc.explicit.SearchResult;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.Representation;
import dev.bmc.symbolic.Outcome;
import dev.bmc.symbolic.Problem;
import dev.bmc.symbolic.Strategy;
import dev.bmc.symbolic.SymbolicEngine;
import dev.bmc.types.TypeChecker;
import dev.bmc.types.Typing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * One model, put to both engines. A comparison returns when they agree, and throws {@link
 * Disagreement} when they do not, or {@link UnsupportedException} when one has no answer.
 */
final class Trial {
  static final class Disagreement extends RuntimeException {
    /** What stays the same while the spec is shrunk. */
    final String topic;

    Disagreement(String topic, String detail) {
      super(topic + ": " + detail);
      this.topic = topic;
    }
  }

  private static final int MOST_STEPS = 5;
  static final int DEEP_STEPS = 6;

  /** Each state costs a call of the solver. */
  private static final int MOST_STATES = 32;

  private static final int MOST_STATES_UNBOUNDED = 2000;

  private static final Duration HOLD = Duration.ofMillis(110);

  private final Model model;
  private final Evaluator evaluator;
  private final Typing typing;
  private SearchResult states;
  private SearchResult bounded;
  private SearchResult whole;
  private int length;
  private long listed;

  Trial(Model model) {
    this.model = model;
    this.evaluator = new Evaluator(model);
    this.typing = TypeChecker.check(model.spec());
  }

  /** Takes the greatest length at which the states are few enough to list. */
  private void chooseLength() {
    Model bare = model.with(Properties.NONE);
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
      SearchResult deeper = explore(bare, steps, Extra.STATES);
      if (steps > 1 && deeper.counts().distinct() > MOST_STATES) {
        break;
      }
      states = deeper;
      length = steps;
      listed = deeper.counts().distinct();
      if (deeper.counts().distinct() > MOST_STATES / 2) {
        break;
      }
    }
    // Checking is cheaper than listing, so it goes one step further.
    bounded = explore(model, length + 1);
  }

  private SearchResult explore(Model variant, Integer steps, Extra... extras) {
    SearchResult result = Explorer.explore(evaluator, variant, new SearchOptions(1, steps, extras));
    if (result.stopped() != null) {
      throw new UnsupportedException(null, "explicit: " + result.stopped().message());
    }
    return result;
  }

  /** What explicit search found, in a few words. */
  String summary() {
    SearchResult result = whole != null ? whole : bounded;
    if (result == null || result.counterexamples().isEmpty()) {
      return "ok";
    }
    Counterexample first = result.counterexamples().get(0);
    return first.violation().kind() + (first.loop() == null ? " at " + first.steps() : " lasso");
  }

  long listedStates() {
    return listed;
  }

  /** The very states, at each depth up to the first step that fails. */
  void compareStates(Representation representation) {
    if (bounded == null) {
      chooseLength();
    }
    boolean fails = !states.counterexamples().isEmpty();
    int depth = fails ? Math.min(length, states.statesWithin().size() - 1) : length;
    if (depth < 0) {
      return;
    }
    Problem problem = new Problem(model.with(Properties.NONE), typing, evaluator, representation);
    List<List<State>> levels = SymbolicEngine.statesByDepth(problem, depth);
    Set<State> symbolic = new HashSet<>();
    for (int steps = 0; steps <= depth; steps++) {
      symbolic.addAll(steps < levels.size() ? levels.get(steps) : List.of());
      Set<State> explicit = states.graph().statesWithin(steps);
      requireAmong(explicit, symbolic, "missed state", steps);
      requireAmong(symbolic, explicit, "spurious state", steps);
    }
  }

  /** The initial states and their successors, where a state that fails has none. */
  void compareTable(Representation representation) {
    Machine machine = evaluator.newMachine();
    List<int[]> initial = new ArrayList<>();
    machine.initialStates(state -> initial.add(state.clone()));
    Set<State> explicit = new HashSet<>();
    for (int[] state : initial) {
      List<State> successors = new ArrayList<>();
      try {
        machine.successors(state, next -> successors.add(evaluator.decode(next)));
      } catch (EvaluationException e) {
        successors.clear();
      }
      explicit.add(evaluator.decode(state));
      explicit.addAll(successors);
    }
    Set<State> symbolic = new HashSet<>();
    SymbolicEngine.statesByDepth(new Problem(model, typing, evaluator, representation), 1)
        .forEach(symbolic::addAll);
    requireAmong(explicit, symbolic, "missed state", 1);
    requireAmong(symbolic, explicit, "spurious state", 1);
    listed = explicit.size();
  }

  private void requireAmong(Set<State> these, Set<State> those, String topic, int steps) {
    for (State state : these) {
      if (!those.contains(state)) {
        throw new Disagreement(topic, evaluator.record(state) + " within " + steps);
      }
    }
  }

  void compareCheck(Representation representation, Strategy strategy) {
    if (bounded == null) {
      chooseLength();
    }
    Problem problem = new Problem(model, typing, evaluator, representation);
    // Rounds prove nothing, and are slow to find that there is nothing.
    boolean hopeless = strategy == Strategy.ROUNDS && bounded.counterexamples().isEmpty();
    int steps = hopeless ? 2 : length + 1;
    Outcome outcome = SymbolicEngine.check(problem, steps, only(strategy));
    if (outcome instanceof Outcome.Violated found && found.counterexample().steps() > steps) {
      throw new Disagreement("too long", found.counterexample().steps() + " steps");
    }
    judge(strategy, outcome, bounded);
  }

  /** The bound leaves no step to spare, so a strategy that loses any shortest run misses it. */
  void compareAtTheViolation(Representation representation, Strategy strategy) {
    if (bounded == null) {
      bounded = explore(model, DEEP_STEPS);
    }
    int steps = strategy == Strategy.ROUNDS ? 2 : DEEP_STEPS;
    for (Counterexample found : bounded.counterexamples()) {
      steps = latest(found, replayed(found));
    }
    Problem problem = new Problem(model, typing, evaluator, representation);
    judge(strategy, SymbolicEngine.check(problem, steps, only(strategy)), bounded);
  }

  /** Unrolling skips what induction has settled; it is held back, so that induction gets there. */
  void compareAssistedCheck(Representation representation) {
    if (bounded == null) {
      chooseLength();
    }
    if (bounded.counterexamples().isEmpty()) {
      return;
    }
    AtomicBoolean held = new AtomicBoolean();
    SymbolicEngine.Options options =
        new SymbolicEngine.Options(
            false,
            Set.of(Strategy.UNROLLING, Strategy.INDUCTION),
            statistics -> {
              if (statistics.strategy() == Strategy.UNROLLING && !held.getAndSet(true)) {
                LockSupport.parkNanos(HOLD.toNanos());
              }
            });
    Problem problem = new Problem(model, typing, evaluator, representation);
    judge(Strategy.UNROLLING, SymbolicEngine.check(problem, length + 1, options), bounded);
  }

  void compareProof(Representation representation, Strategy strategy) {
    exploreAll();
    Problem problem = new Problem(model, typing, evaluator, representation);
    Outcome outcome = SymbolicEngine.prove(problem, only(strategy));
    if (outcome instanceof Outcome.Holds holds && !holds.complete()) {
      throw new Disagreement("incomplete proof", holds.method());
    }
    judge(strategy, outcome, whole);
  }

  /** The bound is the length of explicit search's own lasso, if it has one. */
  void compareLassos(Representation representation) {
    Strategy strategy = Strategy.UNROLLING;
    exploreAll();
    List<Counterexample> found = whole.counterexamples();
    int steps = found.isEmpty() ? MOST_STEPS : found.get(0).states().size();
    Problem problem = new Problem(model, typing, evaluator, representation);
    judge(strategy, SymbolicEngine.check(problem, steps, only(strategy)), whole);
  }

  private void exploreAll() {
    if (whole == null) {
      whole = explore(model, null);
    }
    if (whole.counts().distinct() > MOST_STATES_UNBOUNDED) {
      throw new UnsupportedException(null, "too many states for a quick test");
    }
  }

  private static SymbolicEngine.Options only(Strategy strategy) {
    return new SymbolicEngine.Options(false, Set.of(strategy), statistics -> {});
  }

  private void judge(Strategy strategy, Outcome outcome, SearchResult reference) {
    Counterexample expected =
        reference.counterexamples().isEmpty() ? null : reference.counterexamples().get(0);
    if (outcome instanceof Outcome.Unknown unknown) {
      if (expected != null && expected.loop() == null && unknown.cleared() > expected.steps()) {
        throw new Disagreement("missed violation", summary() + ", cleared " + unknown.cleared());
      }
      // Rounds can only refute, and the others, except unrolling, can only prove.
      if (strategy != Strategy.UNROLLING && (strategy == Strategy.ROUNDS) == (expected == null)) {
        return;
      }
      throw new UnsupportedException(
          null, unknown.reason() == null ? "interrupted" : unknown.reason().message());
    }
    if (!(outcome instanceof Outcome.Violated found)) {
      if (expected != null) {
        throw new Disagreement(
            "missed violation", summary() + " " + expected.violation().message());
      }
      return;
    }
    Counterexample actual = found.counterexample();
    Kind kind = replayed(actual);
    if (expected == null) {
      throw new Disagreement("explicit search missed", kind + " at " + actual.steps());
    }
    if (actual.loop() == null && expected.loop() == null && reference.shortest()) {
      Kind expectedKind = replayed(expected);
      if (latest(actual, kind) < expected.steps()
          || (found.shortest() && latest(expected, expectedKind) < actual.steps())) {
        throw new Disagreement("length", kind + " at " + actual.steps() + ", not " + summary());
      }
    }
  }

  /** A failure on the way out of a state is as shallow as a violation in the next one. */
  private static int latest(Counterexample trace, Kind kind) {
    return trace.steps() + (kind == Kind.EVALUATION_ERROR || kind == Kind.ASSERTION ? 1 : 0);
  }

  private Kind replayed(Counterexample trace) {
    try {
      Kind kind = Replay.run(evaluator, trace).violation().kind();
      String objection =
          trace.loop() == null ? null : LassoCheck.objection(evaluator, model, trace);
      if (objection != null) {
        throw new Disagreement("false lasso", objection);
      }
      return kind;
    } catch (ReplayException e) {
      throw new Disagreement("no replay", e.getMessage());
    }
  }
}
