package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;

import dev.bmc.smt.circuit.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds a set or a function from guarded keys in any order. Of equal keys the first one wins. */
public final class Entries {
  private record Entry(long rank, Sym key, int guard, Sym value) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return Long.compare(rank, other.rank);
    }
  }

  private final Algebra a;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<Sym, Long> symbolicRanks = new HashMap<>(0);

  public Entries(Algebra algebra) {
    this.a = algebra;
  }

  /** Adds a member, and spreads it over its alternatives where those are concrete. */
  public void addMember(Sym member, int guard) {
    if (member instanceof Choice choice
        && choice.isConcrete()
        && choice.size() <= a.representation.expansion()) {
      for (int i = 0; i < choice.size(); i++) {
        add(choice.options[i], a.circuit.and(guard, choice.guards[i]));
      }
    } else {
      add(member, guard);
    }
  }

  void addAll(Members set) {
    for (int i = 0; i < set.size(); i++) {
      add(set.members[i], set.guards[i]);
    }
  }

  void add(Sym key, int guard) {
    put(key, guard, key);
  }

  public void put(Sym key, int guard, Sym value) {
    if (guard != FALSE) {
      long rank =
          key instanceof Const constant
              ? constant.rank
              : symbolicRanks.computeIfAbsent(key, k -> (1L << 62) + symbolicRanks.size());
      entries.add(new Entry(rank, key, guard, value));
    }
  }

  public Members members() {
    return build(false).domain;
  }

  public Sym set() {
    return a.constants.fold(members());
  }

  public Sym function() {
    return a.constants.fold(build(true));
  }

  private Fun build(boolean withValues) {
    entries.sort(null);
    List<Sym> keys = new ArrayList<>(entries.size());
    List<Sym> values = new ArrayList<>();
    Ints guards = new Ints();
    for (int start = 0, end; start < entries.size(); start = end) {
      Entry first = entries.get(start);
      end = start + 1;
      while (end < entries.size() && entries.get(end).rank == first.rank) {
        end++;
      }
      keys.add(first.key);
      guards.add(end == start + 1 ? first.guard : anyGuard(start, end));
      if (withValues) {
        Sym value = entries.get(end - 1).value;
        for (int i = end - 2; i >= start; i--) {
          value = a.merger.ite(entries.get(i).guard, entries.get(i).value, value);
        }
        values.add(value);
      }
    }
    return new Fun(
        new Members(keys.toArray(new Sym[0]), guards.toArray(), false), values.toArray(new Sym[0]));
  }

  private int anyGuard(int start, int end) {
    int[] guards = new int[end - start];
    for (int i = start; i < end; i++) {
      guards[i - start] = entries.get(i).guard;
    }
    return a.circuit.any(guards);
  }
}
