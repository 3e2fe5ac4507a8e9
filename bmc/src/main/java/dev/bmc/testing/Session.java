package dev.bmc.testing;

import static java.util.Objects.requireNonNull;

import dev.bmc.conform.Actions;
import dev.bmc.conform.Event;
import dev.bmc.conform.Tracker;
import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Value;
import dev.bmc.explicit.simulate.Shrinker;
import dev.bmc.explicit.simulate.Simulation;
import dev.bmc.frontend.model.Model;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs of an implementation beside the spec. For one thread. */
final class Session {
  private record Failure(List<Operation> operations, String reason, @Nullable Throwable cause) {}

  /** Gives the next operation that the states allow; null ends the run. */
  private interface Script {
    @Nullable Operation next(Set<State> states);
  }

  private final Actions actions;
  private final Observations observations;
  private final Set<State> initial;
  private final List<String> internal;
  private final Supplier<? extends Implementation> factory;
  private final Map<String, Integer> weights = new LinkedHashMap<>();

  Session(
      Model model,
      Map<String, Integer> given,
      List<String> internal,
      Supplier<? extends Implementation> factory) {
    this.actions = new Actions(model, System.err::println);
    this.observations = new Observations(actions);
    this.initial = actions.initialStates(Event.of(""));
    this.internal = internal;
    this.factory = factory;
    actions.require(internal);
    actions.require(given.keySet());
    if (initial.isEmpty()) {
      throw new IllegalArgumentException("the spec has no initial state");
    }
    actions.outermost().forEach(name -> weights.put(name, 1));
    weights.putAll(given);
    weights.keySet().removeAll(internal);
  }

  /** Returns how often each action was performed. */
  Map<String, Long> check(long seed, int runs, int length) {
    Map<String, Long> performed = new LinkedHashMap<>();
    weights.keySet().forEach(name -> performed.put(name, 0L));
    for (int number = 0; number < runs; number++) {
      SplittableRandom random = Simulation.random(seed, number);
      Failure failure =
          run(
              length,
              states -> {
                Operation operation = pick(states, random);
                if (operation != null) {
                  performed.merge(operation.action(), 1L, Long::sum);
                }
                return operation;
              });
      if (failure != null) {
        Failure shrunk = shrink(failure);
        throw new Divergence(seed, shrunk.operations(), shrunk.reason(), shrunk.cause());
      }
    }
    if (performed.values().stream().allMatch(count -> count == 0)) {
      throw new IllegalArgumentException(
          "nothing was tested: no action is enabled in every initial state");
    }
    return performed;
  }

  private Failure shrink(Failure failure) {
    List<Failure> found = new ArrayList<>(List.of(failure));
    Shrinker.shrink(
        failure.operations(),
        candidate -> {
          Iterator<Operation> rest = candidate.iterator();
          Failure again = run(candidate.size(), states -> nextEnabled(rest, states));
          if (again == null) {
            return null;
          }
          found.set(0, again);
          return again.operations();
        });
    return found.get(0);
  }

  private @Nullable Operation nextEnabled(Iterator<Operation> operations, Set<State> states) {
    while (operations.hasNext()) {
      Operation operation = operations.next();
      if (isEnabled(operation, states)) {
        return operation;
      }
    }
    return null;
  }

  private @Nullable Failure run(int length, Script script) {
    Tracker tracker = new Tracker(actions, initial, internal, Integer.MAX_VALUE);
    List<Operation> done = new ArrayList<>();
    try (Implementation implementation = factory.get()) {
      while (done.size() < length) {
        tracker.drift();
        Operation operation = script.next(tracker.states());
        if (operation == null) {
          break;
        }
        done.add(operation);
        Map<String, ?> observed;
        try {
          observed = implementation.perform(operation);
        } catch (Exception | AssertionError e) {
          return new Failure(done, "It threw " + e, e);
        }
        Event event = operation.event(observations.of(observed));
        if (!tracker.advance(event)) {
          return new Failure(done, mismatch(operation, event, tracker.states()), null);
        }
      }
    }
    return null;
  }

  /** An action first, and then its arguments. */
  private @Nullable Operation pick(Set<State> states, SplittableRandom random) {
    Map<String, Integer> left = new LinkedHashMap<>(weights);
    left.values().removeIf(weight -> weight == 0);
    while (!left.isEmpty()) {
      long ticket = random.nextLong(left.values().stream().mapToLong(Integer::longValue).sum());
      Iterator<Map.Entry<String, Integer>> entries = left.entrySet().iterator();
      Map.Entry<String, Integer> entry;
      do {
        entry = entries.next();
        ticket -= entry.getValue();
      } while (ticket >= 0);
      List<Operation> options =
          actions.steps(states.iterator().next(), Event.of(entry.getKey())).stream()
              .map(step -> new Operation(step.action(), step.arguments()))
              .distinct()
              .collect(Collectors.toCollection(ArrayList::new));
      while (!options.isEmpty()) {
        Operation operation = options.remove(random.nextInt(options.size()));
        if (isEnabled(operation, states)) {
          return operation;
        }
      }
      entries.remove();
    }
    return null;
  }

  /** The implementation may be in any of the states, so it is asked only what all of them allow. */
  private boolean isEnabled(Operation operation, Set<State> states) {
    return states.stream()
        .noneMatch(state -> actions.steps(state, operation.event(Map.of())).isEmpty());
  }

  private String mismatch(Operation operation, Event event, Set<State> states) {
    Set<String> allowed = new LinkedHashSet<>();
    for (State state : states) {
      for (Actions.Step step : actions.steps(state, operation.event(Map.of()))) {
        allowed.add(show(event, index -> step.state().values().get(index)));
      }
    }
    String some = allowed.stream().limit(5).collect(Collectors.joining("\n       or "));
    return "Observed: "
        + show(event, index -> requireNonNull(event.values().get(index)))
        + "\nExpected: "
        + some
        + (allowed.size() > 5 ? "\n       or " + (allowed.size() - 5) + " more" : "");
  }

  private String show(Event event, IntFunction<Value> values) {
    return event.values().keySet().stream()
        .map(
            index ->
                actions.model().variables().get(index).name() + " = " + values.apply(index).brief())
        .collect(Collectors.joining(", "));
  }
}
