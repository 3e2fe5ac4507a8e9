package dev.bmc.frontend.syntax;

import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cfg file as written.
 *
 * @param words its strings and model values, in order
 */
public record Config(List<Assignment> assignments, List<Entry> entries, List<String> words) {
  public static final Config EMPTY = new Config(List.of(), List.of(), List.of());

  public enum Section {
    INIT,
    NEXT,
    SPECIFICATION,
    SYMMETRY,
    VIEW,
    ALIAS,
    CHECK_DEADLOCK,
    INVARIANT,
    PROPERTY,
    CONSTRAINT,
    ACTION_CONSTRAINT,
    POSTCONDITION;

    boolean takesOneName() {
      return compareTo(INVARIANT) < 0;
    }
  }

  public record Entry(Section section, Name name) {}

  /**
   * {@code name(arguments) = [module] value}, or {@code name <- [module] replacement}. In a value,
   * a reference is a Boolean or a model value.
   */
  public record Assignment(
      Name name, List<Node> arguments, @Nullable Name module, Node value, boolean replacement) {}

  public List<Name> all(Section section) {
    List<Name> names = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.section() == section) {
        names.add(entry.name());
      }
    }
    return names;
  }

  public @Nullable Name one(Section section) {
    List<Name> names = all(section);
    return names.isEmpty() ? null : names.get(0);
  }
}
