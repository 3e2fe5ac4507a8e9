package dev.bmc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path folder;

  @BeforeEach
  void writeSpecs() throws IOException {
    Invocation.module(
        folder,
        "Abs",
        """
        EXTENDS Naturals
        VARIABLE total
        Spec == total = 0 /\\ [][total' = total + 1]_total
        """);
    Invocation.module(
        folder,
        "S",
        """
        EXTENDS Naturals, Sequences, TLC
        VARIABLES x, note
        Init == x = 0 /\\ note = "</script><b>&\\""
        Up(n) == x < 3 /\\ x' = x + n /\\ UNCHANGED note
        Never == x = 9 /\\ UNCHANGED <<x, note>>
        Next == Up(1) \\/ Up(2) \\/ Never
        Small == x < 3
        Tiny == x < 1
        Fine == x < 9
        Broken == x = 1 => Head(<<>>)
        Asserted == Assert(x < 1, "too big")
        Nothing == Init /\\ FALSE
        A == INSTANCE Abs WITH total <- x + 0
        Refines == A!Spec
        """);
    Invocation.module(folder, "False", "ASSUME Never == FALSE\n");
    Files.writeString(folder.resolve("False.cfg"), "");
    Invocation.module(folder, "Bad", "A == 1 +\n");
    Invocation.module(folder, "Typo", "EXTENDS Naturals\nA == 1 + \"a\"\n");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          check --inv Small --length 1 S.tla          | 0   | ok               | Nothing is violated within 1 step.
          check --inv Small --length=2 S.tla          | 12  | invariant        | Invariant Small is violated after 2 steps.
          explore S.tla                               | 11  | deadlock         | Deadlock after 2 steps.
          explore --temporal Refines S.tla            | 13  | property         | Property Refines is violated after 1 step.
          explore --inv Asserted S.tla                | 14  | assertion        | An assertion fails after 1 step
          explore --inv Broken S.tla                  | 75  | evaluation-error | Evaluation fails after 1 step
          explore False.tla                           | 10  | assumption       | Assumption Never is false.
          explore --inv Smal S.tla                    | 151 | config-error     | did you mean 'Small'?
          parse Bad.tla                               | 150 | syntax-error     | Bad.tla:3:1:
          typecheck Typo.tla                          | 120 | type-error       | Typo.tla:3:
          eval 2^(10^9)                               | 3   | unknown          | past the limit
          check --lenght 3 S.tla                      | 2   | usage-error      | Unknown option '--lenght'; did you mean '--length'?
          chek S.tla                                  | 2   | usage-error      | Unknown command 'chek'; did you mean 'check'?
          check --length -1 S.tla                     | 2   | usage-error      | --length takes a whole number from 0 to 1000000, not -1.
          check --timeout soon S.tla                  | 2   | usage-error      | --timeout takes a positive number of seconds, not 'soon'.
          check --engine z3 S.tla                     | 2   | usage-error      | --engine takes symbolic, explicit or auto, not 'z3'.
          check --const N S.tla                       | 2   | usage-error      | --const takes NAME=EXPR, not 'N'.
          check --inv A,,B S.tla                      | 2   | usage-error      | --inv takes names separated by commas, not 'A,,B'.
          explore --resume S.tla                      | 2   | usage-error      | --resume and --checkpoint-interval need --checkpoint DIR.
          check                                       | 2   | usage-error      | Missing required parameter: 'SPEC'.
          """)
  void printsOneObjectAndExitsByVerdict(String line, int exit, String verdict, String message)
      throws IOException {
    Invocation run = Invocation.in(folder, line + " --json");
    assertThat(run.exit()).isEqualTo(exit);
    try (JsonParser json = new JsonFactory().createParser(run.out())) {
      json.nextToken();
      assertThat(json.nextFieldName()).isEqualTo("verdict");
      assertThat(json.nextTextValue()).isEqualTo(verdict);
      assertThat(json.nextFieldName()).isEqualTo("message");
      assertThat(json.nextTextValue()).contains(message);
      while (!json.getParsingContext().inRoot()) {
        json.nextToken();
      }
      assertThat(json.nextToken()).isNull();
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          explore --no-deadlock S.tla                            | No invariant or property is given.
          explore --no-deadlock --inv Fine S.tla                 | Never enabled: Never.
          check --engine symbolic --no-deadlock --inv Fine S.tla | Never enabled: Never.
          explore --init Nothing --inv Fine S.tla                | No state satisfies the initial predicate
          check --engine symbolic --init Nothing --inv Fine S.tla | No state satisfies the initial predicate
          check --engine explicit --no-deadlock --inv Fine S.tla | No new state appears after 2 steps
          """)
  void warnsOfAnEmptyPass(String line, String warning) {
    Invocation run = Invocation.in(folder, line);
    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("warning: " + warning);
  }

  @Test
  void showsChangesAndTheAbstractStates() {
    assertThat(Invocation.in(folder, "explore --temporal Refines S.tla").out())
        .contains(
            """
              abstract total = 0
            State 1: Up(2)  S.tla:5
              x = 2
              abstract total = 2
            """);
  }

  @Test
  void savesATraceThatIsItselfTla() throws IOException {
    Invocation.in(folder, "explore examples/Lease.tla");
    assertThat(Files.readString(folder.resolve("out/Counterexample.itf.json")))
        .contains("\"vars\":[\"pc\",", "\"index\":3,\"action\":\"Expire\"");
    String eval = "eval --spec out/Counterexample.tla --const a=1 --const b=2 Trace[8].counter";
    assertThat(Invocation.in(folder, eval).out()).isEqualTo("1\n");
  }

  @Test
  void continuesPastAViolation() {
    Invocation run =
        Invocation.in(folder, "explore --continue --no-deadlock --inv Small,Tiny S.tla");
    assertThat(run.exit()).isEqualTo(12);
    assertThat(run.out())
        .containsOnlyOnce("Tiny is violated")
        .containsOnlyOnce("Small is violated");
  }

  @Test
  void keepsTheSpecsStringsAsText() throws IOException {
    Invocation.in(folder, "explore --inv Small --profile --report r.html --dot g.dot S.tla");
    assertThat(Files.readString(folder.resolve("r.html")))
        .contains("&lt;/script&gt;&lt;b&gt;&amp;", "Up(n) == x &lt; 3", "Costliest expressions")
        .containsOnlyOnce("</script>")
        .doesNotContain("<b>", "://", " src=");
    assertThat(Files.readString(folder.resolve("g.dot")))
        .contains("note = \\\"</script><b>&amp;\\\\\\\"\\\"\\l", "[label=\"Up(2)\"]");
  }

  @Test
  void keepsTheVerdictWhenFilesCannotBeWritten() throws IOException {
    Files.writeString(folder.resolve("out"), "");
    Invocation run =
        Invocation.in(folder, "explore --inv Small --report out/r.html --dot out/g.dot S.tla");
    assertThat(run.exit()).isEqualTo(12);
    assertThat(run.out()).contains("Small is violated").doesNotContain("Saved");
    assertThat(run.err()).contains("Cannot write out/r.html", "Cannot write out/g.dot");
  }

  @Test
  void keepsTheVerdictWhenStdoutIsClosed() {
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    StringWriter err = new StringWriter();
    String[] words = Invocation.words(folder, "explore --inv Small S.tla");
    assertThat(Main.run(words, closed, new PrintWriter(err))).isEqualTo(12);
    assertThat(err.toString()).contains("invariant: Invariant Small is violated after 2 steps.");
  }

  @Test
  void helpAndCompletionKnowEveryFlag() {
    String script = Invocation.in(folder, "completion").out();
    for (Command command : Commands.ALL) {
      String help = Invocation.in(folder, "help " + command.name()).out();
      assertThat(help).contains(command.examples());
      for (Flag flag : command.flags()) {
        assertThat(help).contains(flag.name());
        assertThat(script)
            .contains(flag.kind() == Flag.Kind.POSITIONAL ? command.name() : flag.name());
      }
    }
  }
}
