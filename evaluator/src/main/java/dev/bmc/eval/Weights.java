package dev.bmc.eval;

import dev.bmc.frontend.ir.Expr;
import java.util.IdentityHashMap;

/** Rough costs of expressions, in units of one simple operation. Safe to share between threads. */
final class Weights {
  /** Building a compound value. From here on, a result is worth remembering. */
  static final int CONSTRUCTION = 12;

  static final int LOOP = 60;
  static final int RECURSION = 5000;

  private final IdentityHashMap<Expr, Integer> known = new IdentityHashMap<>();

  synchronized int of(Expr expr) {
    Integer weight = known.get(expr);
    if (weight == null) {
      long sum = own(expr);
      for (Expr child : expr.children()) {
        sum += of(child);
      }
      weight = (int) Math.min(sum, 2 * RECURSION);
      known.put(expr, weight);
    }
    return weight;
  }

  private int own(Expr expr) {
    if (expr instanceof Expr.Call call) {
      return call.definition().recursive() ? RECURSION : of(call.definition().body());
    }
    if (expr instanceof Expr.Apply apply) {
      return switch (apply.operator()) {
        case PRIME, NOT -> 0;
        case AND, OR, IMPLIES, EQUIVALENT, IF, EQUAL, AT, DOMAIN, LEN, HEAD, CARDINALITY -> 1;
        case PLUS, MINUS, TIMES, DIVIDE, MODULO, NEGATE, NAT, INT, UNCHANGED, ASSERT -> 1;
        case LESS, LESS_EQ, GREATER, GREATER_EQ -> 1;
        case IN -> 3;
        case FOLD_SET, FOLD_SEQ, SELECT_SEQ, BIG_UNION, ENABLED, FUNCTION_SET -> LOOP;
        default -> apply.arguments().isEmpty() ? 1 : CONSTRUCTION;
      };
    }
    if (expr instanceof Expr.Binder || expr instanceof Expr.SetMap) {
      return LOOP;
    }
    if (expr instanceof Expr.Let || expr instanceof Expr.Lambda) {
      return 0;
    }
    return expr.children().isEmpty() ? 1 : CONSTRUCTION;
  }
}
