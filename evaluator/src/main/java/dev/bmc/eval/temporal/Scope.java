package dev.bmc.eval.temporal;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import java.util.ArrayList;
import java.util.List;

/**
 * What surrounds a part of a temporal formula.
 *
 * @param meanings for each local, an expression without free locals
 * @param definitions those of the enclosing {@code LET}s
 */
record Scope(List<Local> locals, List<Expr> meanings, List<Definition> definitions) {
  static final Scope EMPTY = new Scope(List.of(), List.of(), List.of());

  Scope bind(Local local, Expr meaning) {
    int shadowed = locals.indexOf(local);
    if (shadowed < 0) {
      return new Scope(with(locals, local), with(meanings, meaning), definitions);
    }
    List<Expr> replaced = new ArrayList<>(meanings);
    replaced.set(shadowed, meaning);
    return new Scope(locals, replaced, definitions);
  }

  Scope define(Definition definition) {
    return definitions.contains(definition)
        ? this
        : new Scope(locals, meanings, with(definitions, definition));
  }

  Expr meaning(Local local) {
    return meanings.get(locals.indexOf(local));
  }

  /** The same expression without free locals: the body of an operator, applied to the meanings. */
  Expr close(Expr expr) {
    if (expr instanceof Expr.Lambda lambda) {
      Scope inner = this;
      for (Local parameter : lambda.parameters()) {
        inner = inner.bind(parameter, new Expr.LocalRef(parameter, List.of(), parameter.span()));
      }
      return new Expr.Lambda(lambda.parameters(), inner.close(lambda.body()), lambda.span());
    }
    Expr body = definitions.isEmpty() ? expr : new Expr.Let(definitions, expr, expr.span());
    if (locals.isEmpty()) {
      return body;
    }
    Definition operator = new Definition("formula", "", locals, false, null, expr.span());
    operator.define(body);
    return new Expr.Call(operator, meanings, expr.span());
  }

  private static <T> List<T> with(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }
}
