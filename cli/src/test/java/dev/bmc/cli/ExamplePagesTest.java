package dev.bmc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of counts in the page on making a model smaller is true. */
class ExamplePagesTest {
  private static final String COUNTS = "(?m)`(Pool.*)` \\| ([\\d,]+) \\| ([\\d,]+) \\|$";

  @TempDir Path outDir;

  private static Stream<MatchResult> find(String regex, String page) throws IOException {
    return Pattern.compile(regex).matcher(Files.readString(Path.of("../docs", page))).results();
  }

  static Stream<Arguments> counts() throws IOException {
    return find(COUNTS, "optimizing.md")
        .map(match -> Arguments.of(match.group(1), match.group(2), match.group(3)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("counts")
  void countsWhatThePageSays(String arguments, String distinct, String generated) {
    assertThat(run("explore " + arguments.replaceAll("(^|--config )", "$1../examples/optimizing/")))
        .startsWith("ok: ")
        .contains(" " + distinct + " distinct, " + generated + " generated");
  }

  private String run(String command) {
    List<String> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
    arguments.addAll(List.of("--workers=1", "--out-dir=" + outDir));
    StringWriter out = new StringWriter();
    Main.run(
        arguments.toArray(String[]::new),
        new PrintWriter(out),
        new PrintWriter(new StringWriter()));
    return out.toString();
  }
}
