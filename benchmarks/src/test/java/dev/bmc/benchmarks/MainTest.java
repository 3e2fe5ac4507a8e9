package dev.bmc.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The whole harness, with shell scripts in place of the checkers. */
@DisabledOnOs(OS.WINDOWS)
class MainTest {
  private static final String HONEST = "if grep -q TRUE Model.cfg; then exit 12; fi";

  private final Map<String, String> environment = new HashMap<>();
  private final StringWriter progress = new StringWriter();
  private Path root;

  @BeforeEach
  void createProject(@TempDir Path temp) throws IOException {
    root = temp.resolve("it's a project");
    Files.createDirectories(root.resolve("bin"));
    Path specs = Files.createDirectories(root.resolve("benchmarks/specs"));
    try (var files = Files.newDirectoryStream(Path.of("specs"))) {
      for (Path file : files) {
        Files.copy(file, specs.resolve(file.getFileName()));
      }
    }
    script("bmc", "echo '{\"distinctStates\": 1234}'; " + HONEST);
  }

  private Path script(String name, String body) throws IOException {
    Path file = Files.writeString(root.resolve("bin").resolve(name), "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  private void peer(String name, String body) throws IOException {
    environment.put(name, "sh \"" + script(name, body) + "\"");
  }

  private int run(String... arguments) {
    return new CommandLine(new Main(root, environment, new PrintWriter(progress)))
        .execute(arguments);
  }

  private Path result(String file) {
    return root.resolve("benchmarks/target/results").resolve(file);
  }

  @Test
  void runsTheWholeSuiteWithoutPeers() {
    assertThat(run()).isZero();
    assertThat(result("results.md"))
        .content()
        .contains("| Problem | bmc | bmc, symbolic only |\n", "N = 5, all states (1,234) |")
        .contains("](finding.svg)", "](proving.svg)")
        .doesNotContain("Fault");
  }

  @Test
  void interleavesTheTools() throws IOException {
    peer("APALACHE", HONEST);
    assertThat(run("--only=Ledger, broken", "--runs=2")).isZero();
    assertThat(progress.toString().lines().limit(6).map(s -> s.replaceAll(".*: | \\d.*", "")))
        .containsExactly(
            "bmc", "bmc, symbolic only", "Apalache", "bmc", "bmc, symbolic only", "Apalache");
  }

  @Test
  void failsOnAMissedBug() throws IOException {
    peer("TLC", "exit 0");
    assertThat(run("--only=Ledger, broken")).isEqualTo(1);
    assertThat(result("results.md"))
        .content()
        .contains("**Fault.** Ledger, broken, N = 6, 14 steps: TLC missed the bug");
  }

  @Test
  void comparesCountsOfStates() throws IOException {
    peer("TLC", "echo '9999 states generated, 1234 distinct states found, 0 states left'");
    assertThat(run("--only=Mutex.*all states")).isZero();
    peer("TLC", "echo '9999 states generated, 1235 distinct states found, 0 states left'");
    assertThat(run("--only=Mutex.*all states")).isEqualTo(1);
    assertThat(progress.toString()).contains("bmc and TLC count different numbers of states");
  }

  @Test
  void dropsAToolFromAPlotAfterItsTimeOut() throws Exception {
    peer("APALACHE", "case \"$*\" in *length=12*) sleep 60;; esac; " + HONEST);
    assertThat(run("--only=Finding", "--limit=1")).isZero();
    assertThat(progress.toString())
        .contains("12 steps: Apalache over 1 s", "32 steps: bmc")
        .doesNotContain("16 steps: Apalache");
    var plot =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(result("finding.svg").toFile());
    int legend = 4;
    assertThat(plot.getElementsByTagName("circle").getLength()).isEqualTo(5 + 5 + 2 + legend);
  }

  @Test
  void refusesAPeerThatDoesNotStart() throws IOException {
    peer("TLC", "echo no such jar; exit 1");
    assertThat(run()).isEqualTo(2);
    assertThat(progress.toString()).isEqualTo("TLC cannot check a trivial spec: no such jar\n");
  }

  @Test
  void refusesToMeasureNothing() {
    assertThat(run("--only=Nonesuch")).isEqualTo(2);
    assertThat(run("--runs=0")).isEqualTo(2);
    assertThat(progress.toString().lines())
        .containsExactly(
            "--only matches no problem and no plot", "--limit and --runs must be at least 1");
  }
}
