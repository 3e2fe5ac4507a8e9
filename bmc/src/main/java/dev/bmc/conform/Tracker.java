package dev.bmc.conform;

import dev.bmc.eval.trace.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The states in which the spec may be, given the events so far. */
public final class Tracker {
  private final Actions actions;
  private final List<String> internal;
  private final int gap;
  private Set<State> states;

  /** Up to {@code gap} steps of the internal actions may come, unrecorded, before each event. */
  public Tracker(Actions actions, Set<State> initial, List<String> internal, int gap) {
    this.actions = actions;
    this.states = initial;
    this.internal = internal;
    this.gap = gap;
  }

  public Set<State> states() {
    return Collections.unmodifiableSet(states);
  }

  /** Adds what internal steps can reach; call it once before each event. */
  public void drift() {
    if (internal.isEmpty()) {
      return;
    }
    List<State> wave = List.copyOf(states);
    states = new LinkedHashSet<>(states);
    for (int taken = 0; taken < gap && !wave.isEmpty(); taken++) {
      List<State> next = new ArrayList<>();
      for (State state : wave) {
        for (String action : internal) {
          for (Actions.Step step : actions.steps(state, Event.of(action))) {
            if (states.add(step.state())) {
              next.add(step.state());
            }
          }
        }
        Actions.checkSize(states.size());
      }
      wave = next;
    }
  }

  /**
   * Moves past the event, unless nothing explains it. One that names no action may also be a
   * stuttering step, which every spec allows.
   */
  public boolean advance(Event event) {
    Set<State> next = new LinkedHashSet<>();
    for (State state : states) {
      if (event.action() == null && event.agreesWith(state)) {
        next.add(state);
      }
      for (Actions.Step step : actions.steps(state, event)) {
        next.add(step.state());
      }
      Actions.checkSize(next.size());
    }
    if (!next.isEmpty()) {
      states = next;
    }
    return !next.isEmpty();
  }
}
