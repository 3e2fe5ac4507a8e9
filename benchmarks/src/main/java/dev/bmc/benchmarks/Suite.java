package dev.bmc.benchmarks;

import static dev.bmc.benchmarks.Problem.broken;
import static dev.bmc.benchmarks.Problem.correct;
import static dev.bmc.benchmarks.Problem.exhaustive;

import java.util.List;
import java.util.stream.IntStream;

/** What is measured. */
final class Suite {
  /** Problems of growing depth, drawn as one plot. */
  record Sweep(String file, String title, List<Problem> problems) {}

  /** So small that any working tool answers it. */
  static final Problem WARM_UP = correct("Mutex", 2, 1);

  static final List<Problem> TABLE =
      List.of(
          broken("Consensus", 5, 16),
          broken("Commit", 12, 16),
          broken("Mutex", 4, 20),
          broken("Channels", 7, 12),
          broken("Ledger", 6, 14),
          correct("Consensus", 3, 12),
          correct("Commit", 6, 10),
          correct("Mutex", 4, 12),
          correct("Channels", 3, 8),
          correct("Ledger", 3, 8),
          exhaustive("Consensus", 3),
          exhaustive("Commit", 8),
          exhaustive("Mutex", 5));

  static final List<Sweep> SWEEPS =
      List.of(
          new Sweep(
              "finding.svg",
              "Finding a bug: Commit, broken, N = steps - 4",
              IntStream.of(8, 12, 16, 24, 32).mapToObj(k -> broken("Commit", k - 4, k)).toList()),
          new Sweep(
              "proving.svg",
              "Showing that there is none: Consensus, correct, N = 5",
              IntStream.of(4, 8, 12, 16, 20).mapToObj(k -> correct("Consensus", 5, k)).toList()));

  private Suite() {}
}
