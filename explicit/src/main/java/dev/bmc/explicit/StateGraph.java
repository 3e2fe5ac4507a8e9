package dev.bmc.explicit;

import dev.bmc.eval.ActionInstance;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.State;
import dev.bmc.explicit.store.Cursor;
import dev.bmc.explicit.store.Log;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The states that a search found, numbered breadth first from 0. For one thread at a time. */
public final class StateGraph {
  /** A step between two numbered states. */
  public record Step(int from, int to, ActionInstance action) {}

  private final Evaluator evaluator;
  private final Log.Reader states;
  private final Cursor cursor;
  private final Levels levels;
  private final int size;
  private final List<Step> steps = new ArrayList<>();

  StateGraph(Search search) {
    evaluator = search.plan.evaluator();
    states = search.store.states().reader();
    cursor = new Cursor(search.store.stateLayout());
    levels = search.levels;
    size = (int) search.counts().distinct();
    if (search.plan.options().has(SearchOptions.Extra.GRAPH)) {
      search.steps.forEach(
          search.store,
          size,
          (from, to, action) -> steps.add(new Step(from, to, evaluator.actions().get(action))));
    }
  }

  public int size() {
    return size;
  }

  /** The initial states come first. */
  public int initialStates() {
    return levels.finished() == 0 ? size : levels.end(0);
  }

  public State state(int number) {
    return evaluator.decode(states.read(number, cursor));
  }

  /** The distinct states within so many steps. */
  public Set<State> statesWithin(int length) {
    Set<State> within = new LinkedHashSet<>();
    int end = length < levels.finished() ? levels.end(length) : size;
    for (int number = 0; number < end; number++) {
      within.add(state(number));
    }
    return within;
  }

  /** Ordered by the state that they leave; those of one action instance all differ. */
  public List<Step> steps() {
    return steps.stream().distinct().toList();
  }
}
