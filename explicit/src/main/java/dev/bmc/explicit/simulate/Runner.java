package dev.bmc.explicit.simulate;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Makes numbered runs, and shrinks one that fails. For one thread. */
final class Runner {
  /** An evaluator remembers every value that it has met, so at this many it is replaced. */
  private static final int MOST_VALUES = 1 << 20;

  // Moves are never compared.
  @SuppressWarnings("ArrayRecordComponent")
  private record Move(int action, int[] state) {}

  private final Simulation simulation;
  private final List<State> initial;
  private final Menu[] menus;
  private Walk walk;

  Runner(Evaluator evaluator, Simulation simulation, List<State> initial) {
    this.simulation = simulation;
    this.initial = initial;
    this.menus = Menu.of(evaluator, simulation);
    this.walk = new Walk(evaluator);
  }

  /** The walk is valid until the next run. */
  Walk run(long number) {
    if (walk.evaluator.pool().size() > MOST_VALUES) {
      walk = new Walk(walk.evaluator.renewed());
    }
    SplittableRandom random = Simulation.random(simulation.seed(), number);
    List<Menu> byPriority = new ArrayList<>();
    for (Menu menu : menus) {
      menu.reset();
      byPriority.add(random.nextInt(byPriority.size() + 1), menu);
    }
    BitSet changePoints = new BitSet();
    for (int i = 1; i < simulation.pctDepth() && simulation.length() > 0; i++) {
      changePoints.set(1 + random.nextInt(simulation.length()));
    }
    int[] first = walk.evaluator.encode(initial.get(random.nextInt(initial.size())));
    Walk.Attempt attempt = walk.start(first, random);
    boolean mayBeStuck = true;
    while (attempt == Walk.Attempt.TAKEN && walk.steps() < simulation.length()) {
      int ran = 0;
      attempt = Walk.Attempt.BLOCKED;
      while (ran < byPriority.size() && attempt == Walk.Attempt.BLOCKED) {
        attempt = byPriority.get(ran++).step(walk, random);
      }
      if (attempt == Walk.Attempt.BLOCKED) {
        walk.canMove();
      } else if (attempt == Walk.Attempt.TAKEN) {
        boolean stuttered = walk.stuttered();
        if (stuttered && mayBeStuck && !walk.canMove()) {
          break;
        }
        mayBeStuck = !stuttered;
        // A process that spins would otherwise keep all others from running.
        if (stuttered || changePoints.get(walk.steps())) {
          byPriority.add(byPriority.remove(ran - 1));
        }
      }
    }
    return walk;
  }

  /** Shrinks the last run, which has failed. */
  Counterexample shrink() {
    Violation violation = requireNonNull(walk.violation());
    Counterexample whole = new Counterexample(walk.states(), violation);
    int[] first = walk.state(0).clone();
    List<Move> shortest = Shrinker.shrink(moves(), moves -> retry(first, moves, violation));
    // A spec that keeps state in TLC's registers need not fail twice.
    return retry(first, shortest, violation) == null
        ? whole
        : new Counterexample(walk.states(), requireNonNull(walk.violation()));
  }

  /** Steps that are now blocked are left out. */
  private @Nullable List<Move> retry(int[] first, List<Move> moves, Violation wanted) {
    if (Thread.currentThread().isInterrupted()) {
      return null;
    }
    walk.start(first, new SplittableRandom(0));
    for (int i = 0; i < moves.size() && walk.violation() == null; i++) {
      walk.step(moves.get(i).action(), moves.get(i).state());
    }
    if (walk.violation() == null && wanted.property().isEmpty()) {
      walk.canMove();
    }
    Violation found = walk.violation();
    boolean same =
        found != null
            && found.kind() == wanted.kind()
            && found.property().equals(wanted.property());
    return same ? moves() : null;
  }

  private List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (int i = 1; i <= walk.steps(); i++) {
      moves.add(new Move(walk.action(i), walk.state(i).clone()));
    }
    return moves;
  }
}
