package dev.bmc.conform;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.ir.Formula;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Decides whether a log is a behavior of a spec, holding only the states that fit it so far. */
public final class Conformance {
  /** How the check ended. */
  public sealed interface Outcome {}

  public record Conforms(long entries) implements Outcome {}

  public record Unexplained(Event event, Obstacle obstacle) implements Outcome {}

  /** After the event, an invariant is false in every state that fits, or evaluation has failed. */
  public record Violated(Event event, Violation violation) implements Outcome {}

  private Conformance() {}

  /** The listener hears the number of each line that is reached. */
  public static Outcome check(
      Actions actions, LogReader log, List<String> internal, int gap, LongConsumer listener) {
    actions.require(internal);
    Tracker tracker = null;
    long entries = 0;
    for (LogReader.Entry entry = log.next(); entry != null; entry = log.next()) {
      Event event = entry.event();
      if (entry.thread() != null || entry.returns()) {
        throw log.malformed(
            event.line(), "threads and returns belong in a history; check it with --linearizable");
      }
      listener.accept(event.line());
      try {
        boolean initial = tracker == null && log.isInitial(event);
        if (tracker == null) {
          Event start = initial ? event : Event.of("");
          Set<State> states = actions.initialStates(start);
          if (states.isEmpty()) {
            return new Unexplained(event, Obstacle.findInitial(actions.model(), start));
          }
          tracker = new Tracker(actions, states, internal, gap);
        }
        if (!initial) {
          log.checkAction(event);
          tracker.drift();
          if (!tracker.advance(event)) {
            return new Unexplained(event, Obstacle.find(actions.model(), tracker.states(), event));
          }
        }
        entries++;
        actions.setLevel(entries);
        Formula invariant = falseEverywhere(actions, tracker.states());
        if (invariant != null) {
          return new Violated(event, Violation.of(Violation.Kind.INVARIANT, invariant));
        }
      } catch (EvaluationException e) {
        return new Violated(event, e.violation());
      }
    }
    return new Conforms(entries);
  }

  private static @Nullable Formula falseEverywhere(Actions actions, Set<State> states) {
    Formula invariant = null;
    for (State state : states) {
      invariant = actions.falseInvariant(state);
      if (invariant == null) {
        return null;
      }
    }
    return invariant;
  }
}
