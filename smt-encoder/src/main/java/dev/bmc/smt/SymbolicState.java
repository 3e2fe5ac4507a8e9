package dev.bmc.smt;

import dev.bmc.smt.value.Sym;
import java.util.List;

/**
 * The states that a search can be in at one point.
 *
 * @param level what {@code TLCGet("level")} is there
 * @param reached when the search gets there; elsewhere the values mean nothing
 */
public record SymbolicState(List<Sym> values, Sym level, int reached) {
  public SymbolicState where(int narrower) {
    return new SymbolicState(values, level, narrower);
  }

  Sym[] array() {
    return values.toArray(new Sym[0]);
  }
}
