package dev.bmc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.UnsupportedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundled modules, through evaluation. */
class LibraryTest {
  @TempDir Path folder;

  private List<Value> values(String module, String... expressions) throws IOException {
    String text =
        "---- MODULE Use ----\nEXTENDS Integers, Sequences, FiniteSets, TLC, %s\nASSUME <<%s>>\n===="
            .formatted(module, String.join(", ", expressions));
    Path spec = Files.writeString(folder.resolve("Use.tla"), text);
    Files.writeString(folder.resolve("Use.cfg"), "");
    Model model = Frontend.model(spec, ModelOptions.DEFAULT);
    return ((FunctionValue) new Evaluator(model).evaluate(model.spec().assumptions().get(0).expr()))
        .values();
  }

  @ParameterizedTest(name = "{1}")
  @CsvFileSource(resources = "library.txt", delimiter = ';', quoteCharacter = '`')
  void evaluates(String module, String expression, String expected) throws IOException {
    List<Value> values = values(module, expression, expected);
    assertThat(values.get(0)).isEqualTo(values.get(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      Json; JsonSerialize("f", 1); JsonSerialize: a spec cannot write files
      TLCExt; TLCFP(1); TLCFP is not supported: states have no fingerprints
      Reals; Real; real numbers are not supported
      """)
  void refuses(String module, String expression, String reason) {
    assertThatThrownBy(() -> values(module, expression))
        .isInstanceOf(UnsupportedException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      FiniteSetsExt; Max({})
      FiniteSetsExt; ChooseUnique(1..3, LAMBDA x : x > 1)
      Bitwise; (-1) & 1
      """)
  void isUndefined(String module, String expression) {
    assertThatThrownBy(() -> values(module, expression)).isInstanceOf(EvaluationException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      Apalache; ApaFoldSet(F(_, _), b, S) == "placeholder"  Mine == 1; Apalache; ApaFoldSet(+, Mine, 1..3); 7
      Apalache; Mine == 1; Apalache; SortSeq(<<2, Mine>>, <); <<1, 2>>
      Variants; Variant(t, v) == [x \\in {t} |-> v]; Variants; Variant("A", 1); [A |-> 1]
      Folds; Mine == 1; FiniteSetsExt; SumSet({Mine, 2}); 3
      """)
  void aUsersCopyKeepsTheBuiltInOperators(
      String copy, String body, String used, String expression, String expected)
      throws IOException {
    Files.writeString(
        folder.resolve(copy + ".tla"), "---- MODULE " + copy + " ----\n" + body + "\n====");
    assertThat(values(used, expression).get(0)).hasToString(expected);
  }

  @Test
  void everyModuleLoads() throws IOException {
    try (Stream<Path> files =
        Files.list(Path.of("../frontend/src/main/resources/dev/bmc/frontend/library"))) {
      List<String> names =
          files.map(file -> file.getFileName().toString().replace(".tla", "")).toList();
      assertThat(names)
          .contains("TLAPS", "RealTime")
          .allSatisfy(
              name ->
                  assertThat(
                          Frontend.load(
                                  new Source(
                                      "Use.tla",
                                      "---- MODULE Use ----\nEXTENDS " + name + "\n===="))
                              .notes())
                      .isEmpty());
    }
  }
}
