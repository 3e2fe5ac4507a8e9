package dev.bmc.smt.interpret;

import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.value.Choice;
import dev.bmc.smt.value.Path;
import dev.bmc.smt.value.Sym;
import java.util.function.Supplier;

/**
 * A computed value that can be used again.
 *
 * @param conditions the path on which it holds; empty when it holds on all
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Memo(Sym value, int failure, int[] conditions) {
  private static final int[] ANY_PATH = {};

  static Memo of(Path path, Supplier<Sym> code) {
    int before = path.entanglements();
    Path.Attempt<Sym> attempt = path.attempt(Circuit.TRUE, Choice.UNDEFINED, code);
    return new Memo(
        attempt.result(),
        attempt.failure(),
        before == path.entanglements() ? ANY_PATH : path.conditions());
  }

  boolean holdsOn(Path path) {
    return conditions.length == 0 || path.startsWith(conditions);
  }

  Sym use(Path path) {
    if (conditions.length > 0) {
      path.entangle();
    }
    path.fail(failure);
    return value;
  }
}
