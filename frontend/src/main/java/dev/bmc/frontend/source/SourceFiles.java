package dev.bmc.frontend.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads users' files as UTF-8. Other bytes become U+FFFD, which is harmless in a comment. */
public final class SourceFiles {
  private SourceFiles() {}

  public static Source read(Path file, InputException.Kind kind) {
    try (InputStream in = new FileInputStream(file.toFile())) {
      return read(file.toString(), in);
    } catch (IOException e) {
      String message =
          Files.exists(file) ? "Cannot read " + e.getMessage() : "There is no file " + file;
      throw new InputException(kind, null, message);
    }
  }

  public static Source read(String name, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
    if (bytes.length > Limits.FILE_BYTES) {
      throw new UnsupportedException(
          null, name + " is larger than the limit of " + (Limits.FILE_BYTES >> 20) + " MiB");
    }
    String text = new String(bytes, UTF_8);
    return new Source(name, text.startsWith("\uFEFF") ? text.substring(1) : text);
  }
}
