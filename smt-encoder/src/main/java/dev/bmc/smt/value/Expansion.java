package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the concrete values that a symbolic one can have, where they are few. */
public final class Expansion {
  private static final int MOST_WHEN_NEEDED = 5000;

  private final Algebra a;

  Expansion(Algebra algebra) {
    this.a = algebra;
  }

  /** Concrete values for the first parts of a compound, the last one first; null leaves one out. */
  private record Partial(int guard, @Nullable Sym part, @Nullable Partial before) {}

  /** An operator that only the evaluator knows, applied to every value of its operands. */
  public Sym lift(Builtin operator, Sym... operands) {
    Options all = needed(a.sequences.of(operands));
    if (all == null) {
      throw new UnsupportedException(
          null, "the operands of " + operator.symbol() + " have too many possible values");
    }
    Options results = new Options(a);
    for (int i = 0; i < all.size(); i++) {
      Const result = a.constants.apply(operator, a.constants.function(all.value(i)).values);
      if (result == null) {
        a.path.fail(all.guard(i));
      } else {
        results.add(all.guard(i), result);
      }
    }
    return results.merge();
  }

  /** For an operation that has no other way; also splits SMT integers. */
  @Nullable Options needed(Sym value) {
    return of(value, MOST_WHEN_NEEDED, true);
  }

  /** Null when there would be more than the limit. */
  @Nullable Options of(Sym value, int limit, boolean splitIntegers) {
    Options options = new Options(a);
    return add(TRUE, value, options, limit, splitIntegers) ? options : null;
  }

  private boolean add(int guard, Sym value, Options into, int limit, boolean splitIntegers) {
    if (value instanceof Const) {
      into.add(guard, value);
    } else if (value instanceof Flag flag) {
      into.add(a.circuit.and(guard, flag.literal()), a.bool(TRUE));
      into.add(a.circuit.and(guard, not(flag.literal())), a.bool(FALSE));
    } else if (value instanceof Choice choice) {
      for (int i = 0; i < choice.size(); i++) {
        int both = a.circuit.and(guard, choice.guards[i]);
        if (both != FALSE && !add(both, choice.options[i], into, limit, splitIntegers)) {
          return false;
        }
      }
    } else if (value instanceof Num num) {
      Sym split = splitIntegers ? a.integers.split(num, false) : null;
      return split != null && add(guard, split, into, limit, true);
    } else if (value instanceof Members set) {
      return addTable(guard, set, null, into, limit, splitIntegers);
    } else if (value instanceof Fun fun) {
      return addTable(guard, fun.domain, fun.values, into, limit, splitIntegers);
    } else {
      return value instanceof LazySet lazy
          && a.sets.isListable(lazy)
          && add(guard, a.sets.list(lazy), into, limit, splitIntegers);
    }
    return into.size() <= limit;
  }

  private boolean addTable(
      int guard, Members keys, Sym @Nullable [] values, Options into, int limit, boolean split) {
    Options[] parts = new Options[keys.size()];
    double count = 1;
    double shorter = 0;
    for (int i = 0; i < parts.length; i++) {
      Sym part =
          values == null
              ? keys.members[i]
              : keys.isConcrete() ? values[i] : a.sequences.of(keys.members[i], values[i]);
      Options options = of(part, limit, split);
      if (options == null) {
        return false;
      }
      parts[i] = options;
      int absent = keys.guards[i] == TRUE ? 0 : 1;
      shorter += keys.prefix ? count * absent : 0;
      count *= options.size() + (keys.prefix ? 0 : absent);
      if (count + shorter + into.size() > limit) {
        return false;
      }
    }
    List<Partial> partials = List.of(new Partial(guard, null, null));
    for (int i = 0; i < parts.length; i++) {
      partials = extend(partials, keys, i, parts[i]);
    }
    for (Partial partial : partials) {
      into.add(partial.guard, assemble(partial, keys, values != null));
    }
    return true;
  }

  private List<Partial> extend(List<Partial> partials, Members keys, int index, Options part) {
    List<Partial> longer = new ArrayList<>();
    int present = keys.guards[index];
    for (Partial partial : partials) {
      if (keys.prefix && index > 0 && partial.part == null) {
        longer.add(new Partial(partial.guard, null, partial));
        continue;
      }
      longer.add(new Partial(a.circuit.and(partial.guard, not(present)), null, partial));
      int with = a.circuit.and(partial.guard, present);
      for (int i = 0; i < part.size(); i++) {
        longer.add(new Partial(a.circuit.and(with, part.guard(i)), part.value(i), partial));
      }
    }
    longer.removeIf(partial -> partial.guard == FALSE);
    return longer;
  }

  private Sym assemble(Partial last, Members keys, boolean function) {
    Entries entries = new Entries(a);
    int index = keys.size() - 1;
    for (Partial partial = last; partial != null; partial = partial.before, index--) {
      Sym part = partial.part;
      if (part != null && function && !keys.isConcrete()) {
        Sym[] pair = a.constants.function(part).values;
        entries.put(pair[0], TRUE, pair[1]);
      } else if (part != null) {
        entries.put(function ? keys.members[index] : part, TRUE, part);
      }
    }
    return function ? entries.function() : entries.set();
  }

  /** The same set, with each symbolic member that has few values spread over them. */
  Members spread(Members set, int limit, boolean splitIntegers) {
    if (set.isConcrete()) {
      return set;
    }
    Entries entries = new Entries(a);
    for (int i = 0; i < set.size(); i++) {
      spread(set.members[i], set.guards[i], set.members[i], limit, splitIntegers, entries);
    }
    return entries.members();
  }

  /** For an operation that needs concrete members, or is far cheaper on them. */
  Members spreadFully(Members set) {
    return spread(set, MOST_WHEN_NEEDED, true);
  }

  void spread(Sym key, int guard, Sym value, int limit, boolean splitIntegers, Entries into) {
    Options options = key instanceof Const || guard == FALSE ? null : of(key, limit, splitIntegers);
    if (options == null) {
      into.put(key, guard, value);
      return;
    }
    for (int i = 0; i < options.size(); i++) {
      into.put(options.value(i), a.circuit.and(guard, options.guard(i)), value);
    }
  }

  /** The form in which a variable or a compound holds a value: lazy only where it has to be. */
  public Sym stored(Sym value) {
    if (value instanceof LazySet set && a.sets.isSmall(set)) {
      return a.constants.fold(a.sets.list(set));
    }
    if (value instanceof Rule rule && a.sets.isSmall(rule.domain)) {
      return a.constants.fold(a.functions.table(rule));
    }
    return value instanceof Choice choice && choice.hasLazyOption()
        ? a.merger.distribute(choice, this::stored)
        : value;
  }
}
