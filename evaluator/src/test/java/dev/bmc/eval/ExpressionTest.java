package dev.bmc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Integers;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.Words;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
          2^64 + 1 - 2^64                                       ==> 1
          9223372036854775807 + 1                               ==> 9223372036854775808
          <<(-7) \\div 2, 7 \\div (-2), (-7) % 2>>              ==> <<-4, -4, 1>>
          (-(2^70) - 1) \\div 2^70                              ==> -2
          {3, 1, 2, 1}                                          ==> {1, 2, 3}
          {{1, 2}, {3}, {}}                                     ==> {{}, {3}, {1, 2}}
          {"zz", "aa"}                                          ==> {"zz", "aa"}
          1 = "a" \\/ {} = <<>>                                 ==> FALSE
          [i \\in 1..2 |-> i] = <<1, 2>>                        ==> TRUE
          [k \\in {"a"} |-> 1]                                  ==> [a |-> 1]
          (0 :> 1) @@ (2 :> 3) @@ (0 :> 9)                      ==> (0 :> 1 @@ 2 :> 3)
          [<<1, 2>> EXCEPT ![2] = @ + 1, ![7] = 1 \\div 0]      ==> <<1, 3>>
          SUBSET {1, 2}                                         ==> {{}, {1}, {2}, {1, 2}}
          {1, 2} \\X {3}                                        ==> {<<1, 3>>, <<2, 3>>}
          <<[{} -> {}], [{1} -> {}], Seq({})>>                  ==> <<{<<>>}, {}, {<<>>}>>
          Cardinality(SUBSET (1..100)) = 2^100                  ==> TRUE
          {1, 7} \\in SUBSET Nat                                ==> TRUE
          <<<<1>>>> \\in Seq(Seq(Nat \\ {0}))                   ==> TRUE
          <<5>> \\in UNION {[1..n -> Int] : n \\in 0..2}        ==> TRUE
          7 \\in {n \\in Nat : n % 2 = 0}                       ==> FALSE
          <<Nat \\subseteq Int, Int \\subseteq Nat, Nat = Int>> ==> <<TRUE, FALSE, FALSE>>
          <<IsFiniteSet(Nat \\ {0}), IsFiniteSet(1..2^80)>>     ==> <<FALSE, TRUE>>
          1..100 = {i + 1 : i \\in 0..99}                       ==> TRUE
          CHOOSE s \\in SUBSET (1..40) : Cardinality(s) = 2     ==> {1, 2}
          Cardinality({f \\in [1..30 -> 1..3] : \\A i \\in 1..29 : f[i] <= f[i + 1]}) ==> 496
          LET f[n \\in Nat] == IF n < 2 THEN n ELSE f[n - 1] + f[n - 2] IN f[90] ==> 2880067194370816120
          LET f[n \\in 1..3] == IF n = 1 THEN Cardinality(DOMAIN f) ELSE f[n - 1] + 1 IN f ==> <<3, 4, 5>>
          [[n \\in Nat |-> n] EXCEPT ![3] = @ * 2][3]           ==> 6
          {g[1][5] : g \\in {<<[n \\in Nat |-> n + k]>> : k \\in {2}}} ==> {7}
          LET g[i \\in 0..2] == [j \\in 0..2 |-> IF j = 0 THEN i ELSE g[i][j - 1] + 1] IN g[2] ==> (0 :> 2 @@ 1 :> 3 @@ 2 :> 4)
          <<1, 2>> \\in {s \\in UNION {[1..n -> 1..2] : n \\in 0..2} : s[2] = 2} ==> TRUE
          <<(1..10000000) \\ {3} = {}, {n \\in 1..5000000 : n < 0} = {}>> ==> <<FALSE, TRUE>>
          Cardinality(UNION {1..n : n \\in 1..3000}) ==> 3000
          LET First(a, b) == a IN First(1, 1 \\div 0)           ==> 1
          LET RECURSIVE R(_, _) R(n, d) == IF n = 0 THEN 0 ELSE R(n - 1, 1 \\div 0) + n IN R(4, 0) ==> 10
          LET RECURSIVE R(_) R(s) == IF s = {} THEN 1 ELSE LET m == CHOOSE m \\in s : TRUE IN R(s \\ {m}) * m IN R(1..5) ==> 120
          LET Twice(F(_), v) == F(F(v)) IN Twice(LAMBDA n : n * n, 3) ==> 81
          ApaFoldSet(LAMBDA s, e : Append(s, e), <<>>, {3, 1})  ==> <<1, 3>>
          SelectSeq(<<1, 2, 3>> \\o <<4>>, LAMBDA n : n > 2)    ==> <<3, 4>>
          <<SubSeq(<<1, 2>>, 5, 4), SubSeq("abc", 2, 3), Len("ab")>> ==> <<<<>>, "bc", 2>>
          Cardinality(Permutations(1..4))                       ==> 24
          ToJson([a |-> <<1, {TRUE}>>])                         ==> "{\\"a\\":[1,[true]]}"
          """)
  void evaluates(String expression, String value) {
    assertThat(Specs.evaluate(expression)).hasToString(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
          1 \\div 0                        ==> division by zero: 1 \\div 0
          1 % (-2)                         ==> the divisor must be positive: 1 % -2
          <<1>>[2]                         ==> 2 is not in the domain of <<1>>
          [a |-> 1].b                      ==> "b" is not in the domain of [a |-> 1]
          Head(<<>>)                       ==> the empty sequence has no head
          SubSeq(<<1>>, 1, 2)              ==> 1..2 is not within the domain of <<1>>
          CHOOSE n \\in 1..2 : n > 2       ==> CHOOSE finds no member of {1, 2} that fits
          CASE FALSE -> 1                  ==> no arm of the CASE applies
          1 + "a"                          ==> expected an integer, but found "a"
          TRUE /\\ 1                       ==> expected TRUE or FALSE, but found 1
          Cardinality(Nat)                 ==> the infinite set Nat has no cardinality
          Assert(FALSE, "too far")         ==> too far
          """)
  void reportsWhatIsUndefined(String expression, String message) {
    assertThatThrownBy(() -> Specs.evaluate(expression))
        .isInstanceOf(EvaluationException.class)
        .hasMessage(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          2^(10^9)                                   ==> past the limit of 1048576 bits
          {s : s \\in SUBSET (1..100)}               ==> there are too many
          \\A s \\in SUBSET (1..100) : 0 \\notin s   ==> there are too many
          \\E n \\in Int : n = 1                     ==> not known to be finite
          Nat \\cup {0} = Nat                        ==> cannot compare
          LET RECURSIVE R(_) R(n) == R(n + 1) IN R(0) ==> the recursion is too deep
          Gen(2)                                     ==> Gen needs the symbolic engine
          Guess({1, 2})                              ==> can branch on Guess only
          """)
  void refusesWithAPlace(String expression, String reason) {
    assertThatThrownBy(() -> Specs.evaluate(expression))
        .hasMessageContaining(reason)
        .isInstanceOfSatisfying(
            UnsupportedException.class, e -> assertThat(e.diagnostic().span()).isNotNull());
  }

  @Test
  void anErrorHasItsChainOfCalls() {
    Evaluator evaluator =
        new Evaluator(Specs.model("Inner(s) == Head(s)\nOuter == Inner(<<>>)\nE == Outer", ""));
    assertThatThrownBy(() -> evaluator.evaluate(Specs.definition(evaluator, "E")))
        .isInstanceOfSatisfying(
            EvaluationException.class,
            e ->
                assertThat(e.calls())
                    .extracting(Explanation.Call::operator)
                    .containsExactly("Inner", "Outer"));
  }

  @Test
  void anOverrideReplacesTheDefinition() {
    OperatorOverride twice =
        new OperatorOverride() {
          @Override
          public String module() {
            return "M";
          }

          @Override
          public String name() {
            return "Slow";
          }

          @Override
          public Value apply(List<Value> arguments, Words words) {
            return Integers.times(IntValue.of(2), Integers.integer(arguments.get(0)));
          }
        };
    Evaluator evaluator =
        new Evaluator(Specs.model("Slow(n) == 0\nE == Slow(21)", ""), List.of(twice));
    assertThat(evaluator.evaluate(Specs.definition(evaluator, "E"))).hasToString("42");
    assertThatThrownBy(() -> new Evaluator(Specs.model("E == 1", ""), List.of(twice)))
        .hasMessage("there is an override for M!Slow, which the spec does not define");
  }
}
