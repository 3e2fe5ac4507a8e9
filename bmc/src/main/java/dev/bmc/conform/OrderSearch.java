package dev.bmc.conform;

import static java.util.Objects.requireNonNull;

import dev.bmc.conform.Linearizability.Operation;
import dev.bmc.eval.trace.State;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search for a legal order, after Wing and Gong with Lowe's cache. An operation takes
 * effect as late as it can: at its return, or just before another's. One that never returns may
 * take effect at any such point, or not at all.
 */
final class OrderSearch {
  private static final int MOST_POINTS = 4 * Actions.MOST_STATES;

  /**
   * How far an order has got.
   *
   * @param returns how many of the returns it explains
   * @param early the operations with later returns that it holds, by their distance from the next
   */
  private record Point(int returns, BitSet early, State state) {}

  private static final class Node {
    final Point point;
    final BitSet abandonedUsed;
    final @Nullable Node parent;
    final @Nullable Operation operation;
    int candidatesTried;
    boolean wasDeferred;

    Node(Point point, BitSet abandonedUsed, @Nullable Node parent, @Nullable Operation operation) {
      this.point = point;
      this.abandonedUsed = abandonedUsed;
      this.parent = parent;
      this.operation = operation;
    }
  }

  private final Actions actions;
  private final List<Operation> returning = new ArrayList<>();
  private final List<Operation> abandoned = new ArrayList<>();

  /** For each return, the returning operations that are in progress at it, by ascending index. */
  private final List<List<Integer>> inProgress = new ArrayList<>();

  /** For each abandoned operation, the last earlier one that is just like it; or -1. */
  private final List<Integer> twins = new ArrayList<>();

  private final Map<Point, List<BitSet>> visited = new HashMap<>();
  private final Deque<Node> stack = new ArrayDeque<>();
  private final int patience;
  private int visits;
  private int returnsExplained;

  /** Looks at the entries before {@code end} only. */
  OrderSearch(Actions actions, List<Operation> operations, int end) {
    this.actions = actions;
    this.patience = 8 * operations.size();
    Map<Event, Integer> last = new HashMap<>();
    for (Operation operation : operations) {
      if (operation.returned() < end) {
        returning.add(operation);
        inProgress.add(new ArrayList<>());
      } else if (operation.invoked() < end) {
        Event call = operation.invocation();
        Integer twin =
            last.put(
                new Event(0, call.action(), call.arguments(), call.values()), abandoned.size());
        twins.add(twin == null ? -1 : twin);
        abandoned.add(operation);
      }
    }
    returning.sort(Comparator.comparingInt(Operation::returned));
    for (int index = 0; index < returning.size(); index++) {
      for (int at = index;
          at >= 0 && returning.get(at).returned() > returning.get(index).invoked();
          at--) {
        inProgress.get(at).add(index);
      }
    }
  }

  int returnsExplained() {
    return returnsExplained;
  }

  /**
   * Null if there is no legal order. Taking abandoned operations freely finds most orders at once,
   * but is slow to rule all out, so after that the search starts again and takes as few as it can.
   */
  @Nullable List<Operation> find(Set<State> initial) {
    Node last = abandoned.isEmpty() ? null : search(initial, false, patience);
    if (last == null && (abandoned.isEmpty() || !stack.isEmpty())) {
      last = search(initial, true, MOST_POINTS);
      if (last == null && !stack.isEmpty()) {
        throw new UnsupportedException(
            null,
            "the history allows too many orders: over " + MOST_POINTS + " partial ones were tried");
      }
    }
    return last == null ? null : order(last);
  }

  /** If it gives up, the stack is not empty. */
  private @Nullable Node search(Set<State> initial, boolean sparing, int mostVisits) {
    visited.clear();
    stack.clear();
    visits = 0;
    for (State state : initial) {
      visit(new Node(new Point(0, new BitSet(), state), new BitSet(), null, null));
    }
    Deque<Node> deferred = new ArrayDeque<>();
    while (!stack.isEmpty() || !deferred.isEmpty()) {
      if (stack.isEmpty()) {
        stack.push(deferred.removeFirst());
      }
      if (visits > mostVisits) {
        return null;
      }
      Node node = stack.getFirst();
      int returns = node.point.returns();
      returnsExplained = Math.max(returnsExplained, returns);
      if (returns == returning.size()) {
        return node;
      }
      List<Integer> open = inProgress.get(returns);
      int candidate = node.candidatesTried++;
      int index = candidate - open.size();
      if (index < 0) {
        takeReturning(node, open.get(candidate));
      } else if (index == abandoned.size()
          || abandoned.get(index).invoked() > returning.get(returns).returned()) {
        stack.pop();
      } else if (sparing && !node.wasDeferred) {
        node.wasDeferred = true;
        node.candidatesTried--;
        deferred.addLast(stack.pop());
      } else {
        takeAbandoned(node, index);
      }
    }
    return null;
  }

  private void takeReturning(Node node, int index) {
    Point from = node.point;
    if (from.early().get(index - from.returns())) {
      return;
    }
    BitSet early = (BitSet) from.early().clone();
    early.set(index - from.returns());
    int explained = early.nextClearBit(0);
    BitSet rest = early.get(explained, Math.max(explained, early.length()));
    Operation operation = returning.get(index);
    for (Actions.Step step : actions.steps(from.state(), requireNonNull(operation.completion()))) {
      visit(
          new Node(
              new Point(from.returns() + explained, rest, step.state()),
              node.abandonedUsed,
              node,
              operation));
    }
  }

  /** Of abandoned operations that are alike, the earliest can stand in for any. */
  private void takeAbandoned(Node node, int index) {
    int twin = twins.get(index);
    if (node.abandonedUsed.get(index) || (twin >= 0 && !node.abandonedUsed.get(twin))) {
      return;
    }
    BitSet used = (BitSet) node.abandonedUsed.clone();
    used.set(index);
    Operation operation = abandoned.get(index);
    for (Actions.Step step : actions.steps(node.point.state(), operation.invocation())) {
      visit(
          new Node(
              new Point(node.point.returns(), node.point.early(), step.state()),
              used,
              node,
              operation));
    }
  }

  /** A node that has used up more abandoned operations can do nothing that the other cannot. */
  private void visit(Node node) {
    List<BitSet> known = visited.computeIfAbsent(node.point, point -> new ArrayList<>(1));
    for (BitSet used : known) {
      if (isSubset(used, node.abandonedUsed)) {
        return;
      }
    }
    visits++;
    known.removeIf(used -> isSubset(node.abandonedUsed, used));
    known.add(node.abandonedUsed);
    stack.push(node);
  }

  private static boolean isSubset(BitSet part, BitSet whole) {
    for (int bit = part.nextSetBit(0); bit >= 0; bit = part.nextSetBit(bit + 1)) {
      if (!whole.get(bit)) {
        return false;
      }
    }
    return true;
  }

  private static List<Operation> order(Node last) {
    List<Operation> order = new ArrayList<>();
    for (Node node = last; node != null && node.operation != null; node = node.parent) {
      order.add(node.operation);
    }
    Collections.reverse(order);
    return order;
  }
}
