package dev.bmc.eval;

import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Uses;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What an expression reads where it is compiled: {@link Uses}, with arguments put in. Nobody
 * changes the sets.
 */
record Reads(BitSet current, BitSet next, List<Cell> cells, boolean impure) {
  static Reads of(Dependencies dependencies, Expr expr, Scope scope) {
    Uses uses = dependencies.of(expr);
    Reads all = new Reads(uses.variables(), uses.primedVariables(), List.of(), uses.impure());
    for (Local local : uses.locals()) {
      Scope.Binding binding = scope.find(local);
      Reads part;
      if (binding instanceof Cell cell) {
        part = new Reads(new BitSet(), new BitSet(), List.of(cell), false);
      } else if (binding instanceof Scope.Macro macro) {
        part = macro.reads(dependencies);
      } else {
        continue;
      }
      all = all.and(part);
      if (uses.primedLocals().contains(local)) {
        all = all.and(part.primed());
      }
    }
    return all;
  }

  boolean stateless() {
    return current.isEmpty() && next.isEmpty() && !impure;
  }

  boolean constant() {
    return stateless() && cells.isEmpty();
  }

  /** An {@code ENABLED} under the prime still reads only the next state. */
  Reads primed() {
    return new Reads(new BitSet(), union(current, next), cells, impure);
  }

  Reads and(Reads other) {
    List<Cell> both = new ArrayList<>(cells);
    for (Cell cell : other.cells) {
      if (!both.contains(cell)) {
        both.add(cell);
      }
    }
    return new Reads(
        union(current, other.current), union(next, other.next), both, impure || other.impure);
  }

  /** For reads that are part of the other's: whether they are all of them. */
  boolean covers(Reads outer) {
    return current.equals(outer.current)
        && next.equals(outer.next)
        && cells.size() == outer.cells.size()
        && cells.containsAll(outer.cells);
  }

  private static BitSet union(BitSet left, BitSet right) {
    if (right.isEmpty()) {
      return left;
    }
    BitSet all = (BitSet) left.clone();
    all.or(right);
    return all;
  }

  static int[] indexes(BitSet set) {
    int[] all = new int[set.cardinality()];
    for (int i = 0, bit = -1; i < all.length; i++) {
      bit = set.nextSetBit(bit + 1);
      all[i] = bit;
    }
    return all;
  }
}
