package dev.bmc.smt.value;

import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.z3.Assignment;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the concrete value that a symbolic one has under an assignment. */
public final class Decoder {
  private final Algebra a;
  private final Assignment assignment;

  public Decoder(Algebra algebra, Assignment assignment) {
    this.a = algebra;
    this.assignment = assignment;
  }

  public Value decode(Sym value) {
    if (value instanceof Const constant) {
      return constant.value();
    } else if (value instanceof Flag flag) {
      return BoolValue.of(assignment.holds(flag.literal()));
    } else if (value instanceof Num num) {
      return IntValue.of(assignment.integer(num.term()));
    } else if (value instanceof Choice choice) {
      for (int i = 0; i < choice.size(); i++) {
        if (assignment.holds(choice.guards[i])) {
          return decode(choice.options[i]);
        }
      }
      // Undefined, and so never used; replay rejects a trace in which it is.
      return BoolValue.FALSE;
    } else if (value instanceof Members set) {
      List<Value> members = new ArrayList<>();
      for (int i = 0; i < set.size(); i++) {
        if (assignment.holds(set.guards[i])) {
          members.add(decode(set.members[i]));
        }
      }
      return FiniteSet.of(members);
    } else if (value instanceof Fun fun) {
      Map<Value, Value> entries = new HashMap<>();
      for (int i = 0; i < fun.values.length; i++) {
        if (assignment.holds(fun.domain.guards[i])) {
          entries.putIfAbsent(decode(fun.domain.members[i]), decode(fun.values[i]));
        }
      }
      return FunctionValue.of(entries);
    }
    return decode(a.path.attempt(Circuit.TRUE, value, () -> listed(value)).result());
  }

  /** A set behind an array is given the members that the formula looked at, and no others. */
  private Sym listed(Sym lazy) {
    if (lazy instanceof Rule rule && a.sets.isListable(rule.domain)) {
      return a.functions.table(rule);
    }
    if (lazy instanceof DerivedSet && !assignment.indexesRead().isEmpty()) {
      Entries members = new Entries(a);
      for (BigInteger index : assignment.indexesRead()) {
        Const member = a.constants.integer(index);
        members.add(member, a.sets.contains(lazy, member));
      }
      return members.members();
    }
    if (lazy instanceof LazySet && a.sets.isListable(lazy)) {
      return a.sets.list(lazy);
    }
    throw new UnsupportedException(
        null, "there is a counterexample, but it holds a value too large to write out and replay");
  }
}
