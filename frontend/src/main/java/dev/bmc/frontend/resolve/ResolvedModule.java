package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Formula;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A module with all that it extends. Its variables have no indexes yet.
 *
 * @param exports what is not {@code LOCAL}, in the order of the text
 * @param ancestry it and the modules that it extends, each after those that it extends
 */
record ResolvedModule(
    String name, Scope scope, Map<String, Symbol> exports, Set<Contents> ancestry) {

  /** What one module adds by itself. Compared by identity. */
  static final class Contents {
    final List<Symbol> definitions = new ArrayList<>();
    final List<Formula> assumptions = new ArrayList<>();
  }

  /** Its constants and variables. */
  Map<String, Symbol> parameters() {
    Map<String, Symbol> parameters = new LinkedHashMap<>();
    for (Map.Entry<String, Symbol> export : exports.entrySet()) {
      if (isParameter(export.getValue())) {
        parameters.put(export.getKey(), export.getValue());
      }
    }
    return parameters;
  }

  static boolean isParameter(Symbol symbol) {
    return symbol instanceof Symbol.OfConstant || symbol instanceof Symbol.OfVariable;
  }
}
