package dev.bmc.smt;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static java.util.Objects.requireNonNull;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.interpret.Branch;
import dev.bmc.smt.interpret.Branches;
import dev.bmc.smt.interpret.Frame;
import dev.bmc.smt.interpret.Interpreter;
import dev.bmc.smt.interpret.Interpreter.Witness;
import dev.bmc.smt.interpret.Route;
import dev.bmc.smt.interpret.Wanted;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.Choice;
import dev.bmc.smt.value.Constants;
import dev.bmc.smt.value.Decoder;
import dev.bmc.smt.value.Footprint;
import dev.bmc.smt.value.Path;
import dev.bmc.smt.value.Sym;
import dev.bmc.smt.z3.Assignment;
import dev.bmc.smt.z3.Solver;
import dev.bmc.types.Typing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntSupplier;

/** The formulas of one spec as literals of one circuit, with a solver for them. For one thread. */
public final class Encoder implements AutoCloseable {
  /**
   * A formula's literal, and when evaluating it fails. Both hold only where its state is reached.
   */
  public record Truth(int holds, int failure) {}

  /**
   * All ways of leaving a state.
   *
   * @param failure when some way evaluates something undefined or a false assertion
   * @param choices the inputs on which the guards of the branches depend
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Exits(SymbolicState from, List<Branch> branches, int failure, int[] choices) {}

  private final Spec spec;
  private final Algebra a;
  private final Solver solver;
  private final List<Solver> solvers = new CopyOnWriteArrayList<>();
  private Duration releasedTime = Duration.ZERO;
  private final Interpreter interpreter;
  private final Branches merging;

  public Encoder(Spec spec, Typing typing, Evaluator evaluator, Representation representation) {
    this.spec = spec;
    Arithmetic arithmetic = new Arithmetic(new Circuit());
    solver = new Solver(arithmetic);
    solvers.add(solver);
    a = new Algebra(representation, arithmetic, solver, new Constants(evaluator));
    interpreter = new Interpreter(a, typing, spec.words());
    merging = new Branches(a);
  }

  public Circuit circuit() {
    return a.circuit;
  }

  Arithmetic arithmetic() {
    return a.arithmetic;
  }

  public Solver solver() {
    return solver;
  }

  /** Another solver over the same circuit; it lives until it is released or the encoder closed. */
  public Solver newSolver() {
    Solver fresh = new Solver(a.arithmetic);
    solvers.add(fresh);
    return fresh;
  }

  public void release(Solver finished) {
    solvers.remove(finished);
    releasedTime = releasedTime.plus(finished.time());
    finished.close();
  }

  /** Whether the literal can be true, asked of a solver that holds nothing else. */
  public boolean possible(int literal) {
    if (literal == FALSE) {
      return false;
    }
    Solver fresh = newSolver();
    try {
      fresh.add(literal);
      return fresh.satisfiable();
    } finally {
      release(fresh);
    }
  }

  public Duration solvingTime() {
    Duration total = releasedTime;
    for (Solver each : solvers) {
      total = total.plus(each.time());
    }
    return total;
  }

  /** May be called from any thread. */
  public void interrupt() {
    solvers.forEach(Solver::interrupt);
  }

  public StateShape newShape(boolean withLevel) {
    return new StateShape(a, spec.variables(), withLevel);
  }

  /** The inputs of all choices so far, oldest first. */
  public Ints choices() {
    return a.path.choices();
  }

  private Sym[] unassigned() {
    return new Sym[spec.variables().size()];
  }

  /** The ways to satisfy an initial predicate, as exits from a state before the first. */
  public Exits starts(Expr init) {
    SymbolicState nowhere =
        new SymbolicState(
            Collections.nCopies(spec.variables().size(), Choice.UNDEFINED),
            a.constants.integer(0),
            TRUE);
    return exits(
        init, nowhere, new Frame(unassigned(), unassigned(), nowhere.level(), true), Route.ANY);
  }

  public Exits exits(Expr next, SymbolicState from, Route route) {
    return exits(next, from, new Frame(from.array(), unassigned(), from.level(), false), route);
  }

  /** Definitions that plainly allow no step from any state encoded so far. There may be others. */
  public List<String> idleActions() {
    return interpreter.idleActions();
  }

  private Exits exits(Expr formula, SymbolicState from, Frame frame, Route route) {
    int firstChoice = a.path.choices().size();
    Path.Attempt<List<Branch>> attempt =
        a.path.attempt(
            from.reached(),
            List.of(),
            () -> merging.narrowed(complete(interpreter.solve(formula, frame, route))));
    return new Exits(from, attempt.result(), attempt.failure(), a.path.choices().from(firstChoice));
  }

  /** A branch that leaves a variable open is an error. */
  private List<Branch> complete(List<Branch> branches) {
    List<Branch> complete = new ArrayList<>();
    for (Branch branch : branches) {
      if (!branch.frame().isComplete()) {
        a.path.fail(branch.guard());
      } else {
        complete.add(branch);
      }
    }
    return complete;
  }

  /** Whether some choice gives a successor, or fails. */
  public int enabledOrFailing(Exits exits) {
    Ints ways = new Ints();
    ways.add(a.quantifiers.exists(exits.choices, exits.failure));
    for (Branch branch : exits.branches) {
      ways.add(a.quantifiers.exists(exits.choices, branch.guard()));
    }
    return a.circuit.or(ways);
  }

  /** The places that a branch can change. */
  public Set<List<Object>> places(SymbolicState from, Branch branch) {
    Footprint footprint = newFootprint();
    addTo(footprint, from, branch);
    return footprint.places();
  }

  Footprint newFootprint() {
    return new Footprint(a);
  }

  void addTo(Footprint footprint, SymbolicState from, Branch branch) {
    footprint.read(branch.guard());
    for (int i = 0; i < from.values().size(); i++) {
      footprint.add(List.of(i), from.values().get(i), requireNonNull(branch.frame().target()[i]));
    }
  }

  /** The state after one of the exits. */
  public SymbolicState take(Exits exits) {
    SymbolicState from = exits.from;
    if (exits.branches.isEmpty()) {
      return from.where(FALSE);
    }
    Branch taken = merging.oneOf(exits.branches);
    return new SymbolicState(
        Arrays.asList(taken.frame().target()),
        a.integers.apply(Builtin.PLUS, from.level(), a.constants.integer(1)),
        a.circuit.and(from.reached(), taken.guard()));
  }

  /** {@code moved} where the literal is true, and else {@code stayed}, with the reach of that. */
  public SymbolicState either(
      int moves, SymbolicState moved, SymbolicState stayed, boolean countsLevels) {
    List<Sym> values = new ArrayList<>();
    for (int i = 0; i < stayed.values().size(); i++) {
      values.add(a.merger.ite(moves, moved.values().get(i), stayed.values().get(i)));
    }
    Sym level = countsLevels ? a.merger.ite(moves, moved.level(), stayed.level()) : stayed.level();
    return new SymbolicState(values, level, stayed.reached());
  }

  public Truth holds(Expr formula, SymbolicState state, Wanted wanted) {
    Frame frame = new Frame(state.array(), unassigned(), state.level(), false);
    return truth(state.reached(), () -> interpreter.holds(formula, frame, wanted));
  }

  /** An action formula, on a step that is taken where {@code to} is reached. */
  public Truth holds(Expr formula, SymbolicState from, SymbolicState to, Wanted wanted) {
    Frame frame = new Frame(from.array(), to.array(), from.level(), false);
    return truth(to.reached(), () -> interpreter.holds(formula, frame, wanted));
  }

  /** A trace invariant, where a violation is wanted. */
  public Truth holds(Definition invariant, List<SymbolicState> trace) {
    Sym[] names = new Sym[spec.variables().size()];
    for (Variable variable : spec.variables()) {
      names[variable.index()] = a.constants.string(variable.name());
    }
    Sym[] records = new Sym[trace.size()];
    for (int i = 0; i < records.length; i++) {
      records[i] = a.functions.of(names, trace.get(i).array());
    }
    SymbolicState last = trace.get(trace.size() - 1);
    Frame frame = new Frame(last.array(), unassigned(), last.level(), false);
    return truth(
        last.reached(),
        () ->
            interpreter.holds(
                invariant.body(),
                invariant.parameters().get(0),
                a.sequences.of(records),
                frame,
                Wanted.FALSE));
  }

  private Truth truth(int reached, IntSupplier formula) {
    Path.Attempt<Integer> attempt = a.path.attempt(reached, TRUE, formula::getAsInt);
    return new Truth(attempt.result(), attempt.failure());
  }

  public int equal(SymbolicState x, SymbolicState y) {
    return truth(
            a.circuit.and(x.reached(), y.reached()),
            () -> {
              Ints same = new Ints();
              for (int i = 0; i < x.values().size(); i++) {
                same.add(a.equality.equal(x.values().get(i), y.values().get(i)));
              }
              return a.circuit.and(same);
            })
        .holds;
  }

  /** A free choice among concrete states. */
  public SymbolicState anyOf(List<State> states, int level) {
    int[] chosen = a.circuit.oneOf(states.size(), new Ints());
    List<Sym> values = new ArrayList<>();
    for (Variable variable : spec.variables()) {
      Sym[] options = new Sym[chosen.length];
      for (int i = 0; i < options.length; i++) {
        options[i] = a.constants.of(states.get(i).get(variable));
      }
      values.add(a.merger.select(chosen, options));
    }
    return new SymbolicState(values, a.constants.integer(level), TRUE);
  }

  public State decode(SymbolicState state, Assignment assignment) {
    Decoder decoder = new Decoder(a, assignment);
    List<Value> values = new ArrayList<>();
    for (Sym value : state.values()) {
      values.add(decoder.decode(value));
    }
    return new State(values);
  }

  /** The choices made since the last call that replay has to be told about. */
  public List<Witness> takeWitnesses() {
    List<Witness> taken = new ArrayList<>(pendingWitnesses());
    pendingWitnesses().clear();
    return taken;
  }

  public List<Witness> pendingWitnesses() {
    return interpreter.witnesses();
  }

  public Map<Expr, List<Value>> decode(List<Witness> witnesses, Assignment assignment) {
    Decoder decoder = new Decoder(a, assignment);
    IdentityHashMap<Expr, List<Value>> values = new IdentityHashMap<>();
    for (Witness witness : witnesses) {
      if (assignment.holds(witness.when())) {
        values
            .computeIfAbsent(witness.site(), site -> new ArrayList<>())
            .add(decoder.decode(witness.value()));
      }
    }
    return values;
  }

  @Override
  public void close() {
    solvers.forEach(Solver::close);
  }
}
