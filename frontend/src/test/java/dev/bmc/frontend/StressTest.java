package dev.bmc.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.frontend.grammar.CfgParser;
import dev.bmc.frontend.grammar.TlaParser;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StressTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 3000);

  private static final String SPEC =
      """
      CONSTANTS N , F ( _ )
      ---- MODULE Inner ---- CONSTANT G ( _ ) VARIABLE v Get == G ( v ) ====
      VARIABLES x , y
      RECURSIVE R ( _ )
      R ( n ) == IF n = 0 THEN { } ELSE R ( n ) \\cup { e \\in N : e # "s" }
      a ++ b == CASE a -> << b , 1 >> [] OTHER -> [ i \\in a , << j , k >> \\in b |-> i ]
      f [ n \\in N ] == CHOOSE m \\in { f [ e ] : e \\in n } : lab ( m ) :: m . g
      I ( k ) == INSTANCE Inner WITH G <- LAMBDA e : k , v <- x
      H ( P ( _ , _ ) ) == LET J == INSTANCE Inner WITH G <- F , v <- y IN P ( J ! Get , 2 )
      Init == /\\ x = [ g |-> I ( 1 ) ! Get ]
              /\\ \\/ y \\in [ N -> SUBSET [ g : N ] ]
                 \\/ y = H ( ++ ) ++ R ( 1 ) ! 2
      Next == \\E i , j \\in N : x ' = [ x EXCEPT ! [ i ] . g = @ ] /\\ UNCHANGED y
      Spec == Init /\\ [] [ Next ]_ << x , y >> /\\ WF_ x ( Next )
      Live == [] ( x = 1 ) /\\ ( ENABLED Next ~> <> << Next >>_ x )
      ASSUME A == N # { } (* @type: Int; *)
      THEOREM ASSUME NEW z PROVE z <1>1. CASE z BY DEF R <1> QED OBVIOUS
      """;

  private static final String CONFIG =
      """
      CONSTANTS N = { m , 1 , "s" , << >> } F <- R Get <- [ Inner ] A f = f
      SPECIFICATION Spec INVARIANT Init PROPERTY Live VIEW x CHECK_DEADLOCK TRUE
      """;

  /** Deletes, repeats and replaces words and characters. */
  private static String mutate(String text, Random random) {
    List<String> words = new ArrayList<>(List.of(text.split(" ")));
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(words.size());
      String other = words.get(random.nextInt(words.size()));
      switch (random.nextInt(6)) {
        case 0 -> words.remove(at);
        case 1 -> words.add(at, other);
        case 2 -> words.set(at, words.get(at) + (char) random.nextInt(128));
        case 3 -> words.set(at, words.get(at) + "!" + other);
        default -> words.set(at, other);
      }
    }
    String mutant = String.join(" ", words);
    return random.nextInt(20) == 0 ? mutant.substring(0, random.nextInt(mutant.length())) : mutant;
  }

  @Test
  void answersEveryMutantWithAModelOrAMessage() {
    Frontend.model(Specs.module(SPEC), CONFIG, ModelOptions.DEFAULT);
    Random random = new Random(1);
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String spec = round % 4 == 0 ? SPEC : mutate(SPEC, random);
      String config = round % 4 == 0 ? mutate(CONFIG, random) : CONFIG;
      try {
        Frontend.model(Specs.module(spec), config, ModelOptions.DEFAULT);
        accepted++;
      } catch (InputException e) {
        for (Diagnostic error : e.diagnostics()) {
          assertThat(error.render("error")).doesNotContain("null");
        }
      } catch (UnsupportedException e) {
        assertThat(e.diagnostic().span()).isNotNull();
      } catch (RuntimeException | StackOverflowError e) {
        throw new AssertionError(spec + "\n" + config, e);
      }
    }
    assertThat(accepted).isBetween(1, ROUNDS / 2);
    // Start-up and LayoutStream both rely on grammars that need no prediction.
    assertThat(new TlaParser(null).getInterpreter().decisionToDFA).allMatch(d -> d.s0 == null);
    assertThat(new CfgParser(null).getInterpreter().decisionToDFA).allMatch(d -> d.s0 == null);
  }

  private static <T> T onLargeStack(Callable<T> task) throws Exception {
    FutureTask<T> future = new FutureTask<>(task);
    new Thread(null, future, "large-stack", 64L << 20).start();
    return future.get();
  }

  private static List<String> nested(int depth, int chain) {
    return List.of(
        "(".repeat(depth) + "1" + ")".repeat(depth),
        "{".repeat(depth) + "1" + "}".repeat(depth),
        "/\\ ".repeat(depth) + "1",
        "LET a == ".repeat(depth) + "1" + " IN 1".repeat(depth),
        "~".repeat(chain) + "1",
        "1" + " \\cup 1".repeat(chain),
        "1" + "[1]".repeat(chain),
        "IF 1 THEN 1 ELSE ".repeat(chain) + "1",
        "CASE 1 -> 1" + " [] 1 -> 1".repeat(chain));
  }

  static Stream<Integer> shapes() {
    return Stream.iterate(0, i -> i + 1).limit(nested(0, 0).size());
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void takesInputUpToTheLimitsAndRefusesMore(int shape) throws Exception {
    String within = nested(Limits.NESTING - 2, Limits.CHAIN - 2).get(shape);
    assertThat(onLargeStack(() -> Frontend.load(Specs.module("op == " + within))).definitions())
        .hasSize(1);
    String beyond = nested(10_000, Limits.CHAIN + 1).get(shape);
    assertThatThrownBy(() -> onLargeStack(() -> Frontend.load(Specs.module("op == " + beyond))))
        .cause()
        .isInstanceOf(UnsupportedException.class)
        .hasMessageContaining("more than");
  }

  @Test
  void refusesDeepValuesInACfg() {
    String config = "CONSTANT N = " + "{".repeat(10_000);
    assertThatThrownBy(() -> Frontend.model(Specs.module(""), config, ModelOptions.DEFAULT))
        .isInstanceOf(UnsupportedException.class)
        .hasMessage("This is nested more than 1000 levels deep");
  }

  @Test
  void nestedSharedBoundsDoNotDoubleTheTree() {
    String set = "{TRUE}";
    for (int i = 0; i < 60; i++) {
      set = "{\\A a" + i + ", b" + i + " \\in " + set + " : a" + i + " = b" + i + "}";
    }
    Source module = new Source("M.tla", "---- MODULE M ----\nASSUME " + set + " # {}\n====");
    assertThat(Frontend.load(module).assumptions()).hasSize(1);
  }
}
