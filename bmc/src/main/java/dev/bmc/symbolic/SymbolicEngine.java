package dev.bmc.symbolic;

import dev.bmc.eval.trace.State;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.Encoder;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The checks that Z3 decides. Each ends promptly when its thread is interrupted. */
public final class SymbolicEngine {
  /**
   * How to search.
   *
   * @param shortest a counterexample has to be a shortest one
   * @param strategies those that may run; tests force one at a time
   * @param listener told of each finished depth, from any thread
   */
  public record Options(
      boolean shortest, Set<Strategy> strategies, Consumer<DepthStatistics> listener) {
    public static Options of(boolean shortest, Consumer<DepthStatistics> listener) {
      return new Options(shortest, EnumSet.allOf(Strategy.class), listener);
    }
  }

  private SymbolicEngine() {}

  /** Is anything violated within {@code length} steps? */
  public static Outcome check(Problem problem, int length, Options options) {
    Properties properties = problem.model().properties();

    List<Function<Lane, @Nullable Outcome>> searches = new ArrayList<>();
    if (options.strategies.contains(Strategy.UNROLLING)) {
      searches.add(
          notingIdleActions(
              (lane, encoder) ->
                  new BoundedSearch(problem, encoder, lane, Strategy.UNROLLING)
                      .run(
                          length,
                          options.shortest && length != Integer.MAX_VALUE,
                          exits -> exits)));
    }
    if (options.strategies.contains(Strategy.ROUNDS)
        && !options.shortest
        && properties.traceInvariants().isEmpty()) {
      searches.add(lane -> new ChainedRounds(problem, lane.newEncoder(), lane).run(length));
    }
    boolean proves =
        options.strategies.contains(Strategy.INDUCTION)
            || options.strategies.contains(Strategy.IC3)
            || options.strategies.contains(Strategy.ORDERED);
    if (proves && properties.temporal().isEmpty() && properties.traceInvariants().isEmpty()) {
      searches.add(
          notingIdleActions(
              (lane, encoder) ->
                  new Prover(problem, encoder, lane, options.strategies, length).run()));
    }
    if (searches.isEmpty()) {
      return new Outcome.Unknown(new Diagnostic(null, "no chosen strategy applies"), -1);
    }
    return race(problem, options, searches);
  }

  private static Function<Lane, @Nullable Outcome> notingIdleActions(
      BiFunction<Lane, Encoder, @Nullable Outcome> search) {
    return lane -> {
      Encoder encoder = lane.newEncoder();
      Outcome outcome = search.apply(lane, encoder);
      return outcome instanceof Outcome.Holds holds
          ? new Outcome.Holds(
              holds.complete(),
              holds.method(),
              holds.invariant(),
              holds.longest(),
              encoder.idleActions())
          : outcome;
    };
  }

  /** Unrolls only a share of the behaviors; all that the outcome says is about those. */
  public static Outcome checkShare(Problem problem, int length, Share share) {
    return race(
        problem,
        Options.of(false, depth -> {}),
        List.of(
            lane ->
                new BoundedSearch(problem, lane.newEncoder(), lane, Strategy.UNROLLING)
                    .run(length, false, share::narrow)));
  }

  /** Is anything violated at any length? It may run for ever. */
  public static Outcome prove(Problem problem, Options options) {
    return check(problem, Integer.MAX_VALUE, options);
  }

  private static Outcome race(
      Problem problem, Options options, List<Function<Lane, @Nullable Outcome>> searches) {
    Race<Outcome> race = new Race<>(problem, options.listener);
    try {
      Outcome outcome = race.run(searches);
      if (outcome instanceof Outcome.Violated found
          && found.counterexample().steps() <= race.cleared() + 1) {
        return new Outcome.Violated(found.counterexample(), true, found.strategy());
      }
      return outcome;
    } catch (UnsupportedException e) {
      return new Outcome.Unknown(e.diagnostic(), race.cleared());
    } catch (CancellationException e) {
      return new Outcome.Unknown(null, race.cleared());
    }
  }

  /**
   * Entry k holds the states that k steps reach, and no fewer do. A step that fails leads nowhere.
   *
   * @throws UnsupportedException when the model cannot be encoded
   * @throws CancellationException when the thread is interrupted
   */
  public static List<List<State>> statesByDepth(Problem problem, int length) {
    return new Race<List<List<State>>>(problem, statistics -> {})
        .run(List.of(lane -> new StateCounter(problem, lane.newEncoder()).run(length)));
  }

  /** An SMT-LIB script that is satisfiable exactly when a safety check of this length fails. */
  public static String script(Problem problem, int length) {
    return new Race<String>(problem, statistics -> {})
        .run(
            List.of(
                lane ->
                    new BoundedSearch(problem, lane.newEncoder(), lane, Strategy.UNROLLING)
                        .script(length)));
  }
}
