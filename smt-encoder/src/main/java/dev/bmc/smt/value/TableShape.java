package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The {@link Shape} of sets, or of functions: the keys that were seen, and slots for symbolic ones.
 */
final class TableShape {
  private final Algebra a;
  private final Kind kind;
  private final Object signature;

  /** The shape of each key's values; unused for a set. */
  private final Map<Const, Shape> entries = new LinkedHashMap<>();

  private final Set<Const> required = new HashSet<>();
  private final Shape slotKeys;
  private final Shape slotValues;
  private int slots;
  private boolean prefix = true;

  TableShape(Algebra algebra, Sym first) {
    a = algebra;
    kind = Kinds.of(first);
    signature = a.merger.shapeOf(first);
    slotKeys = new Shape(a);
    slotValues = new Shape(a);
    Members keys = table(first).domain;
    for (int i = 0; i < keys.concrete; i++) {
      required.add((Const) keys.members[i]);
    }
  }

  private Fun table(Sym value) {
    if (kind == Kind.FUNCTION) {
      return a.constants.function(value);
    }
    Members members = a.constants.members(value);
    return new Fun(members, members.members);
  }

  boolean absorb(Sym value, boolean widen) {
    Fun fun = table(value);
    Members keys = fun.domain;
    boolean grew = required.removeIf(key -> guardOf(keys, key) != TRUE);
    grew |= (prefix && !keys.prefix) || keys.size() - keys.concrete > slots;
    prefix &= keys.prefix;
    slots = Math.max(slots, keys.size() - keys.concrete);
    for (int i = 0; i < keys.size(); i++) {
      Shape values = slotValues;
      if (keys.members[i] instanceof Const key) {
        grew |= !entries.containsKey(key);
        values = entries.computeIfAbsent(key, k -> new Shape(a));
      } else {
        grew |= slotKeys.absorb(keys.members[i], widen);
      }
      grew |= kind == Kind.FUNCTION && values.absorb(fun.values[i], widen);
    }
    return grew;
  }

  private static int guardOf(Members keys, Const key) {
    int index = keys.indexOf(key);
    return index < 0 ? FALSE : keys.guards[index];
  }

  Sym arbitrary() {
    boolean function = kind == Kind.FUNCTION;
    Sym[] keys = new Sym[entries.size() + slots];
    int[] guards = new int[keys.length];
    Sym[] values = new Sym[keys.length];
    int count = 0;
    // The keys of a prefix were absorbed in rising order.
    for (Map.Entry<Const, Shape> entry : entries.entrySet()) {
      int free = required.contains(entry.getKey()) ? TRUE : a.circuit.input();
      keys[count] = entry.getKey();
      guards[count] = prefix && count > 0 ? a.circuit.and(guards[count - 1], free) : free;
      values[count++] = entry.getValue().arbitrary();
    }
    if (prefix) {
      return function
          ? a.sequences.of(guards, values)
          : a.constants.fold(a.sequences.positions(guards));
    }
    Entries table = new Entries(a);
    for (int i = 0; i < keys.length; i++) {
      if (i >= count) {
        keys[i] = slotKeys.arbitrary();
        guards[i] = a.circuit.input();
        if (function) {
          guards[i] = a.circuit.and(guards[i], not(a.sets.contains(table.members(), keys[i])));
        }
        values[i] = slotValues.arbitrary();
      }
      table.put(keys[i], guards[i], values[i]);
    }
    return function ? table.function() : table.set();
  }

  /** Of a value that is no choice. */
  int fits(Sym value) {
    if (Kinds.of(value) != kind) {
      return FALSE;
    }
    Fun fun = table(value);
    Members keys = fun.domain;
    Ints all = new Ints();
    for (Const key : required) {
      all.add(guardOf(keys, key));
    }
    all.add(prefix ? a.sequences.isSequence(fun) : TRUE);
    for (int i = 0; i < keys.size(); i++) {
      Shape values = i < keys.concrete ? entries.get((Const) keys.members[i]) : slotValues;
      int fits = values == null || i - keys.concrete >= slots ? FALSE : TRUE;
      if (values != null && fits == TRUE) {
        fits =
            a.circuit.and(
                i < keys.concrete ? TRUE : slotKeys.fits(keys.members[i]),
                kind == Kind.SET ? TRUE : values.fits(fun.values[i]));
      }
      all.add(a.circuit.implies(keys.guards[i], fits));
    }
    return a.circuit.and(all);
  }

  /**
   * @param mixed the value may also be a compound of another shape
   */
  void observe(Sym whole, String name, Observations.Fact outer, boolean mixed, Observations into) {
    Kinds.Part part = a.kinds.part(whole, kind);
    Observations.Fact context = outer.and(a.circuit, part.guard(), "");
    Sym value = part.value();
    Sym keys = kind == Kind.SET ? value : a.functions.domain(value);
    if (mixed) {
      context = context.and(a.circuit, TRUE, kind == Kind.SET ? "IsSet(" + name + ")" : "");
      into.markUnprintable(kind == Kind.SET || !(signature instanceof List<?>));
      if (signature instanceof List<?>) {
        Sym fields = a.sets.of(entries.keySet().toArray(new Sym[0]));
        context =
            context.and(
                a.circuit, a.equality.equal(keys, fields), "DOMAIN " + name + " = " + fields);
      }
      into.add(context);
    }
    into.markInexact(slots > 0 || (mixed && !(signature instanceof List<?>)));
    for (Map.Entry<Const, Shape> entry : entries.entrySet()) {
      Const key = entry.getKey();
      Observations.Fact present = context;
      if (!required.contains(key)) {
        String text = key + (kind == Kind.SET ? " \\in " : " \\in DOMAIN ") + name;
        present = context.and(a.circuit, a.sets.contains(keys, key), text);
        into.add(present);
      }
      if (kind == Kind.FUNCTION) {
        entry.getValue().observe(a.functions.at(value, key), name + "[" + key + "]", present, into);
      }
    }
  }
}
