package dev.bmc.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** One run of the command line, as if from a folder. */
record Invocation(int exit, String out, String err) {
  private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");
  private static final Pattern FILE =
      Pattern.compile("[\\w/]+\\.(tla|cfg|html|dot|smt2|\\w*json\\w*)");

  static void module(Path folder, String name, String body) throws IOException {
    Files.writeString(
        folder.resolve(name + ".tla"), "---- MODULE " + name + " ----\n" + body + "====\n");
  }

  static Invocation in(Path folder, String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit = Main.run(words(folder, line), new PrintWriter(out), new PrintWriter(err));
    return new Invocation(exit, relative(folder, out), relative(folder, err));
  }

  /** Paths under examples/ are the project's; other file names are in the folder. */
  static String[] words(Path folder, String line) {
    List<String> words = new ArrayList<>();
    WORD.matcher(line)
        .results()
        .map(match -> match.group(1) != null ? match.group(1) : match.group())
        .map(word -> word.startsWith("examples/") ? "../" + word : word)
        .map(word -> FILE.matcher(word).matches() ? folder.resolve(word).toString() : word)
        .forEach(words::add);
    Command command = words.isEmpty() ? null : Commands.named(words.get(0));
    if (command != null && command.flags().contains(Flags.OUT_DIR)) {
      words.add(1, "--out-dir=" + folder.resolve("out"));
    }
    return words.toArray(String[]::new);
  }

  private static String relative(Path folder, StringWriter text) {
    return text.toString()
        .replace(folder + File.separator, "")
        .replace("../examples/", "examples/");
  }
}
