package dev.bmc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The HTML report in headless Chromium. Skipped where there is none on the {@code PATH}. */
class BrowserTest {
  /** Presses keys, and puts in the title what is in view at first and after each. */
  private static final String READER =
      """
      <script>
      const view = () => [...document.querySelectorAll("article:not([hidden]) td > pre")]
          .map(value => value.textContent.length).join("/");
      const seen = [view()];
      for (const key of ["ArrowLeft", "Home", "ArrowLeft", "ArrowRight", "End"]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        seen.push(view());
      }
      document.title = seen.join(" ") + ", " + document.images.length + " images";
      </script>
      """;

  @TempDir Path folder;

  @Test
  void theKeysStepThroughATraceWhoseStringsStayText() throws IOException {
    Optional<Path> chromium =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .map(directory -> Path.of(directory, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(chromium.isPresent());
    Invocation.module(
        folder,
        "S",
        """
        EXTENDS Naturals
        VARIABLES x, note
        Init == x = 1 /\\ note = "<img>"
        Next == x' = 10 * x /\\ UNCHANGED note
        Small == x < 1000
        """);
    Invocation.in(folder, "explore --inv Small --report r.html S.tla");
    Path page = folder.resolve("r.html");
    Files.writeString(page, Files.readString(page).replace("</body>", READER + "</body>"));
    assertThat(rendered(chromium.get(), page))
        .contains("<title>4/7 3/7 1/7 1/7 2/7 4/7, 0 images</title>");
  }

  private String rendered(Path chromium, Path page) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String document = new String(browser.getInputStream().readAllBytes(), UTF_8);
    browser.onExit().join();
    return document;
  }
}
