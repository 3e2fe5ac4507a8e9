package dev.bmc.smt.z3;

import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.circuit.Nodes;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/**
 * An incremental Z3 solver over one circuit, in a context of its own. It is Z3's finite-domain
 * solver until a term needs more. Only {@link #interrupt} may be called from another thread.
 */
public final class Solver implements AutoCloseable {
  public enum Answer {
    SATISFIABLE,
    UNSATISFIABLE,
    UNDECIDED
  }

  private final Arithmetic arithmetic;
  private final long context;
  private final Terms terms;
  private long solver;
  private long model;
  private Terms.Logic logic = Terms.Logic.PROPOSITIONAL;
  private int clausesSent;
  private int axiomsSent;
  private int conflictLimit;
  private long nanos;
  private boolean closed;

  public Solver(Arithmetic arithmetic) {
    this.arithmetic = arithmetic;
    long config = Native.mkConfig();
    // Without reference counts, terms live as long as the context and need no Java objects.
    context = Native.mkContext(config);
    Native.delConfig(config);
    Native.setInternalErrorHandler(context);
    terms = new Terms(context, arithmetic);
  }

  /** Asserts that one of the literals is true. */
  public void add(int... clause) {
    terms.addClause(clause);
  }

  /** Asserts that a conjunction is false as one clause over its parts, which then need no names. */
  public void addNot(int conjunction) {
    Nodes nodes = arithmetic.circuit().nodes();
    Ints clause = new Ints();
    Ints pending = new Ints();
    BitSet seen = new BitSet();
    pending.add(conjunction);
    while (!pending.isEmpty()) {
      int literal = pending.pop();
      if (seen.get(literal)) {
        continue;
      }
      seen.set(literal);
      if ((literal & 1) == 0 && nodes.gate(literal) == Gate.AND && terms.existing(literal) == 0) {
        pending.addAll(nodes.operands(literal));
      } else {
        clause.add(Circuit.not(literal));
      }
    }
    add(clause.toArray());
  }

  /** Whether the assertions and these literals can all be true; refuses when Z3 cannot tell. */
  public boolean satisfiable(int... assumptions) {
    Answer answer = checkWithin(Integer.MAX_VALUE, assumptions);
    if (answer == Answer.UNDECIDED) {
      throw new UnsupportedException(
          null,
          "Z3 could not decide the formula: " + Native.solverGetReasonUnknown(context, solver));
    }
    return answer == Answer.SATISFIABLE;
  }

  /** Gives up after this many conflicts, which unlike a time limit is the same on every machine. */
  public Answer checkWithin(int conflicts, int... assumptions) {
    for (int assumption : assumptions) {
      if (assumption == Circuit.FALSE) {
        return Answer.UNSATISFIABLE;
      }
    }
    long started = System.nanoTime();
    try {
      long[] assumed = send(assumptions);
      if (conflicts != conflictLimit) {
        set("max_conflicts", conflicts);
        conflictLimit = conflicts;
      }
      Nodes.pollCancellation();
      int status = Native.solverCheckAssumptions(context, solver, assumed.length, assumed);
      Nodes.pollCancellation();
      return status > 0 ? Answer.SATISFIABLE : status < 0 ? Answer.UNSATISFIABLE : Answer.UNDECIDED;
    } catch (Z3Exception e) {
      Nodes.pollCancellation();
      throw new UnsupportedException(null, "Z3 stopped: " + e.getMessage());
    } finally {
      nanos += System.nanoTime() - started;
    }
  }

  private long[] send(int[] assumptions) {
    Ints axioms = arithmetic.circuit().axioms();
    while (axiomsSent < axioms.size()) {
      add(axioms.get(axiomsSent++));
    }
    long[] assumed = new long[assumptions.length];
    int count = 0;
    for (int assumption : assumptions) {
      if (assumption != Circuit.TRUE) {
        assumed[count++] = terms.use(assumption);
      }
    }
    terms.flush();
    if (solver == 0 || logic != terms.logic()) {
      restart();
    }
    List<Long> clauses = terms.clauses();
    while (clausesSent < clauses.size()) {
      Native.solverAssert(context, solver, clauses.get(clausesSent++));
    }
    return Arrays.copyOf(assumed, count);
  }

  private void restart() {
    if (solver != 0) {
      Native.solverDecRef(context, solver);
    }
    logic = terms.logic();
    boolean finiteDomain = logic == Terms.Logic.PROPOSITIONAL;

    solver =
        finiteDomain
            ? Native.mkSolverForLogic(context, symbol("QF_FD"))
            : Native.mkSimpleSolver(context);
    Native.solverIncRef(context, solver);

    clausesSent = 0;
    conflictLimit = 0;
    if (finiteDomain) {
      // On these many small queries, the two simplifications cost more than they save.
      set(
          params -> {
            Native.paramsSetBool(context, params, symbol("subsumption"), false);
            Native.paramsSetBool(context, params, symbol("probing"), false);
          });
    } else if (logic == Terms.Logic.LINEAR) {
      // The clauses are all relevant by construction, and the older simplex is the faster one here.
      set("relevancy", 0);
      set("arith.solver", 2);
    }
  }

  private void set(String parameter, int value) {
    set(params -> Native.paramsSetUint(context, params, symbol(parameter), value));
  }

  private void set(LongConsumer filling) {
    long params = Native.mkParams(context);
    Native.paramsIncRef(context, params);
    filling.accept(params);
    // Z3 would otherwise take over SIGINT during a check, and the JVM would never see Ctrl-C.
    Native.paramsSetBool(context, params, symbol("ctrl_c"), false);
    Native.solverSetParams(context, solver, params);
    Native.paramsDecRef(context, params);
  }

  private long symbol(String name) {
    return Native.mkStringSymbol(context, name);
  }

  /** After a satisfiable check: what satisfies it. Valid until the next call of this method. */
  public Assignment assignment() {
    releaseModel();
    model = Native.solverGetModel(context, solver);
    Native.modelIncRef(context, model);
    return new Assignment(context, model, terms, arithmetic);
  }

  /** After an unsatisfiable check of these assumptions: some that are unsatisfiable already. */
  public int[] core(int... assumptions) {
    for (int assumption : assumptions) {
      if (assumption == Circuit.FALSE) {
        return new int[] {assumption};
      }
    }
    long vector = Native.solverGetUnsatCore(context, solver);
    Native.astVectorIncRef(context, vector);
    Set<Long> needed = new HashSet<>();
    for (int i = Native.astVectorSize(context, vector) - 1; i >= 0; i--) {
      needed.add(Native.astVectorGet(context, vector, i));
    }
    Native.astVectorDecRef(context, vector);
    Ints core = new Ints();
    for (int assumption : assumptions) {
      if (needed.contains(terms.existing(assumption))) {
        core.add(assumption);
      }
    }
    return core.toArray();
  }

  /** The assertions and the assumptions as an SMT-LIB script. */
  public String script(int... assumptions) {
    long[] assumed = send(assumptions);
    long[] clauses = terms.clauses().stream().mapToLong(Long::longValue).toArray();
    long goal =
        assumed.length == 0
            ? Native.mkTrue(context)
            : Native.mkAnd(context, assumed.length, assumed);
    return Native.benchmarkToSmtlibString(
        context, "bmc", "ALL", "unknown", "", clauses.length, clauses, goal);
  }

  /** The time spent sending terms and solving. */
  public Duration time() {
    return Duration.ofNanos(nanos);
  }

  /** Ends a running check. One that starts a moment later is not ended, so callers repeat this. */
  public synchronized void interrupt() {
    if (!closed) {
      try {
        Native.interrupt(context);
      } catch (Z3Exception alreadyStopping) {
        // The binding reports the context's last error, which is the solving thread's to handle.
      }
    }
  }

  private void releaseModel() {
    if (model != 0) {
      Native.modelDecRef(context, model);
      model = 0;
    }
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      // The context frees its solvers and models with itself.
      Native.delContext(context);
    }
  }
}
