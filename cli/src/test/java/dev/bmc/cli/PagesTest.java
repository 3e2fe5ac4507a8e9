package dev.bmc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.api.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The README and the docs show what bmc really does. */
class PagesTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\\R(.*?)^```");
  private static final Pattern MODULE = Pattern.compile("^-+ MODULE (\\w+)");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^\\$ (?:bin/)?bmc (.*)\\R((?:(?!\\$ ).*\\R)*)");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(Stream.of(Path.of("../README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  /** A whole module in a tla block is saved under its name, and a cfg block beside the last one. */
  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  void commandsPrintWhatIsShown(Path page) throws IOException {
    String module = "";
    for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
      String text = block.group(2);
      List<MatchResult> header = MODULE.matcher(text).results().toList();
      if (block.group(1).equals("tla") && !header.isEmpty()) {
        module = header.get(0).group(1);
        Files.writeString(folder.resolve(module + ".tla"), text);
      } else if (block.group(1).equals("cfg")) {
        Files.writeString(folder.resolve(module + ".cfg"), text);
      } else {
        COMMAND.matcher(text).results().forEach(match -> run(match.group(1), match.group(2)));
      }
    }
  }

  private void run(String command, String shown) {
    // Of several shortest traces, one worker always finds the same.
    Invocation run = Invocation.in(folder, command.replaceFirst("^explore ", "$0--workers=1 "));
    List<String> lines =
        shown.lines().filter(line -> !line.isBlank() && !line.equals("...")).toList();
    assertThat(run.exit()).as(command + "\n" + run.err()).isNotEqualTo(Main.USAGE);
    if (!lines.isEmpty()) {
      assertThat(run.err() + run.out()).as(command).containsSubsequence(lines);
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  void linksLeadToFiles(Path page) throws IOException {
    Pattern link = Pattern.compile("]\\(([\\w./-]+\\.(?:md|png|svg|tla|java))[#)]");
    assertThat(link.matcher(Files.readString(page)).results().map(match -> match.group(1)))
        .allSatisfy(target -> assertThat(page.resolveSibling(target)).exists());
  }

  @Test
  void theReferenceHasEveryCommandFlagAndVerdict() throws IOException {
    String reference = Files.readString(Path.of("../docs/commands.md"));
    for (Command command : Commands.ALL) {
      assertThat(reference).contains("`" + command.name());
      for (Flag flag : command.flags()) {
        if (flag.kind() != Flag.Kind.POSITIONAL) {
          assertThat(reference).containsPattern("`" + flag.name() + "[ `]");
        }
      }
    }
    for (Verdict verdict : Verdict.values()) {
      assertThat(reference).contains("| `" + verdict.label() + "` | " + verdict.exitCode() + " |");
    }
  }
}
