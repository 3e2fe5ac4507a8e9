package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;

/** Takes from a value of mixed kinds the part that an operation can work on. */
public final class Kinds {
  private final Algebra a;

  Kinds(Algebra algebra) {
    this.a = algebra;
  }

  /** The value where it has the kind, and when that is. */
  record Part(Sym value, int guard) {}

  static Kind of(Sym value) {
    if (value instanceof Const constant) {
      return constant.kind;
    } else if (value instanceof Flag) {
      return Kind.BOOLEAN;
    } else if (value instanceof Num) {
      return Kind.INTEGER;
    }
    return value instanceof Fun || value instanceof Rule ? Kind.FUNCTION : Kind.SET;
  }

  static boolean always(Sym value, Kind kind) {
    if (value instanceof Choice choice) {
      for (Sym option : choice.options) {
        if (of(option) != kind) {
          return false;
        }
      }
      return choice.size() > 0;
    }
    return of(value) == kind;
  }

  Part part(Sym value, Kind kind) {
    if (always(value, kind)) {
      return new Part(value, TRUE);
    }
    if (!(value instanceof Choice choice)) {
      return new Part(Choice.UNDEFINED, FALSE);
    }
    Options kept = new Options(a);
    Ints guards = new Ints();
    for (int i = 0; i < choice.size(); i++) {
      if (of(choice.options[i]) == kind) {
        kept.add(choice.guards[i], choice.options[i]);
        guards.add(choice.guards[i]);
      }
    }
    return new Part(kept.toChoice(), a.circuit.or(guards));
  }

  Sym require(Sym value, Kind kind) {
    Part part = part(value, kind);
    a.path.require(part.guard);
    return part.value;
  }

  /** The literal that the value is a string, given a test of concrete values. */
  public int isString(Sym value) {
    if (value instanceof Choice choice) {
      Ints ways = new Ints();
      for (int i = 0; i < choice.concrete; i++) {
        ways.add(a.circuit.and(choice.guards[i], isString(choice.options[i])));
      }
      return a.circuit.or(ways);
    }
    return value instanceof Const constant && Constants.isString(constant) ? TRUE : FALSE;
  }
}
