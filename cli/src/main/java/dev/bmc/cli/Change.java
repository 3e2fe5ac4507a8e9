package dev.bmc.cli;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.StringValue;
import dev.bmc.eval.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One difference between two states, as in {@code pc[a] = "done"} or {@code sent gains {1}}. */
record Change(String place, String relation, Value value) {
  /** With more differences than this, a function is shown whole. */
  private static final int MOST_PARTS = 6;

  /** Everything is new where there is no state before. */
  static List<Change> between(Map<String, Value> before, Map<String, Value> after) {
    List<Change> changes = new ArrayList<>();
    after.forEach((name, value) -> changes.addAll(of(name, before.get(name), value)));
    return changes;
  }

  static List<Change> of(String place, @Nullable Value before, Value after) {
    if (after.equals(before)) {
      return List.of();
    }
    List<Change> parts = List.of();
    if (before instanceof FiniteSet old && after instanceof FiniteSet set) {
      parts = ofSets(place, old, set);
    } else if (before instanceof FunctionValue old && after instanceof FunctionValue function) {
      parts = ofFunctions(place, old, function);
    }
    return parts.isEmpty() ? List.of(new Change(place, "=", after)) : parts;
  }

  /** Empty when the whole set is no longer than its changes. */
  private static List<Change> ofSets(String place, FiniteSet before, FiniteSet after) {
    FiniteSet gained = after.select(before, false);
    FiniteSet lost = before.select(after, false);
    List<Change> parts = new ArrayList<>();
    if (gained.size() + lost.size() < after.size()) {
      if (lost.size() > 0) {
        parts.add(new Change(place, "loses", lost));
      }
      if (gained.size() > 0) {
        parts.add(new Change(place, "gains", gained));
      }
    }
    return parts;
  }

  /** Empty when the function is better shown whole. */
  private static List<Change> ofFunctions(String place, FunctionValue before, FunctionValue after) {
    boolean grows = before.size() < after.size();
    if (before.size() == 0
        || before.domain().select(after.domain(), false).size() > 0
        || (grows && after.isSequence() && after.size() <= MOST_PARTS)) {
      return List.of();
    }
    List<Change> parts = new ArrayList<>();
    int changed = 0;
    for (int i = 0; i < after.size(); i++) {
      Value key = after.domain().get(i);
      Value old = before.at(key);
      if (!after.get(i).equals(old)) {
        changed++;
        parts.addAll(of(place + selector(key), old, after.get(i)));
      }
    }
    boolean mostly = changed > MOST_PARTS && 2 * changed > after.size();
    return mostly || (changed > 1 && changed == after.size()) ? List.of() : parts;
  }

  private static String selector(Value key) {
    if (key instanceof StringValue field
        && !field.text().isEmpty()
        && Character.isLetter(field.text().charAt(0))
        && field.text().chars().allMatch(c -> c == '_' || Character.isLetterOrDigit(c))) {
      return "." + field.text();
    }
    return "[" + key + "]";
  }

  String head() {
    return place + " " + relation + " ";
  }
}
