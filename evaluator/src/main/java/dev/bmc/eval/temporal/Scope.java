package dev.bmc.eval.temporal;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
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

  /**
   * The same expression without free locals: the body of an operator, applied to their meanings.
   * Other locals are left out, since their meanings would count towards its level.
   */
  Expr close(Expr expr, Dependencies dependencies) {
    if (expr instanceof Expr.Lambda lambda) {
      Scope inner = this;
      for (Local parameter : lambda.parameters()) {
        inner = inner.bind(parameter, new Expr.LocalRef(parameter, List.of(), parameter.span()));
      }
      Expr body = inner.close(lambda.body(), dependencies);
      return new Expr.Lambda(lambda.parameters(), body, lambda.span());
    }
    List<Local> free = dependencies.of(expr).locals();
    List<Definition> usable = new ArrayList<>();
    for (Definition definition : definitions) {
      List<Local> captured = new ArrayList<>(dependencies.of(definition.body()).locals());
      captured.removeAll(definition.parameters());
      if (free.containsAll(captured)) {
        usable.add(definition);
      }
    }
    Expr body = usable.isEmpty() ? expr : new Expr.Let(usable, expr, expr.span());
    if (free.isEmpty()) {
      return body;
    }
    List<Expr> arguments = new ArrayList<>();
    for (Local local : free) {
      arguments.add(meaning(local));
    }
    Definition operator = new Definition("formula", "", free, false, null, expr.span());
    operator.define(body);
    return new Expr.Call(operator, arguments, expr.span());
  }

  private static <T> List<T> with(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }
}
