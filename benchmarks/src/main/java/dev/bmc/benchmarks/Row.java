package dev.bmc.benchmarks;

import dev.bmc.benchmarks.Measurement.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** What the tools made of one problem. A tool that was not asked has no entry. */
record Row(Problem problem, Map<Tool, Measurement> measurements) {
  /** Wrong verdicts, unequal counts, and bmc's errors. A peer's error is only shown. */
  List<String> faults() {
    List<String> faults = new ArrayList<>();
    Outcome wrong = problem.broken() ? Outcome.HOLDS : Outcome.VIOLATED;
    measurements.forEach(
        (tool, run) -> {
          if (run.outcome() == wrong) {
            faults.add(
                tool.title + (problem.broken() ? " missed the bug" : " raised a false alarm"));
          } else if (run.outcome() == Outcome.ERROR && !tool.isPeer()) {
            faults.add(tool.title + " failed: " + run.output().strip());
          }
        });
    if (problem.length().isEmpty() && holds(Tool.BMC) && holds(Tool.TLC)) {
      OptionalLong ours = distinctStates(Tool.BMC);
      if (ours.isEmpty() || !ours.equals(distinctStates(Tool.TLC))) {
        faults.add("bmc and TLC count different numbers of states");
      }
    }
    return faults.stream().map(fault -> problem.name() + ": " + fault).toList();
  }

  private boolean holds(Tool tool) {
    Measurement run = measurements.get(tool);
    return run != null && run.outcome() == Outcome.HOLDS;
  }

  OptionalLong distinctStates(Tool tool) {
    Measurement run = measurements.get(tool);
    return run == null ? OptionalLong.empty() : tool.distinctStates(run.output());
  }
}
