package dev.bmc.symbolic;

import dev.bmc.smt.Encoder;
import java.time.Duration;
import java.util.function.Consumer;

/** Splits a strategy's time into encoding and solving, depth by depth. */
final class Meter {
  private final Strategy strategy;
  private final Encoder encoder;
  private final Consumer<DepthStatistics> listener;
  private long since = System.nanoTime();
  private Duration solvedBefore;

  Meter(Strategy strategy, Encoder encoder, Consumer<DepthStatistics> listener) {
    this.strategy = strategy;
    this.encoder = encoder;
    this.listener = listener;
    this.solvedBefore = encoder.solvingTime();
  }

  void finished(int depth) {
    long now = System.nanoTime();
    Duration solving = encoder.solvingTime().minus(solvedBefore);
    Duration encoding = Duration.ofNanos(now - since).minus(solving);
    listener.accept(
        new DepthStatistics(strategy, depth, encoding, solving, encoder.circuit().nodes().size()));
    since = now;
    solvedBefore = encoder.solvingTime();
  }
}
