package dev.bmc.distribution;

import static java.util.Objects.requireNonNull;

import dev.bmc.cli.Main;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Does a little of everything, while the launcher has the JVM list the classes and lambdas in use.
 * Those go into the class-data archive that later starts map instead of loading.
 */
public final class Training {
  private static final List<String> ON_EXAMPLES =
      List.of(
          "check Lease",
          "check --json --engine symbolic Lease",
          "explore --json WriteOrder",
          "explore --json BoundedQueue",
          "explore Publish",
          "check --json --engine symbolic --length 3 Decoder");
  private static final List<String> ON_SAMPLER =
      List.of(
          "check --json --engine symbolic --no-config --cinit=CInit --inv=Safe,Grows --length=3",
          "check --json --engine symbolic --length=3 --inv Safe",
          "explore --json",
          "compare --json --counts-only --length 2",
          "prove --json --engine symbolic --inv Safe",
          "typecheck");

  private Training() {}

  /** The arguments are the folder of the examples, and one to write in. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path scratch = Files.createDirectories(Path.of(args[1]));
    for (String name : List.of("Sampler.tla", "Sampler.cfg")) {
      try (InputStream in = requireNonNull(Training.class.getResourceAsStream(name))) {
        Files.copy(in, scratch.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    for (String line : ON_EXAMPLES) {
      int last = line.lastIndexOf(' ');
      run(line.substring(0, last), Path.of(args[0], line.substring(last + 1)), scratch);
    }
    for (String line : ON_SAMPLER) {
      run(line, scratch.resolve("Sampler.tla"), scratch);
    }
    loadRemainingClasses();
    Main.main(new String[] {"eval", "1 + 1"});
  }

  private static void run(String line, Path spec, Path scratch) {
    List<String> words = new ArrayList<>(List.of(line.split(" ", -1)));
    words.addAll(List.of("--timeout=5", spec.toString()));
    if (!line.equals("typecheck")) {
      words.add("--out-dir=" + scratch);
    }
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    System.out.println(Main.run(words.toArray(new String[0]), nowhere, nowhere) + " " + words);
  }

  private static void loadRemainingClasses() throws IOException, ClassNotFoundException {
    try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.startsWith("dev/bmc/") && name.endsWith(".class")) {
          String binary = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
          Class.forName(binary, false, Training.class.getClassLoader());
        }
      }
    }
  }
}
