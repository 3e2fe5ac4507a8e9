package dev.bmc.explicit;

import dev.bmc.explicit.store.Batch;
import java.util.ArrayList;
import java.util.List;

/** A run of consecutive states of one level, and what came of leaving them. */
final class Chunk {
  final Batch successors;
  final List<Finding> findings = new ArrayList<>();
  int from;
  int to;

  /** Entry i counts the successors that the first i states generated. */
  long[] generated = new long[2];

  /** The number of its first new successor. */
  int firstNew;

  Chunk(Batch successors) {
    this.successors = successors;
  }

  void reset(int start, int end) {
    from = start;
    to = end;
    successors.clear();
    findings.clear();
    if (generated.length <= end - start) {
      generated = new long[2 * (end - start)];
    }
  }

  /** By its states up to one, which may lie beyond it. */
  long generatedThrough(int state) {
    return generated[Math.max(0, Math.min(state + 1, to) - from)];
  }

  /** Keeps the first finding on each subject. Those on steps are added before those on states. */
  void add(Finding finding) {
    for (Finding earlier : findings) {
      if (!finding.isFatal()
          && earlier.subject().equals(finding.subject())
          && earlier.compareTo(finding) <= 0) {
        return;
      }
    }
    findings.add(finding);
  }
}
