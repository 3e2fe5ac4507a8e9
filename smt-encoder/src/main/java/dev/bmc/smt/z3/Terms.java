package dev.bmc.smt.z3;

import com.microsoft.z3.Native;
import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.circuit.Nodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Translates a circuit to Z3 clauses on demand. Each Boolean node gets a name, defined only in the
 * directions in which it is used (Plaisted and Greenbaum), so each query sends only what is new.
 */
final class Terms {
  /** What the clauses need of a solver, in rising order. */
  enum Logic {
    PROPOSITIONAL,
    LINEAR,
    GENERAL
  }

  private final long context;
  private final Arithmetic arithmetic;
  private final Nodes nodes;
  private final long boolSort;
  private final long intSort;
  private final List<Long> clauses = new ArrayList<>();
  private final BitSet defined = new BitSet();
  private final Ints undefined = new Ints();
  private long[] asts = new long[1024];
  private Logic logic = Logic.PROPOSITIONAL;

  Terms(long context, Arithmetic arithmetic) {
    this.context = context;
    this.arithmetic = arithmetic;
    this.nodes = arithmetic.circuit().nodes();
    this.boolSort = Native.mkBoolSort(context);
    this.intSort = Native.mkIntSort(context);
    asts[Circuit.FALSE] = Native.mkFalse(context);
    asts[Circuit.TRUE] = Native.mkTrue(context);
  }

  Logic logic() {
    return logic;
  }

  private void need(Logic needed) {
    logic = needed.compareTo(logic) > 0 ? needed : logic;
  }

  /** All clauses so far, oldest first. */
  List<Long> clauses() {
    return clauses;
  }

  /** Zero for a term that the solver has never seen. */
  long existing(int term) {
    return term < asts.length ? asts[term] : 0;
  }

  void addClause(int... literals) {
    long[] operands = new long[literals.length];
    for (int i = 0; i < literals.length; i++) {
      operands[i] = use(literals[i]);
    }
    emit(operands);
  }

  /** A Z3 literal that, once {@link #flush} has run, can be true only if this one is. */
  long use(int literal) {
    if (!defined.get(literal)) {
      defined.set(literal);
      undefined.add(literal);
    }
    return name(literal);
  }

  void flush() {
    while (!undefined.isEmpty()) {
      Nodes.pollCancellation();
      define(undefined.pop());
    }
  }

  private void define(int literal) {
    int[] x = nodes.operands(literal);
    int negate = literal & 1;
    Gate gate = nodes.gate(literal);
    if (x.length == 0) {
      return;
    }
    long unless = name(Circuit.not(literal));
    if (gate == Gate.AND && negate == 0) {
      for (int operand : x) {
        emit(unless, use(operand));
      }
    } else if (gate == Gate.AND) {
      long[] clause = new long[x.length + 1];
      clause[0] = unless;
      for (int i = 0; i < x.length; i++) {
        clause[i + 1] = use(Circuit.not(x[i]));
      }
      emit(clause);
    } else if (gate == Gate.ITE) {
      emit(unless, use(Circuit.not(x[0])), use(x[1] ^ negate));
      emit(unless, use(x[0]), use(x[2] ^ negate));
    } else {
      long atom = gate == Gate.EXISTS ? inlined(literal & ~1) : build(literal);
      emit(unless, negate == 0 ? atom : Native.mkNot(context, atom));
    }
  }

  private void emit(long... literals) {
    clauses.add(
        literals.length == 1 ? literals[0] : Native.mkOr(context, literals.length, literals));
  }

  private long name(int term) {
    if (term >= asts.length) {
      asts = Arrays.copyOf(asts, 4 * nodes.size());
    }
    if (asts[term] == 0) {
      Gate gate = nodes.gate(term);
      need(gate.isPropositional() ? Logic.PROPOSITIONAL : Logic.LINEAR);
      long ast;
      if ((term & 1) == 1) {
        ast = Native.mkNot(context, name(Circuit.not(term)));
      } else if (gate.isBoolean() || gate.isInput()) {
        ast = Native.mkConst(context, Native.mkIntSymbol(context, term >> 1), sort(gate));
      } else {
        ast = build(term);
      }
      asts[term] = ast;
    }
    return asts[term];
  }

  private long sort(Gate gate) {
    return switch (gate) {
      case INT_INPUT -> intSort;
      case BOOL_ARRAY_INPUT -> Native.mkArraySort(context, intSort, boolSort);
      case INT_ARRAY_INPUT -> Native.mkArraySort(context, intSort, intSort);
      default -> boolSort;
    };
  }

  private long build(int term) {
    int[] operands = nodes.operands(term);
    long[] x = new long[operands.length];
    for (int i = 0; i < x.length; i++) {
      if (nodes.gate(operands[i]).isBoolean()) {
        long unused = use(Circuit.not(operands[i]));
        x[i] = use(operands[i]);
      } else {
        x[i] = name(operands[i]);
      }
    }
    return apply(term, x);
  }

  /** Below a quantifier no node can have a name of its own. */
  long inlined(int term) {
    return inlined(term, new HashMap<>());
  }

  private long inlined(int term, Map<Integer, Long> done) {
    int[] operands = nodes.operands(term);
    if (operands.length == 0) {
      return name(term);
    }
    if ((term & 1) == 1) {
      return Native.mkNot(context, inlined(Circuit.not(term), done));
    }
    Long ast = done.get(term);
    if (ast == null) {
      long[] x = new long[operands.length];
      for (int i = 0; i < x.length; i++) {
        x[i] = inlined(operands[i], done);
      }
      ast = apply(term, x);
      done.put(term, ast);
    }
    return ast;
  }

  private boolean isLinear(int term) {
    return switch (nodes.gate(term)) {
      case MULTIPLY, DIVIDE, MODULO -> arithmetic.numeral(nodes.operands(term)[1]) != null;
      case EXISTS, MEMBER, SELECT -> false;
      default -> true;
    };
  }

  private long apply(int term, long[] x) {
    need(isLinear(term) ? Logic.LINEAR : Logic.GENERAL);
    return switch (nodes.gate(term)) {
      case AND -> Native.mkAnd(context, x.length, x);
      case ITE, INT_ITE -> Native.mkIte(context, x[0], x[1], x[2]);
      case LESS_EQ -> Native.mkLe(context, x[0], x[1]);
      case EQUAL -> Native.mkEq(context, x[0], x[1]);
      case MEMBER, SELECT -> Native.mkSelect(context, x[0], x[1]);
      case INTEGER -> Native.mkNumeral(context, String.valueOf(arithmetic.numeral(term)), intSort);
      case ADD -> Native.mkAdd(context, 2, x);
      case MULTIPLY -> Native.mkMul(context, 2, x);
      case DIVIDE -> Native.mkDiv(context, x[0], x[1]);
      case MODULO -> Native.mkMod(context, x[0], x[1]);
      case EXISTS -> {
        long[] bound = Arrays.copyOfRange(x, 1, x.length);
        yield Native.mkExistsConst(context, 0, bound.length, bound, 0, new long[0], x[0]);
      }
      default -> throw new IllegalArgumentException(nodes.gate(term) + " has no operands");
    };
  }
}
