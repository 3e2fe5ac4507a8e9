package dev.bmc.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.api.Bmc;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the unpacked archive as a user would: through a link, from a path with spaces. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveTest {
  @TempDir static Path folder;

  private static Path home() {
    return folder.resolve("my tools/bmc-" + Bmc.VERSION);
  }

  @BeforeAll
  static void install() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("target/bmc-" + Bmc.VERSION + ".zip"));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.toList()) {
        Files.copy(entry, folder.resolve("my tools" + entry));
      }
    }
    assertThat(home().resolve("bin/bmc").toFile().setExecutable(true)).isTrue();
    Files.createSymbolicLink(folder.resolve("bmc"), folder.relativize(home().resolve("bin/bmc")));
    Files.createDirectory(folder.resolve("tmp"));
    Files.writeString(
        folder.resolve("Endless.tla"),
        """
        ---- MODULE Endless ----
        EXTENDS Naturals, TLC
        VARIABLE x
        Init == PrintT("started") /\\ x = 0
        Next == x' = x + 1
        ====
        """);
  }

  private static Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(folder.resolve("bmc").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("my cache").toString());
    builder.environment().put("BMC_JAVA_OPTS", "-Xshare:on -Djava.io.tmpdir=tmp");
    return builder.start();
  }

  @Test
  void findsTheReadmesBugWithZ3() throws Exception {
    Process process = start("check", "--engine=symbolic", home() + "/examples/Lease.tla");
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("Invariant NoLostUpdate is violated");
    assertThat(process.waitFor()).isEqualTo(12);
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    assertThat(folder.resolve("my cache")).isDirectoryRecursivelyContaining("glob:**/bmc.jsa");
  }

  @Test
  void aSignalEndsTheRunWithUnknown() throws Exception {
    Process process = start("explore", "--json", "Endless");
    assertThat(process.errorReader(UTF_8).lines().anyMatch("\"started\""::equals)).isTrue();
    process.toHandle().destroy();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .startsWith("{\"verdict\":\"unknown\",\"message\":\"Interrupted.");
    assertThat(process.waitFor()).isEqualTo(3);
  }
}
