package dev.bmc.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.api.Progress;
import dev.bmc.api.Result;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.model.Query;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How values, changes and progress are laid out for a terminal. */
class LayoutTest {
  @ParameterizedTest(name = "{0} to {1}")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          1;                         1;                         ''
          1;                         "a";                       v = "a"
          {1, 2, 3};                 {1, 2, 3, 4};              v gains {4}
          1..4;                      2..5;                      v loses {1} & v gains {5}
          {1};                       {2};                       v = {2}
          <<1, 2>>;                  <<1, 3>>;                  v[2] = 3
          <<1, 2>>;                  <<2>>;                     v = <<2>>
          <<1>>;                     <<1, 2>>;                  v = <<1, 2>>
          [a |-> <<0, 0>>, b |-> 0]; [a |-> <<0, 1>>, b |-> 0]; v.a[2] = 1
          "a b" :> 0;                "a b" :> 1;                v["a b"] = 1
          5 :> 0;                    5 :> 0 @@ 7 :> 1;          v[7] = 1
          """)
  void showsOnlyWhatChanged(String before, String after, String shown) {
    Query query =
        Frontend.constantExpression(
            "<<" + before + ", " + after + ">>", null, ModelOptions.DEFAULT);
    FunctionValue pair =
        (FunctionValue) new Evaluator(query.model()).evaluate(query.formula().expr()).settled();
    assertThat(
            Change.of("v", pair.get(0), pair.get(1)).stream()
                .map(change -> change.head() + change.value())
                .collect(joining(" & ")))
        .isEqualTo(shown);
  }

  @Test
  void breaksBetweenTheOutermostPartsAndNeverInAString() {
    assertThat(Wrapping.fit("{<<1, 2>>, <<3, 4>>, <<\"a, \\\"b, c\", 6>>}", 0, 20))
        .isEqualTo("{<<1, 2>>, <<3, 4>>,\n <<\"a, \\\"b, c\", 6>>}");
    assertThat(Wrapping.fit("\"one, long, string\"", 0, 5)).isEqualTo("\"one, long, string\"");
  }

  @Test
  void aPipeGetsAPlainLineEveryTenSeconds() {
    StringWriter err = new StringWriter();
    ProgressLine line = ProgressLine.periodic(new PrintWriter(err));
    for (int seconds = 1; seconds <= 25; seconds++) {
      line.accept(after(seconds));
    }
    assertThat(err.toString().lines()).hasSize(2).noneMatch(text -> text.contains("\033"));
    assertThat(err.toString()).contains("50,000 distinct states to depth 7 (5,000/s)");
  }

  @Test
  void aTerminalGetsOneLineThatFitsAndIsErased() {
    StringWriter err = new StringWriter();
    ProgressLine line = ProgressLine.live(new PrintWriter(err), 40);
    line.accept(after(1));
    line.clear();
    assertThat(err.toString()).matches("\r\033\\[K.{39}\r\033\\[K");
  }

  private static Progress after(int seconds) {
    Result.Counts counts = new Result.Counts(50_000, 90_000, 7);
    return new Progress(Duration.ofSeconds(seconds), -1, Duration.ZERO, counts, null);
  }
}
