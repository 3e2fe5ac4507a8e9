package dev.bmc.frontend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.model.Query;
import dev.bmc.frontend.source.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FilesTest {
  private static final String SPEC =
      """
      ---- MODULE M ----
      CONSTANT N \\* café
      op == /\\ 1 => N
            /\\ 2
      ====
      """;

  @TempDir Path folder;

  private static String module(String name, String units) {
    return "---- MODULE " + name + " ----\n" + units + "\n====\n";
  }

  private Path write(String name, String units) throws IOException {
    return Files.writeString(folder.resolve(name + ".tla"), module(name, units));
  }

  private String op(Path spec, Path... libraries) {
    return Specs.show(Specs.definition(Frontend.load(spec, List.of(libraries)), "op").body());
  }

  static Stream<byte[]> savedForms() {
    return Stream.of(
        SPEC.getBytes(UTF_8),
        SPEC.getBytes(ISO_8859_1),
        SPEC.replace("\n", "\r\n").getBytes(UTF_8),
        SPEC.replace("\n", "\r").getBytes(UTF_8),
        ("\uFEFF" + SPEC.strip()).getBytes(UTF_8),
        SPEC.replace("op == ", "op ==\t").replace("      /", "\t/").getBytes(UTF_8),
        ("A \"title (* ----\n" + SPEC + "notes \" (*").getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void readsASpecHoweverItWasSaved(byte[] bytes) throws IOException {
    Files.write(folder.resolve("M.tla"), bytes);
    Files.writeString(folder.resolve("M.cfg"), "\uFEFFCONSTANT\r\n\tN = 3 \\* é");
    Model model = Frontend.model(folder.resolve("M"), ModelOptions.DEFAULT);
    assertThat(model.spec().definitions())
        .map(Specs::show)
        .containsExactly("N == 3", "op == (AND (IMPLIES 1 N) 2)");
  }

  @Test
  void namesTheEncodingWhereItMatters() throws IOException {
    Path file = folder.resolve("M.tla");
    Files.writeString(file, SPEC, UTF_16);
    assertThat(Specs.errors(InputException.Kind.SYNTAX, () -> Frontend.checkSyntax(file)))
        .endsWith("Expected a line such as ---- MODULE Name ----; save the file as UTF-8");
    Files.writeString(file, module("M", "op == \"é\""), ISO_8859_1);
    assertThat(Specs.errors(InputException.Kind.SYNTAX, () -> Frontend.checkSyntax(file)))
        .endsWith(":2:8 This string is not valid UTF-8; save the file as UTF-8");
  }

  @Test
  void searchesTheFileThenItsFolderThenTheLibraries() throws IOException {
    Path jar = folder.resolve("library.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("modules/A.tla"));
      zip.write(module("A", "op == 1").getBytes(UTF_8));
    }
    Path spec = write("M", "EXTENDS A");
    assertThat(op(spec, jar)).isEqualTo("1");
    write("A", "op == 2");
    assertThat(op(spec, jar)).isEqualTo("2");
    Files.writeString(spec, module("M", "EXTENDS A") + module("Old", "(") + module("A", "op == 3"));
    assertThat(op(spec, jar)).isEqualTo("3");
  }

  @Test
  void keepsPrimitivesInAUsersCopyOfAModule() throws IOException {
    write("Apalache", "Gen(size) == {}\nMine == 1");
    assertThat(op(write("M", "EXTENDS Apalache, TLC\nop == Gen(Mine)"))).isEqualTo("(GEN Mine)");
  }

  @Test
  void letsAUsersNameReplaceThatOfACommunityModule() throws IOException {
    assertThat(op(write("M", "EXTENDS SequencesExt\nLast == 1\nop == Last"))).isEqualTo("Last");
  }

  @Test
  void resolvesAnExpressionWithOrWithoutASpec() throws IOException {
    Query alone = Frontend.constantExpression("Cardinality({-1})", null, ModelOptions.DEFAULT);
    assertThat(Specs.show(alone.formula().expr())).isEqualTo("(CARDINALITY (SET_OF (NEGATE 1)))");
    Path spec = write("M", "CONSTANT Unset\nVARIABLE x\nOne == 1");
    Query inside = Frontend.constantExpression("One + 1", spec, ModelOptions.DEFAULT);
    assertThat(Specs.show(inside.formula().expr())).isEqualTo("(PLUS One 1)");
    assertThat(
            Specs.errors(
                InputException.Kind.SYNTAX,
                () -> Frontend.constantExpression("x", spec, ModelOptions.DEFAULT)))
        .isEqualTo("expression:1:1 Expected an expression without variables");
  }
}
