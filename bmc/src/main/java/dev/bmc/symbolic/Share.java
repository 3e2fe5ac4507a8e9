package dev.bmc.symbolic;

import dev.bmc.smt.Encoder.Exits;
import dev.bmc.smt.interpret.Branch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * One of several parts into which the behaviors fall by their first actions. Each step deals its
 * actions out among the shares that still go together, until a share is alone. For one search.
 */
public final class Share {
  private int index;
  private int count;
  private String path = "";
  private final Map<String, List<String>> deals = new HashMap<>();

  public Share(int index, int count) {
    this.index = index;
    this.count = count;
  }

  /**
   * The actions that were dealt out, by the hands taken before. Shares cover all behaviors if they
   * agree wherever they have the same key.
   */
  public Map<String, List<String>> deals() {
    return Map.copyOf(deals);
  }

  /** The ways to take the next step that belong to this share. */
  Exits narrow(Exits exits) {
    if (count == 1 || exits.branches().isEmpty()) {
      return exits;
    }
    TreeSet<String> families = new TreeSet<>();
    exits.branches().forEach(branch -> families.add(branch.route().family()));
    List<String> actions = List.copyOf(families);
    int hands = Math.min(count, actions.size());
    int hand = index % hands;
    List<Branch> kept = new ArrayList<>();
    for (Branch branch : exits.branches()) {
      if (actions.indexOf(branch.route().family()) % hands == hand) {
        kept.add(branch);
      }
    }
    deals.put(path, actions);
    path += hand + ".";
    count = (count - hand + hands - 1) / hands;
    index /= hands;
    return new Exits(exits.from(), kept, exits.failure(), exits.choices());
  }
}
