package dev.bmc.testing;

import java.util.Map;

/** The code under test, seen as the spec sees it. Each run gets a new one. */
public interface Implementation extends AutoCloseable {
  /**
   * Performs the operation, and returns the values that it observes afterwards for any of the
   * spec's variables. Booleans, integers and strings stand for themselves, a {@code List} for a
   * sequence, a {@code Set} for a set, and a {@code Map} for a function or record. What it throws
   * fails the test.
   */
  Map<String, ?> perform(Operation operation) throws Exception;

  /** Called at the end of each run. */
  @Override
  default void close() {}
}
