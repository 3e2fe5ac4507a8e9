package dev.bmc.symbolic;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.frontend.source.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a symbolic search ends with. */
public sealed interface Outcome {
  /**
   * Nothing is violated within the bound.
   *
   * @param complete nor at any length
   * @param method how it was shown, such as "induction"
   * @param invariant an inductive invariant that was found, as TLA+
   * @param longest the length that no behavior exceeds, where one was seen; -1 for no initial state
   * @param idle some definitions that are never enabled as actions
   */
  record Holds(
      boolean complete,
      String method,
      @Nullable String invariant,
      @Nullable Integer longest,
      List<String> idle)
      implements Outcome {
    public Holds(
        boolean complete, String method, @Nullable String invariant, @Nullable Integer longest) {
      this(complete, method, invariant, longest, List.of());
    }
  }

  /** Not replayed yet. An assertion and an evaluation error are told apart only by replay. */
  record Violated(Counterexample counterexample, boolean shortest, Strategy strategy)
      implements Outcome {}

  /**
   * There is no answer.
   *
   * @param reason what could not be encoded or decided; null when the search was interrupted
   * @param cleared the length up to which nothing is violated; -1 for none
   */
  record Unknown(@Nullable Diagnostic reason, int cleared) implements Outcome {}
}
