package dev.bmc.explicit;

import dev.bmc.eval.Profile;

/** One worker's counts, by action instance. Only {@link #fired} is kept without profiling. */
final class Tally {
  final boolean[] fired;
  final long[] generated;
  final long[] distinct;
  final long[] nanos;
  final Profile expressions = new Profile();

  Tally(int actions) {
    fired = new boolean[actions];
    generated = new long[actions];
    distinct = new long[actions];
    nanos = new long[actions];
  }
}
