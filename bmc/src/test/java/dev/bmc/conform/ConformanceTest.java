package dev.bmc.conform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.api.Bmc;
import dev.bmc.api.LogOptions;
import dev.bmc.api.Request;
import dev.bmc.api.Result;
import dev.bmc.api.Trace;
import dev.bmc.api.Verdict;
import dev.bmc.eval.value.Word;
import dev.bmc.explicit.simulate.Simulation;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConformanceTest {
  @TempDir Path folder;

  private Request spec() throws IOException {
    return Request.of(
            Files.writeString(
                folder.resolve("Bank.tla"),
                """
        ---- MODULE Bank ----
        EXTENDS Integers
        VARIABLES balance, holds, clock
        Init == balance \\in 0..1 /\\ holds = {} /\\ clock = 0
        Add(n) == balance' = balance + n /\\ UNCHANGED <<holds, clock>>
        Deposit(n) == n > 0 /\\ Add(n)
        Hold(n) == n <= balance /\\ holds' = holds \\cup {n} /\\ UNCHANGED <<balance, clock>>
        Settle(n) == balance' = balance - n /\\ holds' = holds \\ {n} /\\ UNCHANGED clock
        Tick == clock' = clock + 1 /\\ UNCHANGED <<balance, holds>>
        Jump == clock' \\in Nat /\\ 1 \\div balance >= 0 /\\ UNCHANGED <<balance, holds>>
        Some == \\E n \\in 1..3 : Hold(n) \\/ Deposit(n)
        Next == (\\E n \\in Int : Deposit(n) \\/ Hold(n)) \\/ (\\E h \\in holds : Settle(h)) \\/ Tick \\/ Jump
        Solvent == balance >= 0
        ===="""))
        .invariants("Solvent")
        .build();
  }

  private Result check(Request request, String lines, List<String> internal, int gap)
      throws IOException {
    Path log =
        Files.writeString(folder.resolve("log"), lines.replace("|", "\r\n").replace('\'', '"'));
    return Bmc.conform(request, new LogOptions(log, internal, gap, false));
  }

  private String message(Result result) {
    return result.message().replace(folder.resolve("log") + ":", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
      {'action':'Deposit','arguments':[1000]}|{'action':'Hold','arguments':[7]}|{'action':'Settle','balance':994} ~ OK ~ The log of 3 events conforms to the spec. ~
      {'balance':1,'holds':{'#set':[]},'clock':0}|{'action':'Jump','clock':99} ~ OK ~ The log of 2 events conforms to the spec. ~
      {'vars':['clock'],'states':[{'clock':0},{'#meta':{'action':'Tick'}}],'loop':0} ~ OK ~ The log of 2 events conforms to the spec. ~
      {'vars':[],'states':[{},{'action':'Tick'},{'action':'Tick','clock':5}]} ~ PROPERTY ~ 1: state 2: No step of the spec explains Tick. ~ clock' = clock + 1
      {'balance':2} ~ PROPERTY ~ 1: No initial state of the spec fits this line. ~ balance \\in 0..1
      {'balance':0,'holds':{'#set':[]},'clock':3} ~ PROPERTY ~ 1: No initial state of the spec fits this line. ~ clock = 0
      {'action':'Deposit','arguments':[-1]} ~ PROPERTY ~ 1: No step of the spec explains Deposit(-1). ~ n > 0
      {'balance':0}||{'action':'Deposit','arguments':[5],'balance':6} ~ PROPERTY ~ 3: No step of the spec explains Deposit(5). ~ balance' = balance + n
      {'action':'Tick','balance':9} ~ PROPERTY ~ 1: No step of the spec explains Tick. ~ UNCHANGED <<balance, holds>>
      {'action':'Settle','arguments':[1]} ~ PROPERTY ~ 1: No step of the spec explains Settle(1). ~ holds
      {'balance':1}|{'action':'Hold','arguments':[1]}|{'action':'Hold','arguments':[-1]}|{'action':'Settle','arguments':[-1]}|{'action':'Hold','arguments':[2]}|{'action':'Settle','arguments':[2]}|{'action':'Settle'} ~ INVARIANT ~ 7: Invariant Solvent is violated. ~
      {'balance':0}|{'action':'Jump','clock':1} ~ EVALUATION_ERROR ~ 2: Evaluation fails ~
      {'clock':0}|{'clock':1|{'clock':2} ~ SYNTAX_ERROR ~ 2: Unexpected character ('{' ~
      {'clock':0}|clock ~ SYNTAX_ERROR ~ 2: Unrecognized token 'clock' ~
      {'clock':0}|{'clock': ~ SYNTAX_ERROR ~ 2: Unexpected end-of-input ~
      {'clock':0.5} ~ SYNTAX_ERROR ~ 1: TLA+ has no value for 0.5 ~
      [1] ~ SYNTAX_ERROR ~ 1: expected a JSON object ~
      {'balanse':0} ~ SYNTAX_ERROR ~ 1: balanse is not a variable of the spec; did you mean 'balance'? ~
      {'action':'Tock'} ~ SYNTAX_ERROR ~ 1: the spec has no action Tock; did you mean 'Tick'? ~
      {'action':'Tick','arguments':[1]} ~ SYNTAX_ERROR ~ 1: Tick takes 0 argument(s), not 1 ~
      `` ~ OK ~ Nothing is checked: the log is empty. ~
      """)
  void judges(String lines, Verdict verdict, String message, String conjunct) throws IOException {
    Result result = check(spec(), lines, List.of(), 0);
    assertThat(message(result)).startsWith(message);
    assertThat(result.verdict()).isEqualTo(verdict);
    if (conjunct != null) {
      assertThat(result.errors().get(0).span().text()).isEqualTo(conjunct);
    }
  }

  @Test
  void fillsInInternalStepsUpToTheGap() throws IOException {
    String lines = "{'action':'Deposit','arguments':[1],'clock':3}";
    assertThat(check(spec(), lines, List.of("Tick"), 3).verdict()).isEqualTo(Verdict.OK);
    assertThat(check(spec(), lines, List.of("Tick"), 2).verdict()).isEqualTo(Verdict.PROPERTY);
  }

  @Test
  void aLineWithNoActionMayBeAnyStepOrNone() throws IOException {
    Request request = Request.of(spec().spec()).next("Some").build();
    assertThat(
            message(check(request, "{}|{'balance':4}|{'balance':4}|{'balance':8}", List.of(), 0)))
        .isEqualTo("4: No step of the spec explains this line.");
  }

  @Test
  void aLongLogOutlastsItsEvaluators() throws IOException {
    String lines =
        IntStream.rangeClosed(1, 200_000)
            .mapToObj(i -> "{'action':'Tick','clock':" + i + "}|")
            .collect(Collectors.joining());
    assertThat(
            message(check(spec(), "\uFEFF" + lines + "{'action':'Tick','clock':0}", List.of(), 0)))
        .isEqualTo("200001: No step of the spec explains Tick.");
  }

  @Test
  void simulatedTracesConform() throws IOException {
    Request request =
        Request.of(Path.of("../examples/BoundedQueue.tla"))
            .config(Path.of("../examples/BoundedQueueFixed.cfg"))
            .build();
    List<Trace> traces = new ArrayList<>();
    Bmc.simulate(request, new Simulation(0, 10, 30, Map.of(), 0), 10, traces::add);
    assertThat(traces).hasSize(10);
    for (Trace trace : traces) {
      String lines =
          trace.states().stream()
              .map(
                  state ->
                      "{'action':'"
                          + state.action()
                          + "','arguments':"
                          + state.arguments().stream()
                              .map(value -> value instanceof Word ? "'" + value + "'" : value)
                              .toList()
                          + "}|")
              .collect(Collectors.joining());
      assertThat(check(request, lines, List.of(), 0).message())
          .isEqualTo("The log of " + trace.states().size() + " events conforms to the spec.");
    }
  }

  @Test
  void damagedLogsGiveAVerdict() throws IOException {
    Actions actions = new Actions(Frontend.model(spec().spec(), ModelOptions.DEFAULT), line -> {});
    String sound =
        "{'vars':[],'states':[{'holds':{'#set':[{'#map':[[1,{'#bigint':'2'}]]}]}},{'#meta':{'arguments':[null]},'thread':1,'return':{}}]}"
            .replace('\'', '"');
    Random random = new Random(1);
    int refused = 0;
    for (int run = 0; run < 300; run++) {
      int at = random.nextInt(sound.length());
      Path file =
          Files.writeString(
              folder.resolve("log"),
              sound.substring(0, at)
                  + sound.substring(
                      Math.max(at, random.nextInt(sound.length() + 40) % (sound.length() + 1))));
      try (LogReader reader = new LogReader(file, actions)) {
        while (reader.next() != null) {}
      } catch (InputException e) {
        assertThat(e.getMessage()).startsWith(file + ":1: ");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(50);
  }
}
