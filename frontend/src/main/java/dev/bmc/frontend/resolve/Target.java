package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * What a name in a cfg or a flag stands for, as an application to its own parameters.
 *
 * @param use a reference to a constant or a variable, a call, or an application of a builtin
 * @param everywhere a replacement of it reaches the copies that instances have made, too
 */
public record Target(String name, List<Local> parameters, Expr use, boolean everywhere) {

  static Target of(String name, Symbol symbol, List<Instance> instances, Span span) {
    List<Local> parameters = new ArrayList<>();
    for (int arity : symbol.signature()) {
      parameters.add(new Local("_" + (parameters.size() + 1), arity, span));
    }
    Expr use = ReferenceResolver.apply(symbol, Copier.references(parameters, span), span);
    for (int i = instances.size() - 1; i >= 0; i--) {
      use = instances.get(i).enter(use, List.of());
    }
    return new Target(name, parameters, use, instances.isEmpty());
  }

  public List<Integer> signature() {
    return Symbol.arities(parameters);
  }

  /** Variables and the operators of the language are not. */
  public boolean isReplaceable() {
    return use instanceof Expr.ConstantRef
        || use instanceof Expr.Call
        || (use instanceof Expr.Apply apply && !apply.operator().module().isEmpty());
  }

  /** A definition to take this one's place, under its name and annotation. */
  public Definition redefine(List<Local> newParameters, Expr body) {
    Definition definition;
    if (use instanceof Expr.Call call) {
      Definition old = call.definition();
      definition =
          new Definition(
              old.name(), old.module(), newParameters, false, old.annotation(), use.span());
    } else {
      Span annotation =
          use instanceof Expr.ConstantRef reference ? reference.constant().annotation() : null;
      definition = new Definition(name, "", newParameters, false, annotation, use.span());
    }
    definition.define(body);
    return definition;
  }
}
