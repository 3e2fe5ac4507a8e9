package dev.bmc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslateTest {
  private final StringWriter printed = new StringWriter();

  @ParameterizedTest
  @CsvSource({
    "x' = 1, x' = 2, its translation has been edited; --force",
    "chksum(tla), sum, its translation has no chksum(tla)"
  })
  void overwritesEditsOnlyWhenForced(String from, String to, String cause, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("M.tla");
    Files.writeString(
        file, "---- MODULE M ----\n(* --algorithm A { variable x = 0; { a: x := 1 } } *)\n====\n");
    assertThat(run("translate", "--write", file.toString())).isZero();
    assertThat(run("translate", "--write", file.toString())).isZero();
    String fresh = Files.readString(file);
    String edited = fresh.replace(from, to);
    Files.writeString(file, edited);

    assertThat(run("translate", "--write", file.toString())).isEqualTo(151);
    assertThat(printed.toString()).contains(cause);
    assertThat(file).hasContent(edited);

    assertThat(run("translate", "--write", "--force", file.toString())).isZero();
    assertThat(file).hasContent(fresh);
  }

  private int run(String... args) {
    return Main.run(args, new PrintWriter(printed), new PrintWriter(printed));
  }
}
