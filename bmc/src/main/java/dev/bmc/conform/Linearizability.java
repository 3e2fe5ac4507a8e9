package dev.bmc.conform;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides whether overlapping operations can be put in an order that a sequential spec allows. */
public final class Linearizability {
  /**
   * One call.
   *
   * @param invocation what is known while it is pending
   * @param completion what is known once it has returned, on the line of the return; null if never
   * @param invoked its invocation's place among the history's entries
   * @param returned its return's place; past every entry if there is none
   */
  public record Operation(
      String thread, Event invocation, @Nullable Event completion, int invoked, int returned) {}

  /**
   * The verdict.
   *
   * @param order a legal order of the history or, if it fails, of the part before the failing
   *     return
   * @param failing its return ends the smallest prefix that has no legal order
   */
  public record Outcome(int operations, List<Operation> order, @Nullable Operation failing) {}

  private Linearizability() {}

  public static Outcome check(Actions actions, LogReader log) {
    return check(actions, read(log));
  }

  static Outcome check(Actions actions, List<Operation> operations) {
    Set<State> initial = actions.initialStates(Event.of(""));
    if (initial.isEmpty()) {
      throw new InputException(InputException.Kind.CONFIG, null, "the spec has no initial state");
    }
    List<Operation> returning =
        operations.stream()
            .filter(operation -> operation.completion() != null)
            .sorted(Comparator.comparingInt(Operation::returned))
            .toList();
    OrderSearch whole = new OrderSearch(actions, operations, Integer.MAX_VALUE);
    List<Operation> order = whole.find(initial);
    if (order != null) {
      return new Outcome(operations.size(), order, null);
    }
    // A prefix knows fewer results than the whole, so it may get further than that search did.
    int good = whole.returnsExplained();
    int bad = returning.size();
    for (int stride = 1; good + 1 < bad; stride = Math.min(2 * stride, bad)) {
      int count = Math.min(good + stride, (good + bad) / 2);
      if (new OrderSearch(actions, operations, returning.get(count - 1).returned() + 1)
              .find(initial)
          == null) {
        bad = count;
      } else {
        good = count;
      }
    }
    Operation failing = returning.get(good);
    return new Outcome(
        operations.size(),
        requireNonNull(new OrderSearch(actions, operations, failing.returned()).find(initial)),
        failing);
  }

  private static List<Operation> read(LogReader log) {
    List<Operation> operations = new ArrayList<>();
    Map<String, Integer> pending = new HashMap<>();
    int place = 0;
    for (LogReader.Entry entry = log.next(); entry != null; entry = log.next(), place++) {
      Event event = entry.event();
      String thread = entry.thread();
      if (thread == null || entry.returns() == (event.action() != null)) {
        throw log.malformed(
            event.line(), "each line of a history has a thread, and either invoke or return");
      }
      if (entry.returns()) {
        Integer index = pending.remove(thread);
        if (index == null) {
          throw log.malformed(
              event.line(), "thread " + thread + " returns with no operation in progress");
        }
        Operation open = operations.get(index);
        Event completion = merge(open.invocation(), event, log);
        log.checkAction(completion);
        operations.set(
            index, new Operation(thread, open.invocation(), completion, open.invoked(), place));
      } else {
        if (pending.put(thread, operations.size()) != null) {
          throw log.malformed(
              event.line(),
              "thread "
                  + thread
                  + " already has an operation in progress; after one that never returns, use a new thread");
        }
        log.checkAction(event);
        operations.add(new Operation(thread, event, null, place, Integer.MAX_VALUE));
      }
    }
    return operations;
  }

  /** A return may fill in arguments that the invocation left open. */
  private static Event merge(Event invocation, Event returned, LogReader log) {
    List<@Nullable Value> arguments = new ArrayList<>(invocation.arguments());
    boolean contradicts = false;
    for (int i = 0; i < returned.arguments().size(); i++) {
      Value given = returned.arguments().get(i);
      if (i == arguments.size()) {
        arguments.add(given);
      } else if (given != null) {
        Value earlier = arguments.set(i, given);
        contradicts |= earlier != null && !earlier.is(given);
      }
    }
    Map<Integer, Value> values = new HashMap<>(invocation.values());
    for (Map.Entry<Integer, Value> value : returned.values().entrySet()) {
      Value earlier = values.put(value.getKey(), value.getValue());
      contradicts |= earlier != null && !earlier.is(value.getValue());
    }
    if (contradicts) {
      throw log.malformed(
          returned.line(), "the return contradicts its invocation on line " + invocation.line());
    }
    return new Event(returned.line(), invocation.action(), arguments, values);
  }
}
