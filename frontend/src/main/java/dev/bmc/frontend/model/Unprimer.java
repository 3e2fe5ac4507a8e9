package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Uses;
import dev.bmc.frontend.resolve.Copier;
import dev.bmc.frontend.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the primes out of a formula and the definitions that it uses, but not out of ENABLED. */
final class Unprimer extends Copier {
  private final Dependencies dependencies;
  private final Map<Definition, Definition> copies = new HashMap<>();
  private int withinEnabled;

  Unprimer(Dependencies dependencies) {
    this.dependencies = dependencies;
  }

  @Override
  public Expr visit(Expr.Apply e, Span span) {
    if (e.operator() == Builtin.PRIME && withinEnabled == 0) {
      return copy(e.arguments().get(0));
    }
    int outer = withinEnabled;
    withinEnabled += e.operator() == Builtin.ENABLED ? 1 : 0;
    Expr copy = super.visit(e, span);
    withinEnabled = outer;
    return copy;
  }

  @Override
  protected Expr call(Expr.Call call, List<Expr> arguments) {
    Definition original = call.definition();
    Uses uses = dependencies.of(original.body());
    if (withinEnabled > 0 || (uses.primedVariables().isEmpty() && uses.primedLocals().isEmpty())) {
      return super.call(call, arguments);
    }
    Definition copy = copies.get(original);
    if (copy == null) {
      copy = head(original, List.of());
      copies.put(original, copy);
      copy.define(copy(original.body()));
    }
    return new Expr.Call(copy, arguments, call.span());
  }
}
