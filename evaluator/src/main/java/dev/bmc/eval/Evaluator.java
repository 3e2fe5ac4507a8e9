package dev.bmc.eval;

import dev.bmc.eval.trace.State;
import dev.bmc.eval.trace.Violation;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Operators;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.eval.value.Words;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The concrete meaning of one model: what all its threads share. Safe to share between them. */
public final class Evaluator {
  private final Model model;
  private final Words words;
  private final Operators operators;
  private final ValuePool pool = new ValuePool();
  private @Nullable List<ActionInstance> actions;

  final Dependencies dependencies = new Dependencies();
  final Weights weights = new Weights();
  final Map<Definition, OperatorOverride> overrides;
  final Consumer<String> printer;

  /** The plain values of constant definitions, so that only one machine has to compute each. */
  final Map<Definition, Value> constants = new ConcurrentHashMap<>();

  /** Of {@code TLCGet} and {@code TLCSet}. */
  final Map<Value, Value> registers = new ConcurrentHashMap<>();

  public Evaluator(Model model) {
    this(model, List.of());
  }

  /** {@code Print} writes to the standard error stream. */
  public Evaluator(Model model, List<OperatorOverride> overrides) {
    this(model, overrides, new StandardError());
  }

  /** The printer gets each line of {@code Print}, from any thread. */
  public Evaluator(Model model, List<OperatorOverride> overrides, Consumer<String> printer) {
    this.model = model;
    this.words = new Words(model.spec().words());
    this.operators = new Operators(words);
    this.overrides = Overrides.match(model.spec(), overrides);
    this.printer = printer;
  }

  private static final class StandardError implements Consumer<String> {
    @Override
    public void accept(String line) {
      System.err.println(line);
    }
  }

  /** The same meaning, with an empty pool: for a run that would otherwise grow without end. */
  public Evaluator renewed() {
    Evaluator fresh =
        new Evaluator(model, List.copyOf(new LinkedHashSet<>(overrides.values())), printer);
    fresh.registers.putAll(registers);
    return fresh;
  }

  public Model model() {
    return model;
  }

  public Words words() {
    return words;
  }

  public Operators operators() {
    return operators;
  }

  public ValuePool pool() {
    return pool;
  }

  public Dependencies dependencies() {
    return dependencies;
  }

  public int[] encode(State state) {
    int[] ids = new int[state.values().size()];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = pool.id(state.values().get(i));
    }
    return ids;
  }

  public State decode(int[] ids) {
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < model.variables().size(); i++) {
      values.add(pool.value(ids[i]));
    }
    return new State(values);
  }

  /** The state as a trace invariant sees it: a record of the variables. */
  public FunctionValue record(State state) {
    Map<String, Value> fields = new HashMap<>();
    for (Variable variable : model.variables()) {
      if (!variable.rigid()) {
        fields.put(variable.name(), state.get(variable));
      }
    }
    return words.record(fields);
  }

  public Machine newMachine() {
    return newMachine(null);
  }

  public Machine newMachine(@Nullable Profile profile) {
    return new Machine(new Frame(this, false, profile));
  }

  /** The next-state action, split; empty if the model has no behavior. */
  public synchronized List<ActionInstance> actions() {
    if (actions == null) {
      Model.Behavior behavior = model.behavior();
      actions =
          behavior == null ? List.of() : split(behavior.next().expr(), behavior.next().name());
    }
    return actions;
  }

  /** Splits through definitions, disjunctions, and {@code \E} over constant finite sets. */
  public List<ActionInstance> split(Expr action, String name) {
    ActionInstance whole = new ActionInstance(name, List.of(), Map.of(), action, action.span());
    return new Splitter(newMachine(), null).split(whole);
  }

  /** The value of a constant expression. An error has its chain of calls. */
  public Value evaluate(Expr constant) {
    return new Machine(new Frame(this, true, null)).evaluate(constant, Map.of());
  }

  /** The first false assumption. One about a constant that is left open is not checked here. */
  public @Nullable Violation checkAssumptions() {
    return firstFalse(model.spec().assumptions(), Map.of());
  }

  /** {@code TLCGet} answers from the statistics: {@code distinct}, {@code generated} and so on. */
  public @Nullable Violation checkPostconditions(Map<String, Long> statistics) {
    return firstFalse(model.properties().postconditions(), statistics);
  }

  private @Nullable Violation firstFalse(List<Formula> formulas, Map<String, Long> statistics) {
    Frame frame = new Frame(this, true, null);
    frame.statistics = statistics;
    Machine machine = new Machine(frame);
    for (Formula formula : formulas) {
      if (!readsRigidVariable(formula) && !machine.compile(formula.expr()).holds(frame.nothing)) {
        return Violation.of(Violation.Kind.ASSUMPTION, formula);
      }
    }
    return null;
  }

  private boolean readsRigidVariable(Formula formula) {
    int first = dependencies.of(formula.expr()).variables().nextSetBit(0);
    return first >= 0 && model.variables().get(first).rigid();
  }
}
