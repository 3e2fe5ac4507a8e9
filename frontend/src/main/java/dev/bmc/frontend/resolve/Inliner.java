package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.List;

/** Puts arguments in the place of parameters. */
public final class Inliner extends Copier {
  private final List<Local> parameters;
  private final List<Expr> arguments;

  private Inliner(List<Local> parameters, List<Expr> arguments) {
    this.parameters = parameters;
    this.arguments = arguments;
  }

  public static Expr inline(Expr.Call call) {
    return inline(call.definition().parameters(), call.arguments(), call.definition().body());
  }

  /** A copy that shares no bound name with the original. */
  static Expr fresh(Expr expr) {
    return new Inliner(List.of(), List.of()).copy(expr);
  }

  public static Expr inline(List<Local> parameters, List<Expr> arguments, Expr body) {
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
