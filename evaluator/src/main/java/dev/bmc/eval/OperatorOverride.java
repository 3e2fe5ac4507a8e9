package dev.bmc.eval;

import dev.bmc.eval.value.Undefined;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.Words;
import java.util.List;

/**
 * Computes a TLA+ operator in Java, in explicit search and replay. A jar lists its implementations
 * in {@code META-INF/services/dev.bmc.eval.OperatorOverride}.
 */
public interface OperatorOverride {
  /** The module that defines the operator. */
  String module();

  String name();

  /**
   * Must be a function of the arguments, since results are cached, and safe to call from several
   * threads. Throws {@link Undefined} where the operator has no value.
   *
   * @param words makes strings and model values
   */
  Value apply(List<Value> arguments, Words words);
}
