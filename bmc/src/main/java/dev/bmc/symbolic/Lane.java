package dev.bmc.symbolic;

import dev.bmc.smt.Encoder;

/** What a strategy needs from the race that it runs in. */
interface Lane {
  /** An encoder that the race can interrupt, and closes. */
  Encoder newEncoder();

  Meter meter(Strategy strategy, Encoder encoder);

  /** Says that nothing is violated within this many steps. */
  void cleared(int length);

  /** The length up to which some strategy has found nothing; -1 for none. */
  int cleared();

  /** Says that no good state is followed by a step that reaches a goal of this topic. */
  void discharge(Object topic);

  boolean isDischarged(Object topic);
}
