package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.resolve.Copier;
import dev.bmc.frontend.source.Span;
import java.util.List;

/** Puts arguments in the place of parameters. */
final class Inliner extends Copier {
  private final List<Local> parameters;
  private final List<Expr> arguments;

  private Inliner(List<Local> parameters, List<Expr> arguments) {
    this.parameters = parameters;
    this.arguments = arguments;
  }

  static Expr inline(List<Local> parameters, List<Expr> arguments, Expr body) {
    return parameters.isEmpty() ? body : new Inliner(parameters, arguments).copy(body);
  }

  @Override
  public Expr visit(Expr.LocalRef e, Span span) {
    int index = parameters.indexOf(e.local());
    if (index < 0) {
      return super.visit(e, span);
    }
    Expr argument = arguments.get(index);
    return argument instanceof Expr.Lambda lambda
        ? inline(lambda.parameters(), copyAll(e.arguments()), lambda.body())
        : argument;
  }
}
