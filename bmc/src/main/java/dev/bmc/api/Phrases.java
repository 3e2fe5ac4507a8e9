package dev.bmc.api;

import dev.bmc.eval.value.Value;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Numbers and lists as messages write them, without the start-up cost of the JDK's formatters. */
public final class Phrases {
  private Phrases() {}

  /** With a comma between thousands. */
  public static String number(long value) {
    StringBuilder digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** To the millisecond, as in {@code 1.250}. */
  public static String seconds(double seconds) {
    long millis = Math.round(1000 * seconds);
    return millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1);
  }

  static String sentence(String text) {
    String closed = text.endsWith(".") || text.endsWith("?") ? text : text + ".";
    // Other first words may be the user's names, whose case matters.
    boolean plain =
        closed.startsWith("the ") || closed.startsWith("a ") || closed.startsWith("an ");
    return plain ? Character.toUpperCase(closed.charAt(0)) + closed.substring(1) : closed;
  }

  static String call(String name, List<Value> arguments) {
    List<String> texts = new ArrayList<>();
    for (Value argument : arguments) {
      texts.add(argument.toString());
    }
    return texts.isEmpty() ? name : name + "(" + String.join(", ", texts) + ")";
  }

  public static String cannotWrite(Path file, IOException problem) {
    String reason;
    if (problem instanceof AccessDeniedException) {
      reason = "Permission denied";
    } else if (problem instanceof NoSuchFileException) {
      reason = "No such folder";
    } else if (problem instanceof FileAlreadyExistsException) {
      reason = "Not a folder";
    } else {
      reason = problem instanceof FileSystemException e ? e.getReason() : problem.getMessage();
    }
    return "Cannot write " + file + ": " + reason + ".";
  }
}
