package dev.bmc.benchmarks;

import java.util.OptionalLong;

/** One run of one tool, as a whole process. */
record Measurement(Outcome outcome, double seconds, OptionalLong peakKibibytes, String output) {
  enum Outcome {
    HOLDS,
    VIOLATED,
    /** The tool said that it cannot decide. */
    UNKNOWN,
    TIMEOUT,
    ERROR;

    /** The three checkers share 0 and 12; only bmc uses 3. */
    static Outcome ofExitCode(int code) {
      return switch (code) {
        case 0 -> HOLDS;
        case 12 -> VIOLATED;
        case 3 -> UNKNOWN;
        default -> ERROR;
      };
    }
  }

  boolean answered() {
    return outcome == Outcome.HOLDS || outcome == Outcome.VIOLATED;
  }
}
