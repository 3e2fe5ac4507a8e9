package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;

import dev.bmc.smt.circuit.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Merges finite sets, or finite functions, key by key.
 *
 * <p>Since only one case holds, symbolic keys that a single case adds can share a slot with those
 * of other cases. Concrete keys do the same once there are too many: a set then grows by what one
 * step can add, and no longer by what all steps together might.
 */
final class TableMerge {
  private final Algebra a;
  private final int[] selectors;
  private final Members[] domains;
  private final Sym[][] values;
  private final boolean functions;

  /** For each key of the result, its index in each case, or -1. */
  private final List<int[]> rows = new ArrayList<>();

  private final List<int[]> slots = new ArrayList<>();
  private final int[] slotsUsed;

  TableMerge(Algebra algebra, Merger.Cases cases) {
    a = algebra;
    selectors = cases.selectors();
    functions = Kinds.of(cases.values()[0]) == Const.Kind.FUNCTION;
    domains = new Members[selectors.length];
    values = new Sym[selectors.length][];
    slotsUsed = new int[selectors.length];
    for (int i = 0; i < selectors.length; i++) {
      if (functions) {
        Fun fun = a.constants.function(cases.values()[i]);
        domains[i] = fun.domain;
        values[i] = fun.values;
      } else {
        domains[i] = a.constants.members(cases.values()[i]);
      }
    }
  }

  Sym result() {
    boolean sameDomain = true;
    boolean prefix = true;
    for (Members domain : domains) {
      sameDomain &= domain.equals(domains[0]);
      prefix &= domain.prefix;
    }
    if (sameDomain && functions) {
      Sym[] merged = new Sym[domains[0].size()];
      Sym[] column = new Sym[domains.length];
      for (int key = 0; key < merged.length; key++) {
        for (int i = 0; i < column.length; i++) {
          column[i] = values[i][key];
        }
        merged[key] = a.merger.select(selectors, column);
      }
      return a.constants.fold(new Fun(domains[0], merged));
    }
    align(prefix);
    rows.addAll(slots);
    return build(prefix);
  }

  private void align(boolean prefix) {
    Map<Sym, int[]> rowOf = new HashMap<>();
    List<Sym> keys = new ArrayList<>();
    int[][] ofFirst = new int[domains[0].size()][];
    for (int i = 0; i < domains.length; i++) {
      Members domain = domains[i];
      int next = 0;
      for (int index = 0; index < domain.size(); index++) {
        Sym key = domain.members[index];
        // Most cases have most of the first one's keys, in the same order.
        while (i > 0
            && next < ofFirst.length
            && Ranks.of(domains[0].members[next]) < Ranks.of(key)) {
          next++;
        }
        boolean inFirst = i > 0 && next < ofFirst.length && domains[0].members[next].equals(key);
        int[] row = inFirst ? ofFirst[next++] : rowOf.get(key);
        if (row == null || row[i] >= 0) {
          row = emptyRow();
          rowOf.put(key, row);
          keys.add(key);
          rows.add(row);
        }
        row[i] = index;
        if (i == 0) {
          ofFirst[index] = row;
        }
      }
    }
    boolean crowded = !prefix && rows.size() > a.representation.universe();
    List<int[]> all = new ArrayList<>(rows);
    rows.clear();
    for (int r = 0; r < all.size(); r++) {
      int[] row = all.get(r);
      boolean shares = keys.get(r) instanceof Const constant ? crowded && mayShare(constant) : true;
      if (shares && isRare(row)) {
        moveToSlots(row);
      } else {
        rows.add(row);
      }
    }
  }

  private boolean mayShare(Const key) {
    return key.isCompound() || !functions;
  }

  private static boolean isRare(int[] row) {
    int cases = 0;
    for (int index : row) {
      cases += index >= 0 ? 1 : 0;
    }
    return cases == 1 || 2 * cases < row.length;
  }

  private void moveToSlots(int[] row) {
    for (int i = 0; i < row.length; i++) {
      if (row[i] >= 0) {
        if (slotsUsed[i] == slots.size()) {
          slots.add(emptyRow());
        }
        slots.get(slotsUsed[i]++)[i] = row[i];
      }
    }
  }

  private int[] emptyRow() {
    int[] row = new int[domains.length];
    Arrays.fill(row, -1);
    return row;
  }

  private Sym build(boolean prefix) {
    Entries entries = new Entries(a);
    Ints prefixGuards = new Ints();
    List<Sym> prefixValues = new ArrayList<>();
    int[] guards = new int[domains.length];
    Sym[] keys = new Sym[domains.length];
    Sym[] column = new Sym[domains.length];
    for (int[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        guards[i] = row[i] < 0 ? FALSE : domains[i].guards[row[i]];
        keys[i] = row[i] < 0 ? Choice.UNDEFINED : domains[i].members[row[i]];
        column[i] = row[i] < 0 || !functions ? Choice.UNDEFINED : values[i][row[i]];
      }
      int guard = a.circuit.select(selectors, guards);
      Sym value = functions ? a.merger.select(selectors, column) : Choice.UNDEFINED;
      if (prefix) {
        prefixGuards.add(guard);
        prefixValues.add(value);
      } else {
        entries.put(a.merger.select(selectors, keys), guard, value);
      }
    }
    if (!prefix) {
      return functions ? entries.function() : entries.set();
    }
    return functions
        ? a.sequences.of(prefixGuards.toArray(), prefixValues.toArray(new Sym[0]))
        : a.constants.fold(a.sequences.positions(prefixGuards.toArray()));
  }
}
