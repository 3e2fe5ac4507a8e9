package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.List;
import java.util.Map;

/**
 * One disjunct of an action, with values for the names bound around it.
 *
 * @param name the last definition entered on the way to it
 * @param arguments of that definition
 * @param bindings a value for each free local of the body
 */
public record ActionInstance(
    String name, List<Value> arguments, Map<Local, Value> bindings, Expr body, Span span) {
  /** As a user would write the call. */
  public String label() {
    StringBuilder out = new StringBuilder(name);
    for (int i = 0; i < arguments.size(); i++) {
      out.append(i == 0 ? "(" : ", ").append(arguments.get(i));
    }
    return out.append(arguments.isEmpty() ? "" : ")").toString();
  }
}
