package dev.bmc.api;

import dev.bmc.frontend.source.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A counterexample that the evaluator has confirmed.
 *
 * @param property the name of what is violated; null for a deadlock, an assertion or an error
 * @param causes the failing conjunct or expression, then the operators that led to it
 * @param shortest it is proved that no shorter counterexample exists
 */
public record Failure(
    Verdict verdict,
    @Nullable String property,
    String message,
    List<Diagnostic> causes,
    Trace trace,
    boolean shortest) {}
