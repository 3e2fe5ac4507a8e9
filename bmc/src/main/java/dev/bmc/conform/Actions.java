package dev.bmc.conform;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.Compiled;
import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.Words;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.Spelling;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A spec's actions by name, and the steps that fit an event. For one thread. */
public final class Actions {
  /** The most states that a search on top of this may hold. */
  public static final int MOST_STATES = 1_000_000;

  /** An evaluator remembers every value that it has met, so at this many it is replaced. */
  private static final int MOST_VALUES = 1 << 17;

  /** A step, with all its arguments. */
  public record Step(String action, List<Value> arguments, Span span, State state) {}

  private final Model model;
  private final List<Site> sites;
  private final Map<String, List<Integer>> byName = new LinkedHashMap<>();

  private final Consumer<String> printer;
  private final int width;
  private final int[] input;
  private final Value unknown;
  private final List<Compiled> invariants = new ArrayList<>();
  private Evaluator evaluator;
  private Machine machine;
  private int renewAt = MOST_VALUES;
  private int level = 1;

  /** The printer gets what the spec prints. */
  public Actions(Model model, Consumer<String> printer) {
    this(model, new Steering.Observer() {}, printer);
  }

  Actions(Model model, Steering.Observer observer, Consumer<String> printer) {
    Model.Behavior behavior = model.behavior();
    if (behavior == null) {
      throw new InputException(
          InputException.Kind.CONFIG,
          null,
          "the model has no initial predicate and next-state action");
    }
    this.model = model;
    this.printer = printer;
    sites = Site.all(behavior.next(), new Dependencies());
    for (int i = 0; i < sites.size(); i++) {
      byName.computeIfAbsent(sites.get(i).name(), name -> new ArrayList<>()).add(i);
    }
    Model steered = Steering.of(model, sites, observer);
    width = model.variables().size();
    input = new int[steered.variables().size()];
    evaluator = new Evaluator(steered, List.of(), printer);
    machine = evaluator.newMachine();
    unknown = evaluator.words().modelValue(Steering.UNKNOWN);
  }

  public Model model() {
    return model;
  }

  public Words words() {
    return evaluator.words();
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  /** The actions that the next-state action names itself; that action, if there is none. */
  public List<String> outermost() {
    List<String> names =
        sites.stream().filter(site -> site.depth() == 1).map(Site::name).distinct().toList();
    return names.isEmpty() ? List.of(sites.get(0).name()) : names;
  }

  /** Why an event cannot be a use of an action; null if it can. */
  public @Nullable String misuse(String action, int arguments) {
    List<Integer> places = byName.get(action);
    if (places == null) {
      return "the spec has no action " + action + Spelling.hint(action, names());
    }
    int most = 0;
    for (int place : places) {
      most = Math.max(most, sites.get(place).parameters().size());
    }
    return arguments <= most ? null : action + " takes " + most + " argument(s), not " + arguments;
  }

  /** Refuses names that the user gave for actions, if they are none. */
  public void require(Collection<String> actions) {
    for (String action : actions) {
      String misuse = misuse(action, 0);
      if (misuse != null) {
        throw new InputException(InputException.Kind.CONFIG, null, misuse);
      }
    }
  }

  /** Sets what {@code TLCGet("level")} returns. */
  void setLevel(long steps) {
    level = (int) Math.min(Integer.MAX_VALUE, steps);
  }

  /** The initial states that have the event's values. */
  public Set<State> initialStates(Event event) {
    Evaluator plain = new Evaluator(model, List.of(), printer);
    Set<State> states = new LinkedHashSet<>();
    if (event.values().size() == width) {
      State state = new State(List.copyOf(new TreeMap<>(event.values()).values()));
      Machine tester = plain.newMachine();
      tester.setLevel(0);
      if (tester
          .compile(requireNonNull(model.behavior()).init().expr())
          .holds(plain.encode(state))) {
        states.add(state);
      }
      return states;
    }
    plain
        .newMachine()
        .initialStates(
            ids -> {
              State state = plain.decode(ids);
              if (event.agreesWith(state)) {
                states.add(state);
                checkSize(states.size());
              }
              return true;
            });
    return states;
  }

  /** The steps from a state that fit the event; one may come more than once. */
  public List<Step> steps(State from, Event event) {
    List<Step> steps = new ArrayList<>();
    load(from, event);
    if (event.action() == null) {
      run(sites.size() - 1, steps);
    } else {
      for (int site : byName.getOrDefault(event.action(), List.of())) {
        if (sites.get(site).parameters().size() >= event.arguments().size()) {
          run(site, steps);
        }
      }
    }
    return steps;
  }

  /** The step between two states, named after the innermost action that takes it. */
  public Step between(State from, State to, int fromLevel) {
    setLevel(fromLevel);
    Map<Integer, Value> values = new HashMap<>();
    for (int i = 0; i < width; i++) {
      values.put(i, to.values().get(i));
    }
    load(from, new Event(0, null, List.of(), values));
    List<Step> steps = new ArrayList<>();
    for (int site = 0; steps.isEmpty() && site < sites.size(); site++) {
      try {
        run(site, steps);
      } catch (EvaluationException e) {
        // An action that did not take the step may be undefined here.
        steps.clear();
      }
    }
    Site whole = sites.get(sites.size() - 1);
    return steps.isEmpty() ? new Step(whole.name(), List.of(), whole.span(), to) : steps.get(0);
  }

  @Nullable Formula falseInvariant(State state) {
    List<Formula> formulas = model.properties().invariants();
    for (int i = 0; i < formulas.size(); i++) {
      if (i == 0) {
        load(state, Event.of(""));
      }
      if (i == invariants.size()) {
        invariants.add(machine.compile(formulas.get(i).expr()));
      }
      if (!invariants.get(i).holds(input)) {
        return formulas.get(i);
      }
    }
    return null;
  }

  static void checkSize(int states) {
    if (states > MOST_STATES) {
      throw new UnsupportedException(
          null,
          "over "
              + MOST_STATES
              + " states fit what is known so far; record more variables or arguments, or bound the internal steps");
    }
  }

  private void load(State state, Event event) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    boolean renew = evaluator.pool().size() > renewAt;
    if (renew) {
      evaluator = evaluator.renewed();
      machine = evaluator.newMachine();
      invariants.clear();
    }
    machine.setLevel(level);
    Arrays.fill(input, evaluator.pool().id(unknown));
    for (int i = 0; i < width; i++) {
      input[i] = evaluator.pool().id(state.values().get(i));
    }
    for (Map.Entry<Integer, Value> value : event.values().entrySet()) {
      input[width + value.getKey()] = evaluator.pool().id(value.getValue());
    }
    for (int i = 0; i < event.arguments().size(); i++) {
      Value argument = event.arguments().get(i);
      input[2 * width + i] = evaluator.pool().id(argument == null ? unknown : argument);
    }
    if (renew) {
      renewAt = MOST_VALUES + 4 * evaluator.pool().size();
    }
  }

  private void run(int index, List<Step> steps) {
    Site site = sites.get(index);
    machine.successors(
        index,
        input,
        next -> {
          State state = new State(values(next, 0, width));
          steps.add(
              new Step(
                  site.name(),
                  values(next, 2 * width, site.parameters().size()),
                  site.span(),
                  state));
          checkSize(steps.size());
          return true;
        });
  }

  private List<Value> values(int[] ids, int from, int count) {
    Value[] values = new Value[count];
    for (int i = 0; i < count; i++) {
      values[i] = evaluator.pool().value(ids[from + i]);
    }
    return List.of(values);
  }
}
