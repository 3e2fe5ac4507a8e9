package dev.bmc.smt;

import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.interpret.Branch;
import dev.bmc.smt.interpret.Route;
import dev.bmc.smt.value.Footprint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Lets adjacent independent actions run in one order only. Every run has a permutation of the same
 * length and the same last state that obeys it. Apply it to the exits of each step in turn.
 *
 * <p>Two actions are independent if, from an arbitrary state, neither touches what the other
 * changes. That state's shape has to hold every state of the search.
 */
public final class Ordering implements UnaryOperator<Exits> {
  private static final int MOST_ACTIONS = 1500;

  private final Circuit circuit;
  private final Map<Route, Integer> actions = new LinkedHashMap<>();

  /** For each action, the later ones in the order that may not come just before it. */
  private final List<BitSet> mustFollow = new ArrayList<>();

  /** For each action, an input that is true if the previous step took it; else FALSE. */
  private int[] previous;

  public Ordering(Encoder encoder, Exits arbitrary) {
    circuit = encoder.circuit();
    Map<Route, Footprint> footprints = new LinkedHashMap<>();
    List<Branch> branches =
        arbitrary.branches().size() <= MOST_ACTIONS ? arbitrary.branches() : List.of();
    for (Branch branch : branches) {
      footprints.computeIfAbsent(branch.route(), route -> encoder.newFootprint());
    }
    for (Branch branch : branches) {
      // A route that another extends stands for both.
      Route whole = branch.route().shortestPrefixIn(footprints.keySet());
      if (whole != null) {
        actions.putIfAbsent(whole, actions.size());
        encoder.addTo(
            footprints.computeIfAbsent(whole, route -> encoder.newFootprint()),
            arbitrary.from(),
            branch);
      }
    }
    List<Footprint> touched = actions.keySet().stream().map(footprints::get).toList();
    for (int i = 0; i < touched.size(); i++) {
      BitSet later = new BitSet();
      for (int j = i + 1; j < touched.size(); j++) {
        later.set(j, touched.get(i).independentOf(touched.get(j)));
      }
      mustFollow.add(later);
    }
    previous = new int[actions.size()];
  }

  /** Whether it rules anything out. */
  public boolean reduces() {
    return mustFollow.stream().anyMatch(later -> !later.isEmpty());
  }

  @Override
  public Exits apply(Exits exits) {
    int[] taken = new int[actions.size()];
    int[] allowed = new int[actions.size()];
    List<Branch> ordered = new ArrayList<>();
    for (Branch branch : exits.branches()) {
      Integer action = actions.get(branch.route().shortestPrefixIn(actions.keySet()));
      if (action != null && taken[action] == Circuit.FALSE) {
        Ints blockers = new Ints();
        mustFollow.get(action).stream().forEach(other -> blockers.add(previous[other]));
        taken[action] = circuit.input();
        allowed[action] = circuit.and(taken[action], not(circuit.or(blockers)));
      }
      int guard = action == null ? branch.guard() : circuit.and(branch.guard(), allowed[action]);
      ordered.add(new Branch(guard, branch.frame(), branch.route(), false));
    }
    previous = taken;
    return new Exits(exits.from(), ordered, exits.failure(), exits.choices());
  }
}
