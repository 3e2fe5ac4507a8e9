package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Arithmetic.Interval;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Arithmetic: on guarded alternatives while they are few, and on SMT integers beyond. */
public final class Integers {
  private static final int MOST_PAIRS = 4096;
  private static final int MOST_SPLIT = 256;
  private static final int MOST_COUNTED_IN_UNARY = 200;

  private final Algebra a;

  Integers(Algebra algebra) {
    this.a = algebra;
  }

  public Sym of(int term) {
    BigInteger numeral = a.arithmetic.numeral(term);
    return numeral == null ? new Num(term) : a.constants.integer(numeral);
  }

  Sym require(Sym value) {
    return a.kinds.require(value, Kind.INTEGER);
  }

  /** Of a value that is an integer wherever it is defined. */
  int term(Sym value) {
    if (value instanceof Choice choice) {
      int term = choice.size() == 0 ? a.arithmetic.integer(0) : term(choice.options[0]);
      for (int i = 1; i < choice.size(); i++) {
        term = a.arithmetic.ite(choice.guards[i], term(choice.options[i]), term);
      }
      return term;
    }
    return value instanceof Num num ? num.term() : a.arithmetic.integer(((Const) value).integer());
  }

  Interval interval(Sym value) {
    if (value instanceof Choice choice && choice.size() > 0) {
      Interval hull = interval(choice.options[0]);
      for (Sym option : choice.options) {
        hull = hull.hull(interval(option));
      }
      return hull;
    }
    return value instanceof Const constant
        ? new Interval(constant.integer(), constant.integer())
        : a.arithmetic.interval(term(value));
  }

  private static @Nullable Choice alternatives(Sym value) {
    if (value instanceof Const) {
      return new Choice(new Sym[] {value}, new int[] {TRUE});
    }
    return value instanceof Choice choice && choice.isConcrete() ? choice : null;
  }

  /** One of {@code + - * \div % ^}. */
  public Sym apply(Builtin operator, Sym left, Sym right) {
    Sym x = require(left);
    Sym y = require(right);
    Choice xs = alternatives(x);
    Choice ys = alternatives(y);
    if (xs != null && ys != null && xs.size() * ys.size() <= MOST_PAIRS) {
      return onAlternatives(operator, xs, ys);
    }
    Arithmetic terms = a.arithmetic;
    int zero = terms.integer(0);
    return switch (operator) {
      case PLUS -> of(terms.add(term(x), term(y)));
      case MINUS -> of(terms.subtract(term(x), term(y)));
      case POWER -> power(x, y);
      default -> {
        // Splitting on a factor or divisor with few values keeps the formula linear.
        if (operator == Builtin.TIMES && y instanceof Num && !(x instanceof Num)) {
          yield apply(operator, y, x);
        }
        if (y instanceof Choice choice) {
          yield a.merger.distribute(choice, option -> apply(operator, x, option));
        }
        Sym split = y instanceof Num num ? split(num, false) : null;
        if (split != null && !(split instanceof Num)) {
          yield apply(operator, x, split);
        }
        if (operator == Builtin.TIMES) {
          yield of(terms.multiply(term(x), term(y)));
        }
        if (operator == Builtin.DIVIDE) {
          a.path.fail(terms.equal(term(y), zero));
          yield of(terms.divide(term(x), term(y)));
        }
        a.path.require(terms.less(zero, term(y)));
        yield of(terms.modulo(term(x), term(y)));
      }
    };
  }

  private Sym onAlternatives(Builtin operator, Choice xs, Choice ys) {
    Options results = new Options(a);
    for (int i = 0; i < xs.size(); i++) {
      for (int j = 0; j < ys.size(); j++) {
        int guard = a.circuit.and(xs.guards[i], ys.guards[j]);
        Const result =
            guard == FALSE ? null : a.constants.apply(operator, xs.options[i], ys.options[j]);
        if (result == null) {
          a.path.fail(guard);
        } else {
          results.add(guard, result);
        }
      }
    }
    return limited(results.toChoice());
  }

  private Sym limited(Sym value) {
    return value instanceof Choice choice && choice.size() > a.representation.integers()
        ? of(term(choice))
        : value;
  }

  private Sym power(Sym base, Sym exponent) {
    Sym few = concrete(exponent, "the exponent");
    if (few instanceof Choice choice) {
      return a.merger.distribute(choice, option -> power(base, option));
    }
    BigInteger times = ((Const) few).integer();
    if (times.signum() < 0) {
      return a.path.undefined();
    }
    Sym split = base instanceof Num num ? split(num, false) : base;
    if (split != null || times.bitLength() > 4) {
      return a.expansion.lift(Builtin.POWER, split == null ? base : split, few);
    }
    int term = a.arithmetic.integer(1);
    if (times.signum() == 0 && a.constants.apply(Builtin.POWER, few, few) == null) {
      a.path.fail(a.arithmetic.equal(term(base), a.arithmetic.integer(0)));
    }
    for (int i = 0; i < times.intValue(); i++) {
      term = a.arithmetic.multiply(term, term(base));
    }
    return of(term);
  }

  public int less(Sym x, Sym y) {
    return not(lessEq(y, x));
  }

  public int lessEq(Sym left, Sym right) {
    if (left instanceof Const x
        && right instanceof Const y
        && x.isSmallInteger()
        && y.isSmallInteger()) {
      return Circuit.of(x.rank <= y.rank);
    }
    Sym x = require(left);
    Sym y = require(right);
    Choice xs = alternatives(x);
    Choice ys = alternatives(y);
    if (xs == null || ys == null || !isSmall(xs) || !isSmall(ys)) {
      return a.arithmetic.lessEq(term(x), term(y));
    }
    Ints ways = new Ints();
    if (xs.size() <= ys.size()) {
      for (int i = 0; i < xs.size(); i++) {
        ways.add(a.circuit.and(xs.guards[i], atLeast(ys, Ranks.of(xs.options[i]))));
      }
    } else {
      for (int i = 0; i < ys.size(); i++) {
        ways.add(a.circuit.and(ys.guards[i], not(atLeast(xs, Ranks.of(ys.options[i]) + 1))));
      }
    }
    return x.equals(y) ? TRUE : a.circuit.or(ways);
  }

  private static boolean isSmall(Choice choice) {
    return choice.size() == 0 || ((Const) choice.options[choice.size() - 1]).isSmallInteger();
  }

  private int atLeast(Choice choice, long bound) {
    int from = Ranks.firstAtLeast(choice.options, choice.size(), bound);
    if (from == 0 || from == choice.size()) {
      return Circuit.of(from == 0);
    }
    if (choice.atLeast == null) {
      choice.atLeast = new int[choice.size()];
    }
    if (choice.atLeast[from] == 0) {
      choice.atLeast[from] = a.circuit.any(Arrays.copyOfRange(choice.guards, from, choice.size()));
    }
    return choice.atLeast[from];
  }

  /** The number of true literals. */
  Sym count(int[] literals) {
    Ints open = new Ints();
    int certain = 0;
    for (int literal : literals) {
      if (literal == TRUE) {
        certain++;
      } else if (literal != FALSE) {
        open.add(literal);
      }
    }
    if (open.size() <= MOST_COUNTED_IN_UNARY) {
      return unary(certain, a.circuit.moreThan(open.toArray(), open.size()));
    }
    Arithmetic terms = a.arithmetic;
    int sum = terms.integer(certain);
    for (int literal : open.toArray()) {
      sum = terms.add(sum, terms.ite(literal, terms.integer(1), terms.integer(0)));
    }
    return of(sum);
  }

  /** The base plus the number of true literals, where each literal implies the one before. */
  Sym unary(int base, int[] more) {
    Options options = new Options(a);
    Ints atLeast = new Ints();
    for (int i = 0; i <= more.length; i++) {
      int reached = i == 0 ? TRUE : more[i - 1];
      int exactly = a.circuit.and(reached, i == more.length ? TRUE : not(more[i]));
      if (exactly != FALSE) {
        options.add(exactly, a.constants.integer(base + i));
        atLeast.add(reached);
      }
    }
    Sym value = options.toChoice();
    if (value instanceof Choice choice) {
      choice.atLeast = atLeast.toArray();
    }
    return limited(value);
  }

  /** An integer as concrete alternatives; refuses when the current path allows it too many. */
  Sym concrete(Sym integer, String role) {
    Sym value =
        integer instanceof Choice choice && !choice.isConcrete() ? of(term(choice)) : integer;
    Sym split = value instanceof Num num ? split(num, true) : value;
    if (split == null) {
      throw new UnsupportedException(
          null, role + " has more than " + MOST_SPLIT + " possible values");
    }
    return split;
  }

  /** Null when there are too many alternatives, by its interval or else by the solver. */
  @Nullable Sym split(Num num, boolean askSolver) {
    Options options = new Options(a);
    Interval range = a.arithmetic.interval(num.term());
    BigInteger low = range.low();
    BigInteger high = range.high();
    if (low != null
        && high != null
        && high.subtract(low).compareTo(BigInteger.valueOf(MOST_SPLIT)) < 0) {
      for (BigInteger n = low; n.compareTo(high) <= 0; n = n.add(BigInteger.ONE)) {
        options.add(
            a.arithmetic.equal(num.term(), a.arithmetic.integer(n)), a.constants.integer(n));
      }
      return options.toChoice();
    }
    if (!askSolver) {
      return null;
    }
    while (a.path.feasible(not(options.any()))) {
      if (options.size() == MOST_SPLIT) {
        return null;
      }
      BigInteger n = a.path.solver().assignment().integer(num.term());
      options.add(a.arithmetic.equal(num.term(), a.arithmetic.integer(n)), a.constants.integer(n));
    }
    return options.toChoice();
  }
}
