package dev.bmc.differential;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tables of {@code grammar.txt}, which explains their format. */
final class Grammar {
  static final Grammar INSTANCE = new Grammar();

  record Rule(int weight, boolean partial, boolean mixing, String template) {}

  final Map<String, List<String>> literals = new LinkedHashMap<>();
  final Map<String, List<Rule>> rules = new LinkedHashMap<>();
  final Map<String, String> bounds = new LinkedHashMap<>();
  final Map<String, List<String>> sets = new LinkedHashMap<>();
  final Map<String, List<String>> shapes = new LinkedHashMap<>();
  final Map<String, String> definitions = new LinkedHashMap<>();
  final Map<String, String> modules = new LinkedHashMap<>();

  private Grammar() {
    try (InputStream in = Grammar.class.getResourceAsStream("grammar.txt")) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split(" ", 3))
          .forEach(words -> add(words[0], words[1], words[2]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(String head, String second, String text) {
    switch (head) {
      case "keep" -> bounds.put(second, text);
      case "all" -> listOf(sets, second).add(text);
      case "vary" -> listOf(shapes, second).add(text);
      case "def" -> definitions.put(second, text);
      case "use" -> modules.put(second, text);
      default -> {
        int weight = second.charAt(0) - '0';
        if (weight == 0) {
          listOf(literals, head).add(text);
        } else {
          listOf(rules, head)
              .add(new Rule(weight, second.endsWith("?"), second.endsWith("~"), text));
        }
      }
    }
  }

  private static <T> List<T> listOf(Map<String, List<T>> table, String key) {
    return table.computeIfAbsent(key, unused -> new ArrayList<>());
  }
}
