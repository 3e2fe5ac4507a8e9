package dev.bmc.frontend.resolve;

import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names in sight at one place. */
final class Scope {
  final String module;

  /** The text is known to be sound, so a name may hide another and levels need no check. */
  final boolean trusted;

  private final @Nullable Scope parent;
  private final Map<String, Symbol> symbols = new LinkedHashMap<>(4);
  private List<Unit> expected = List.of();

  Scope(@Nullable Scope parent, String module, boolean trusted) {
    this.parent = parent;
    this.module = module;
    this.trusted = trusted;
  }

  /** Notes the units that will define names here, for the sake of messages. */
  void expect(List<Unit> units) {
    expected = units;
  }

  /** The definition of a name that is not in sight yet. */
  Unit.@Nullable Define findExpected(String name) {
    for (Unit unit : expected) {
      if (unit instanceof Unit.Define define && define.name().text().equals(name)) {
        return define;
      }
    }
    return parent == null ? null : parent.findExpected(name);
  }

  Scope inner() {
    return new Scope(this, module, trusted);
  }

  void put(String name, Symbol symbol) {
    symbols.put(name, symbol);
  }

  @Nullable Symbol find(String name) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      Symbol symbol = scope.symbols.get(name);
      if (symbol != null) {
        return symbol;
      }
    }
    return null;
  }

  List<String> names() {
    List<String> names = new ArrayList<>();
    for (Scope scope = this; scope != null; scope = scope.parent) {
      names.addAll(scope.symbols.keySet());
    }
    return names;
  }
}
