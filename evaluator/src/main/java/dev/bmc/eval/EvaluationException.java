package dev.bmc.eval;

import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.Undefined;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Evaluation reached something undefined, or an assertion failed. */
public final class EvaluationException extends RuntimeException {
  private static final int CALLS_KEPT = 20;

  private final Violation.Kind kind;
  private final transient Span span;
  private final Undefined reason;
  private final transient List<Explanation.Call> calls = new ArrayList<>();

  EvaluationException(Violation.Kind kind, Span span, Undefined reason) {
    super(null, null, false, false);
    this.kind = kind;
    this.span = span;
    this.reason = reason;
  }

  EvaluationException(Span span, Undefined reason) {
    this(Violation.Kind.EVALUATION_ERROR, span, reason);
  }

  void calledFrom(Explanation.Call call) {
    if (calls.size() < CALLS_KEPT && !calls.contains(call)) {
      calls.add(call);
    }
  }

  @Override
  public String getMessage() {
    return reason.getMessage();
  }

  public Violation violation() {
    return new Violation(kind, "", span, getMessage());
  }

  public Diagnostic diagnostic() {
    return new Diagnostic(span, getMessage());
  }

  /** Innermost first. Recorded for constant expressions and in replay, not in a search. */
  public List<Explanation.Call> calls() {
    return List.copyOf(calls);
  }
}
