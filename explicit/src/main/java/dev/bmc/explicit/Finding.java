package dev.bmc.explicit;

import dev.bmc.eval.trace.Violation;
import dev.bmc.frontend.source.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Something that a worker met on leaving a state. Findings are ordered as one worker would meet
 * them.
 *
 * @param parent the state that was left; none for the initial predicate
 * @param rank orders the findings of one parent
 * @param successor the state at fault, if it is not the parent
 * @param violation null if evaluation was refused
 */
@SuppressWarnings("ArrayRecordComponent") // A copy that nobody changes or compares.
record Finding(
    int parent,
    int rank,
    int @Nullable [] successor,
    @Nullable Violation violation,
    @Nullable Diagnostic refusal)
    implements Comparable<Finding> {

  boolean isDeadlock() {
    return violation != null && violation.kind() == Violation.Kind.DEADLOCK;
  }

  /** Not even a search that is told to continue goes past it. */
  boolean isFatal() {
    return violation == null
        || violation.kind() == Violation.Kind.ASSERTION
        || violation.kind() == Violation.Kind.EVALUATION_ERROR;
  }

  /** The same for all violations of a formula. A deadlock's is no formula's name. */
  String subject() {
    return violation == null ? "" : violation.property();
  }

  @Override
  public int compareTo(Finding other) {
    return parent != other.parent
        ? Integer.compare(parent, other.parent)
        : Integer.compare(rank, other.rank);
  }
}
