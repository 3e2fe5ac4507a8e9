package dev.bmc.symbolic;

import java.time.Duration;

/**
 * What one depth of a strategy cost.
 *
 * @param depth steps for unrolling, rounds for chained rounds, k for induction, frames for IC3
 * @param nodes the size of the circuit so far
 */
public record DepthStatistics(
    Strategy strategy, int depth, Duration encoding, Duration solving, int nodes) {}
