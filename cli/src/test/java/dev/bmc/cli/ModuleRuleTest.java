package dev.bmc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dependencies point one way, the engines do not know each other, and one module knows Z3. */
class ModuleRuleTest {
  private static final Pattern MENTION =
      Pattern.compile("\\b(?:dev\\.bmc|com\\.microsoft)\\.([a-z0-9]+)\\.\\w");

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "frontend,     frontend",
    "type-checker, frontend types",
    "evaluator,    frontend eval",
    "explicit,     frontend eval explicit",
    "smt-encoder,  frontend types eval smt z3",
    "bmc,          frontend types eval explicit smt symbolic api conform testing",
    "cli,          frontend eval explicit api cli",
  })
  void mentionsOnlyWhatItMayUse(String module, String allowed) throws IOException {
    List<Path> sources;
    try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
      sources = files.filter(file -> file.toString().endsWith(".java")).toList();
    }
    assertThat(sources).isNotEmpty();
    for (Path source : sources) {
      assertThat(MENTION.matcher(Files.readString(source)).results().map(match -> match.group(1)))
          .as(source.toString())
          .isSubsetOf(allowed.split(" ", -1));
    }
  }
}
