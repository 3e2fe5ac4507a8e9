package dev.bmc.conform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.api.Bmc;
import dev.bmc.api.LogOptions;
import dev.bmc.api.Request;
import dev.bmc.conform.Linearizability.Operation;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.ModelOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinearizabilityTest {
  private static final Path REGISTER = Path.of("../examples/Register.tla");
  private static final int NEVER = Integer.MAX_VALUE;

  private final Actions actions =
      new Actions(Frontend.model(REGISTER, ModelOptions.DEFAULT), line -> {});

  /** A call on the register, in plain Java. */
  private record Call(
      String action, int first, int second, Object result, int invoked, int returned) {
    Object resultAt(int value) {
      return action.equals("Read")
          ? value
          : action.equals("Swap") && value != first ? "failed" : "ok";
    }

    int after(int value) {
      return action.equals("Write")
          ? first
          : action.equals("Swap") && value == first ? second : value;
    }
  }

  private static boolean bruteForce(List<Call> left, int value, int end) {
    int deadline = left.stream().mapToInt(Call::returned).min().orElse(NEVER);
    if (deadline >= end) {
      return true;
    }
    for (Call call : left) {
      List<Call> rest = new ArrayList<>(left);
      rest.remove(call);
      if (call.invoked() < deadline
          && (call.returned() >= end || call.result().equals(call.resultAt(value)))
          && bruteForce(rest, call.after(value), end)) {
        return true;
      }
    }
    return false;
  }

  /** Operations take effect at a random moment; some never return, and some results are wrong. */
  private static List<Call> history(
      Random random, int size, int threads, double lost, double wrong) {
    List<Call> calls = new ArrayList<>();
    Call[] open = new Call[threads];
    int value = 0;
    for (int time = 0; calls.size() < size; time++) {
      int thread = random.nextInt(threads);
      Call call = open[thread];
      if (call == null) {
        open[thread] =
            new Call(
                List.of("Read", "Write", "Swap").get(random.nextInt(3)),
                random.nextInt(3),
                random.nextInt(3),
                null,
                time,
                NEVER);
      } else if (random.nextDouble() < lost) {
        calls.add(call);
        open[thread] = null;
      } else if (call.result() == null) {
        Object result = call.resultAt(random.nextDouble() < wrong ? random.nextInt(3) : value);
        open[thread] =
            new Call(call.action(), call.first(), call.second(), result, call.invoked(), NEVER);
        value = call.after(value);
      } else {
        calls.add(
            new Call(
                call.action(), call.first(), call.second(), call.result(), call.invoked(), time));
        open[thread] = null;
      }
    }
    Arrays.stream(open).filter(Objects::nonNull).forEach(calls::add);
    calls.sort(Comparator.comparingInt(Call::invoked));
    return calls;
  }

  private Operation operation(Call call) {
    List<Value> arguments =
        List.<Value>of(IntValue.of(call.first()), IntValue.of(call.second()))
            .subList(0, List.of("Read", "Write", "Swap").indexOf(call.action()));
    Event completion =
        call.returned() == NEVER
            ? null
            : new Event(
                0,
                call.action(),
                arguments,
                Map.of(
                    1,
                    call.result() instanceof Integer number
                        ? IntValue.of(number)
                        : actions.words().string((String) call.result())));
    return new Operation(
        "",
        new Event(0, call.action(), arguments, Map.of()),
        completion,
        call.invoked(),
        call.returned());
  }

  private Linearizability.Outcome check(List<Call> calls) {
    Linearizability.Outcome outcome =
        Linearizability.check(actions, calls.stream().map(this::operation).toList());
    int end = outcome.failing() == null ? NEVER : outcome.failing().returned();
    Map<Integer, Call> left = calls.stream().collect(Collectors.toMap(Call::invoked, call -> call));
    int value = 0;
    int latestInvocation = -1;
    for (Operation operation : outcome.order()) {
      Call call = left.remove(operation.invoked());
      assertThat(call.returned()).isGreaterThan(latestInvocation);
      assertThat(call.returned() >= end || call.result().equals(call.resultAt(value))).isTrue();
      latestInvocation = Math.max(latestInvocation, call.invoked());
      value = call.after(value);
    }
    assertThat(left.values()).allMatch(call -> call.returned() >= end);
    return outcome;
  }

  @Test
  void agreesWithBruteForce() {
    Random random = new Random(7);
    int failing = 0;
    for (int run = 0; run < 600; run++) {
      List<Call> calls = history(random, 7, 3, 0.1, 0.4);
      Integer expected =
          calls.stream()
              .map(Call::returned)
              .filter(time -> time != NEVER)
              .sorted()
              .filter(time -> !bruteForce(calls, 0, time + 1))
              .findFirst()
              .orElse(null);
      Operation found = check(calls).failing();
      assertThat(found == null ? null : found.returned()).as("%s", calls).isEqualTo(expected);
      failing += found == null ? 0 : 1;
    }
    assertThat(failing).isBetween(100, 500);
  }

  @Test
  void ordersTenThousandOperations() {
    assertThat(check(history(new Random(1), 10_000, 5, 0.001, 0)).failing()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
      {'thread':1,'return':{}} ~ 1: thread 1 returns with no operation in progress.
      {'thread':1,'invoke':'Read'}|{'thread':1,'invoke':'Read'} ~ 2: thread 1 already has an operation in progress; after one that never returns, use a new thread.
      {'invoke':'Read'} ~ 1: each line of a history has a thread, and either invoke or return.
      {'thread':1,'invoke':'Write','arguments':[1]}|{'thread':1,'return':{'arguments':[2]}} ~ 2: the return contradicts its invocation on line 1.
      """)
  void refusesAMalformedHistory(String lines, String message, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(folder.resolve("log"), lines.replace('|', '\n').replace('\'', '"'));
    assertThat(Bmc.conform(Request.of(REGISTER).build(), LogOptions.history(file)).message())
        .isEqualTo(file + ":" + message);
  }
}
