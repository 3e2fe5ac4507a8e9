package dev.bmc.testing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The implementation did something that the spec does not allow. */
public final class Divergence extends AssertionError {
  private final long seed;
  private final transient List<Operation> operations;

  Divergence(long seed, List<Operation> operations, String reason, @Nullable Throwable cause) {
    super(describe(seed, operations, reason), cause);
    this.seed = seed;
    this.operations = List.copyOf(operations);
  }

  public long seed() {
    return seed;
  }

  /** The shrunk sequence; its last operation fails. */
  public List<Operation> operations() {
    return operations;
  }

  private static String describe(long seed, List<Operation> operations, String reason) {
    StringBuilder text =
        new StringBuilder("The implementation departs from the spec (seed " + seed + "):\n");
    for (int i = 0; i < operations.size(); i++) {
      text.append("  ").append(i + 1).append(". ").append(operations.get(i)).append('\n');
    }
    return text.append(reason).toString();
  }
}
