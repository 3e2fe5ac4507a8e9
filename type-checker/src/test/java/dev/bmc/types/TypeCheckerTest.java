package dev.bmc.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeCheckerTest {
  private static Source source(String body) {
    return new Source(
        "T.tla",
        "---- MODULE T ----\nEXTENDS Integers, Sequences, FiniteSets, TLC, Apalache, Variants\n"
            + body
            + "\n====\n");
  }

  private static Spec load(String body) {
    return Frontend.load(source(body));
  }

  private static Definition last(Spec spec) {
    return spec.definitions().get(spec.definitions().size() - 1);
  }

  private static List<String> messages(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Diagnostic::message).toList();
  }

  private static Typing clean(Spec spec) {
    Typing typing = TypeChecker.check(spec);
    assertThat(messages(typing.contradictions())).isEmpty();
    assertThat(messages(typing.warnings())).isEmpty();
    return typing;
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          D == {1, 2} ::: Set(Int)
          D == {1, "a"} ::: Set(Int | Str)
          D == "n_OF_NODE" ::: NODE
          D == <<1, "a">> ::: <<Int, Str>>
          D == {<<>>, <<1>>, <<1, 2>>} ::: Set(Seq(Int))
          D == Append(<<1>>, 2) ::: Seq(Int)
          D == "ab" \\o "c" ::: Str
          D == [x \\in 1..2, y \\in STRING |-> {x}] ::: <<Int, Str>> -> Set(Int)
          D == 1 :> "a" @@ <<>> ::: Int -> Str
          D == [a |-> 1] @@ [b |-> TRUE] ::: { a: Int, b: Bool }
          D == {[t |-> "a", n |-> 1], [t |-> "b"]} ::: Set([n: Int, t: Str])
          D == [a : Nat, b : SUBSET BOOLEAN] ::: Set({ a: Int, b: Set(Bool) })
          D == {Variant("A", 1), Variant("B", UNIT)} ::: Set(A(Int) | B(UNIT))
          D(v) == VariantGetOrElse("A", v, 0) ::: (A(Int) | a) => Int
          D(x) == {x} ::: (a) => Set(a)
          D(r) == r.n + 1 ::: ({ n: Int, a }) => Int
          D(f) == {f[k] : k \\in DOMAIN f} ::: (a -> b) => Set(b)
          D(F(_), s) == F(Head(s)) ::: ((a) => b, Seq(a)) => b
          Id(x) == x D == <<Id(1), Id("a")>> ::: <<Int, Str>>
          D == LET E == {} IN <<E \\cup {1}, E \\cup {"a"}>> ::: <<Set(Int), Set(Str)>>
          RECURSIVE D(_) D(s) == IF s = <<>> THEN 0 ELSE Head(s) + D(Tail(s)) ::: (Seq(Int)) => Int
          D[n \\in Nat] == IF n = 0 THEN <<>> ELSE Append(D[n - 1], n) ::: Int -> Seq(Int)
          RECURSIVE D(_) D(n) == IF n = 0 THEN {} ELSE {D(n - 1)} ::: (Int) => Set(?)
          D == ApaFoldSet(LAMBDA s, e : Append(s, e), <<>>, {"a"}) ::: Seq(Str)
          None == CHOOSE v : v \\notin Nat D == Nat \\cup {None} ::: Set(Int | MODEL_VALUE)
          VARIABLE x A == x = {} B == x' = x \\cup {1} D == x ::: Set(Int)
          VARIABLE x A == x = "none" B == x' = 1 D == x + 1 ::: Int
          CONSTANT N A == 1..N D == N ::: Int
          CONSTANT C A == C = "none" \\/ C.size > 0 D == TRUE ::: Bool
          F(x) == IF x = "none" THEN 0 ELSE x + 1 D == F("none") + F(1) ::: Int
          F(m) == IF m.t = 1 THEN m.n ELSE 0 D == F([t |-> 0]) + F([t |-> 1, n |-> 2]) ::: Int
          D(m) == m.n = "none" \\/ m.n > 0 ::: ({ n: Int | Str, a }) => Bool
          D == CASE TRUE -> 1 [] OTHER -> Assert(FALSE, "no") ::: Int
          D == TLCGet(1).any + 1 ::: Int
          """)
  void infers(String body, String type) {
    Spec spec = load(body);
    assertThat(clean(spec).of(last(spec))).hasToString(type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          Int -> Str -> Bool ::: Int -> Str -> Bool
          (Int -> Str) -> Bool ::: (Int -> Str) -> Bool
          () => Set(<<Int, NODE>>) ::: Set(<<Int, NODE>>)
          {b: Seq(a), a: Int, r} ::: { a: Int, b: Seq(a), r }
          [a: Int] ::: [a: Int]
          B({}) | A(Int) | r ::: A(Int) | B({}) | r
          Variant(r) ::: Variant(r)
          Set($entry) -> OLD ::: Set({ term: Int }) -> Seq({ term: Int })
          """)
  void readsAnnotations(String annotation, String type) {
    Spec spec =
        load(
            """
            \\* @typeAlias: OLD = Seq($entry);
            \\* @typeAlias: entry = { // the term; no more
            \\*   term: Int };
            VARIABLE (* @type: %s; *) x
            """
                .formatted(annotation));
    assertThat(clean(spec).of(spec.variables().get(0))).hasToString(type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          D == 1 + "a" ::: "a" ::: expected an integer, found Str
          D == 1 /\\ TRUE ::: 1 ::: expected a Boolean, found Int
          D == 1 \\in <<1>> ::: <<1>> ::: expected a set, found <<Int>>
          D == Len({1}) ::: {1} ::: expected a sequence, found Set(Int)
          D == DOMAIN 3 ::: 3 ::: expected a function, found Int
          D == <<1, 2>>[3] ::: 3 ::: no index 3 in <<Int, Int>>
          D == [n \\in Nat |-> n].a ::: a ::: no field a in Int -> Int
          D == [[size |-> 1] EXCEPT !.szie = 2] ::: szie ::: no field szie in { size: Int }
          F(x) == x + 1 D == F(1) + F("a") ::: "a" ::: expected an integer, found Str
          F(m) == m.tpye G(m) == F(m) D == G([type |-> 1]) ::: tpye ::: no field tpye in { type: Int }
          VARIABLE x A == x > 0 B == x' = {1} ::: x ::: expected an integer, found Set(Int)
          ASSUME 1 + 1 ::: 1 + 1 ::: expected a Boolean, found Int
          """)
  void warnsOfWhatNoValueSupports(String body, String place, String message) {
    Typing typing = TypeChecker.check(load(body));
    assertThat(typing.contradictions()).isEmpty();
    assertThat(messages(typing.warnings())).containsExactly(message);
    assertThat(typing.warnings().get(0).span().text()).isEqualTo(place);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          Integer ::: unknown type Integer
          Set(Int ::: expected )
          Int Int ::: expected the end of the type
          $missing ::: no @typeAlias defines missing
          {a: Int, a: Str} ::: the field a is given twice
          {name Int} ::: expected : after name
          (Int, Int) -> Int ::: expected => after an operator's parameters (a tuple is written <<A, B>>)
          Int; @typeAlias: loop = Set($loop) ::: the alias loop is defined by itself
          """)
  void warnsOfUnreadableAnnotations(String annotation, String message) {
    Typing typing = TypeChecker.check(load("VARIABLE (* @type: " + annotation + "; *) x"));
    assertThat(typing.contradictions()).isEmpty();
    assertThat(messages(typing.warnings()))
        .containsExactly("cannot read the annotation: " + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          Int ::: D == x = "a" ::: expected Int by the annotation of x, found Str
          Int ::: D == x' = IF x > 0 THEN x ELSE "a" ::: expected Int by the annotation of x, found Int | Str
          Int ::: Set(v) == x' = v D == Set(TRUE) ::: expected Int by the annotation of x, found Bool
          Str ::: D == x + 1 ::: expected an integer, found Str, by the annotation of x
          NODE ::: D == x = "a_OF_EDGE" ::: expected NODE by the annotation of x, found EDGE
          Set(Int) ::: D == x' = x \\cup {"a"} ::: expected Int by the annotation of x, found Int | Str
          Seq(Int) ::: D == x = <<1, "a">> ::: expected Int by the annotation of x, found Str
          Str -> Int ::: D == x = <<1>> ::: expected Str by the annotation of x, found Int
          Str -> Int ::: D == [x EXCEPT !["k"] = {}] ::: expected Int by the annotation of x, found Set(?)
          <<Int, Int>> ::: D == x = <<1>> ::: expected <<Int, Int>> by the annotation of x, found <<Int>>
          {a: Int} ::: D == x.b ::: no field b in { a: Int }, by the annotation of x
          {a: Int, b: Int} ::: D == x = [a |-> 1] ::: expected { a: Int, b: Int } by the annotation of x, found { a: Int }
          A(Int) ::: D == x = Variant("B", 1) ::: expected A(Int) by the annotation of x, found B(Int)
          A(Int) ::: D == VariantGetUnsafe("B", x) ::: no tag B in A(Int), by the annotation of x
          Int ::: (* @type: Int => Str; *) F(n) == n ::: expected Str by the annotation of F, found Int
          Int ::: (* @type: Str => Str; *) F(n) == n D == F(1) ::: expected Str by the annotation of F, found Int
          Int ::: (* @type: Int; *) F(n) == 1 ::: F has 1 parameter, but its annotation Int has 0
          Int ::: (* @type: a => Set(a); *) F(n) == n ::: F has the type (a) => Set(a) only if a type contains itself
          """)
  void findsContradictions(String annotation, String body, String message) {
    Typing typing = TypeChecker.check(load("VARIABLE (* @type: " + annotation + "; *) x\n" + body));
    assertThat(messages(typing.contradictions())).containsExactly(message);
    assertThat(typing.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          Seq(Int) ::: D == x = [i \\in 1..3 |-> i] \\/ x = <<>> \\/ x = <<1, 2>>
          Str -> Int ::: D == x = [a |-> 1, b |-> 2] \\/ x = <<>>
          Set([t: Str, n: Int]) ::: D == x = {[t |-> "a"], [t |-> "b", n |-> 1]}
          Int ::: D == PrintT({x, "a"}) /\\ x = 1
          Int ::: VARIABLE y D == y' = x \\/ y' = "none" \\/ x' = y
          {a: Int, b: Str} ::: D == \\A k \\in DOMAIN x : PrintT(x[k])
          Int ::: None == CHOOSE v : v \\notin Int D == x = None
          {a: Int, b: Str} ::: (* @type: {a: Int, r} => {a: Int, r}; *) F(r) == r D == x' = F(x)
          Int ::: VARIABLE y (* @type: a remark; *)\\nVARIABLE z
          """)
  void acceptsWhatObeysTheAnnotation(String annotation, String body) {
    clean(load("VARIABLE (* @type: " + annotation + "; *) x\n" + body.replace("\\nV", "\nV")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          Set(NODE) ::: {n1, n2} ::: 0
          Set(NODE) ::: {1, 2} ::: 0
          Int ::: Nil ::: 0
          Int ::: "a" ::: 1
          Set(NODE) ::: 1 ::: 1
          """)
  void checksTheValuesOfTheCfg(String annotation, String value, int contradictions) {
    Source module = source("CONSTANT (* @type: " + annotation + "; *) C\nASSUME C = C");
    Spec spec = Frontend.model(module, "CONSTANT C = " + value, ModelOptions.DEFAULT).spec();
    assertThat(TypeChecker.check(spec).contradictions()).hasSize(contradictions);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ::: ",
      textBlock =
          """
          VARIABLE (* @type: Str -> Seq({a: N}); *) x D == x = Gen(2) ::: Str -> Seq({ a: N })
          D == \\A n \\in {Gen(1)} : n > 0 ::: Int
          VARIABLE x D == x = Gen(3) E == x' = x \\cup {TRUE} ::: Set(Bool)
          VARIABLE (* @type: Set(Int); *) x D == Gen(2) E == x = D ::: Set(Int)
          D == Gen(1) ::: ?
          """)
  void givesGenTheTypeOfItsContext(String body, String type) {
    Spec spec = load(body);
    Definition owner =
        spec.definitions().stream().filter(d -> d.name().equals("D")).findAny().get();
    assertThat(clean(spec).ofGen(gens(owner.body()).findAny().get())).hasToString(type);
  }

  private static Stream<Expr.Apply> gens(Expr expr) {
    return expr instanceof Expr.Apply apply && apply.operator() == Builtin.GEN
        ? Stream.of(apply)
        : expr.children().stream().flatMap(TypeCheckerTest::gens);
  }

  @Test
  void refusesAnAliasThatDoublesTooOften() {
    List<String> lines = new ArrayList<>(List.of("\\* @typeAlias: T0 = Int;"));
    for (int i = 1; i <= 16; i++) {
      lines.add("\\* @typeAlias: T%d = <<T%d, T%d>>;".formatted(i, i - 1, i - 1));
    }
    assertThat(messages(TypeChecker.check(load(String.join("\n", lines))).warnings()))
        .containsExactly("cannot read the annotation: the type has more than 100000 parts");
  }

  @Test
  void cutsOffATypeThatDoublesWithEachDefinition() {
    List<String> lines = new ArrayList<>(List.of("D0(x) == <<x, 1>>"));
    for (int i = 1; i <= 60; i++) {
      lines.add("D%d(x) == <<D%d(x), D%d(x)>>".formatted(i, i - 1, i - 1));
    }
    Spec spec = load(String.join("\n", lines));
    assertThat(clean(spec).of(last(spec)).toString()).contains("?").hasSizeLessThan(20_000);
  }
}
