package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.smt.circuit.Ints;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.ToIntFunction;

/** A sequence is a function whose guard at position i says that its length is at least i. */
public final class Sequences {
  private final Algebra a;

  Sequences(Algebra algebra) {
    this.a = algebra;
  }

  public Sym of(Sym... elements) {
    int[] guards = new int[elements.length];
    Arrays.fill(guards, TRUE);
    Sym[] stored = new Sym[elements.length];
    for (int i = 0; i < stored.length; i++) {
      stored[i] = a.expansion.stored(elements[i]);
    }
    return of(guards, stored);
  }

  /** Each guard implies the one before. */
  public Sym of(int[] guards, Sym[] elements) {
    Members positions = positions(guards);
    return a.constants.fold(new Fun(positions, Arrays.copyOf(elements, positions.size())));
  }

  Members positions(int[] guards) {
    int length = 0;
    while (length < guards.length && guards[length] != FALSE) {
      length++;
    }
    Sym[] keys = new Sym[length];
    for (int i = 0; i < length; i++) {
      keys[i] = a.constants.integer(i + 1);
    }
    return new Members(keys, Arrays.copyOf(guards, length), true);
  }

  int isSequence(Fun fun) {
    return fun.domain.prefix ? TRUE : a.equality.equal(fun.domain, positionsOf(fun));
  }

  private Members positionsOf(Fun fun) {
    int[] guards = new int[fun.domain.size()];
    int reached = TRUE;
    for (int i = 0; i < guards.length && reached != FALSE; i++) {
      reached = a.circuit.and(reached, a.sets.contains(fun.domain, a.constants.integer(i + 1)));
      guards[i] = reached;
    }
    return positions(guards);
  }

  private Fun require(Sym value) {
    Fun fun = a.functions.table(value);
    if (fun.domain.prefix) {
      return fun;
    }
    a.path.require(isSequence(fun));
    Members positions = positionsOf(fun);
    Sym[] elements = new Sym[positions.size()];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = a.functions.within(fun, positions.members[i]);
    }
    return new Fun(positions, elements);
  }

  public Sym length(Sym sequence) {
    return a.integers.unary(0, require(sequence).domain.guards);
  }

  public Sym head(Sym sequence) {
    return a.functions.at(require(sequence), a.constants.integer(1));
  }

  public Sym tail(Sym sequence) {
    Fun fun = require(sequence);
    if (fun.values.length == 0) {
      return a.path.undefined();
    }
    a.path.require(fun.domain.guards[0]);
    return of(
        Arrays.copyOfRange(fun.domain.guards, 1, fun.values.length),
        Arrays.copyOfRange(fun.values, 1, fun.values.length));
  }

  public Sym append(Sym sequence, Sym element) {
    Fun fun = require(sequence);
    Sym last = a.expansion.stored(element);
    int length = fun.values.length;
    int[] guards = new int[length + 1];
    Sym[] elements = new Sym[length + 1];
    guards[0] = TRUE;
    for (int i = 0; i < length; i++) {
      guards[i + 1] = fun.domain.guards[i];
      elements[i] = a.merger.ite(fun.domain.guards[i], fun.values[i], last);
    }
    elements[length] = last;
    return of(guards, elements);
  }

  public Sym concat(Sym left, Sym right) {
    Fun first = require(left);
    Fun second = require(right);
    int[] lengths = first.domain.guards;
    int[] guards = new int[lengths.length + second.values.length];
    Sym[] elements = new Sym[guards.length];
    for (int i = 0; i < guards.length; i++) {
      Options options = new Options(a);
      Ints ways = new Ints();
      if (i < lengths.length) {
        options.add(lengths[i], first.values[i]);
        ways.add(lengths[i]);
      }
      for (int n = Math.max(0, i + 1 - second.values.length);
          n <= Math.min(i, lengths.length);
          n++) {
        int atLeast = n == 0 ? TRUE : lengths[n - 1];
        int exactly = a.circuit.and(atLeast, n == lengths.length ? TRUE : not(lengths[n]));
        options.add(exactly, second.values[i - n]);
        ways.add(a.circuit.and(atLeast, second.domain.guards[i - n]));
      }
      guards[i] = a.circuit.or(ways);
      elements[i] = options.merge();
    }
    return of(guards, elements);
  }

  /** {@code SubSeq}. */
  public Sym slice(Sym sequence, Sym from, Sym to) {
    Fun fun = require(sequence);
    int nonEmpty = a.integers.lessEq(from, to);
    int inside = a.circuit.and(a.sets.contains(fun.domain, from), a.sets.contains(fun.domain, to));
    a.path.require(a.circuit.implies(nonEmpty, inside));
    Options options = new Options(a);
    options.add(not(nonEmpty), of());
    for (int start = 0; start < fun.values.length; start++) {
      int starts = a.circuit.and(nonEmpty, a.equality.equal(from, fun.domain.members[start]));
      if (starts != FALSE) {
        int[] guards = new int[fun.values.length - start];
        for (int i = 0; i < guards.length; i++) {
          guards[i] = a.integers.lessEq(fun.domain.members[start + i], to);
        }
        options.add(starts, of(guards, Arrays.copyOfRange(fun.values, start, fun.values.length)));
      }
    }
    return options.merge();
  }

  /** {@code SelectSeq}. */
  public Sym select(Sym sequence, ToIntFunction<Sym> test) {
    return fold(
        (kept, element) -> a.merger.ite(test.applyAsInt(element), append(kept, element), kept),
        of(),
        sequence);
  }

  public Sym fold(BinaryOperator<Sym> operator, Sym base, Sym sequence) {
    Fun fun = require(sequence);
    return a.order.foldGuarded(operator, base, fun.values, fun.domain.guards);
  }

  /** {@code Len}, {@code \o}, {@code Tail} and {@code SubSeq} also work on strings. */
  public Sym apply(Builtin operator, Sym... operands) {
    int string = a.kinds.isString(operands[0]);
    if (string != FALSE && operands[0] instanceof Choice choice) {
      return a.merger.distribute(
          choice,
          option -> {
            Sym[] narrowed = operands.clone();
            narrowed[0] = option;
            return apply(operator, narrowed);
          });
    }
    if (string != FALSE) {
      return a.expansion.lift(operator, operands);
    }
    return switch (operator) {
      case LEN -> length(operands[0]);
      case HEAD -> head(operands[0]);
      case TAIL -> tail(operands[0]);
      case APPEND -> append(operands[0], operands[1]);
      case CONCAT -> concat(operands[0], operands[1]);
      default -> slice(operands[0], operands[1], operands[2]);
    };
  }
}
