package dev.bmc.conform;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Uses;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A place where the next-state action uses a named action, through disjunctions, {@code \E} and
 * definitions alone.
 *
 * @param path the quantifiers and calls that lead to the body, outermost first
 * @param parameters empty if some argument is no value: an operator, or a variable to assign
 * @param depth how many definitions lie between it and the next-state action, which has 0
 */
record Site(String name, Span span, List<Expr> path, List<Local> parameters, Expr body, int depth) {
  /** Inner actions come before those that contain them, so the whole action is the last. */
  static List<Site> all(Formula next, Dependencies dependencies) {
    List<Site> sites = new ArrayList<>();
    Expr body =
        next.expr() instanceof Expr.Call call && call.arguments().isEmpty()
            ? call.definition().body()
            : next.expr();
    collect(body, List.of(), 1, dependencies, sites);
    sites.add(new Site(next.name(), body.span(), List.of(), List.of(), body, 0));
    return sites;
  }

  private static void collect(
      Expr expr, List<Expr> path, int depth, Dependencies dependencies, List<Site> sites) {
    List<Expr> longer = new ArrayList<>(path);
    longer.add(expr);
    if (expr instanceof Expr.Apply or && or.operator() == Builtin.OR) {
      for (Expr disjunct : or.arguments()) {
        collect(disjunct, path, depth, dependencies, sites);
      }
    } else if (expr instanceof Expr.Binder exists && exists.binding() == Expr.Binding.EXISTS) {
      collect(exists.body(), longer, depth, dependencies, sites);
    } else if (expr instanceof Expr.Call call) {
      Definition action = call.definition();
      boolean values = takesValues(call, dependencies);
      if (values && !action.recursive()) {
        collect(action.body(), longer, depth + 1, dependencies, sites);
      }
      sites.add(
          new Site(
              action.name(),
              action.span(),
              longer,
              values ? action.parameters() : List.of(),
              action.body(),
              depth));
    }
  }

  private static boolean takesValues(Expr.Call call, Dependencies dependencies) {
    List<Local> primed = dependencies.of(call.definition().body()).primedLocals();
    for (int i = 0; i < call.arguments().size(); i++) {
      Expr argument = call.arguments().get(i);
      Uses uses = dependencies.of(argument);
      if (argument instanceof Expr.Lambda
          || !uses.primedVariables().isEmpty()
          || (primed.contains(call.definition().parameters().get(i)) && !uses.stateless())) {
        return false;
      }
    }
    return true;
  }

  /** Which argument is just this bound name, handed down through the calls; else -1. */
  int argumentFrom(Local bound) {
    Set<Local> aliases = new HashSet<>(Set.of(bound));
    for (Expr step : path) {
      if (step instanceof Expr.Call call) {
        for (int i = 0; i < call.arguments().size(); i++) {
          if (call.arguments().get(i) instanceof Expr.LocalRef ref
              && aliases.contains(ref.local())) {
            aliases.add(call.definition().parameters().get(i));
          }
        }
      }
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (aliases.contains(parameters.get(i))) {
        return i;
      }
    }
    return -1;
  }
}
