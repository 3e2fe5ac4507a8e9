package dev.bmc.explicit;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.frontend.source.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search found. Nothing is violated if there is no counterexample and it has not stopped.
 *
 * @param counterexamples shallowest first; at most one unless the search was told to continue. A
 *     false postcondition is one of kind {@code ASSUMPTION}, without states
 * @param shortest no safety violation is shallower than the first counterexample, which is no lasso
 * @param stopped why the search ended early, if not for a violation
 * @param complete it covered every reachable state
 * @param statesWithin entry k counts the states within k steps, all of which have been checked
 *     against the invariants; it ends where the search or the graph ends
 * @param idleActions the names of the actions that never gave a successor
 * @param notes what limits the result, in sentences for the user
 */
public record SearchResult(
    List<Counterexample> counterexamples,
    boolean shortest,
    @Nullable Diagnostic stopped,
    boolean complete,
    Counts counts,
    List<Long> statesWithin,
    List<String> idleActions,
    List<String> notes,
    @Nullable StateGraph graph,
    @Nullable SearchProfile profile) {}
