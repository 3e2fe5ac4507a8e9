package dev.bmc.frontend.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Computes and remembers the {@link Uses} of expressions. Safe to share between threads. */
public final class Dependencies {
  private final IdentityHashMap<Definition, Uses> bodies = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Uses> known = new IdentityHashMap<>();

  public synchronized Uses of(Expr expr) {
    Uses uses = known.get(expr);
    if (uses != null) {
      return uses;
    }
    List<Definition> fresh = new ArrayList<>();
    collect(expr, fresh);
    boolean cyclic = false;
    for (Definition definition : fresh) {
      cyclic |= definition.recursive();
    }
    // What is computed below a recursive definition holds only once the bodies stop growing.
    for (boolean grew = true; grew; ) {
      grew = false;
      IdentityHashMap<Expr, Uses> memo = cyclic ? new IdentityHashMap<>() : known;
      for (Definition definition : fresh) {
        Uses before = bodies.getOrDefault(definition, Uses.NOTHING);
        Uses after = before.and(compute(definition.body(), memo));
        bodies.put(definition, after);
        grew |= cyclic && after.size() > before.size();
      }
    }
    return compute(expr, known);
  }

  private void collect(Expr expr, List<Definition> fresh) {
    if (known.containsKey(expr)) {
      return;
    }
    if (expr instanceof Expr.Call call
        && bodies.putIfAbsent(call.definition(), Uses.NOTHING) == null) {
      collect(call.definition().body(), fresh);
      fresh.add(call.definition());
    }
    for (Expr child : expr.children()) {
      collect(child, fresh);
    }
  }

  private Uses compute(Expr expr, Map<Expr, Uses> memo) {
    Uses uses = memo.get(expr);
    if (uses == null) {
      uses = Uses.NOTHING;
      for (Expr child : expr.children()) {
        uses = uses.and(compute(child, memo));
      }
      uses = withOwn(expr, uses, memo);
      memo.put(expr, uses);
    }
    return uses;
  }

  private Uses withOwn(Expr expr, Uses children, Map<Expr, Uses> memo) {
    if (expr instanceof Expr.Apply apply) {
      return ofBuiltin(apply, children, memo);
    } else if (expr instanceof Expr.Call call) {
      return ofCall(call, children, memo);
    } else if (expr instanceof Expr.VariableRef ref) {
      return Uses.of(ref.variable());
    } else if (expr instanceof Expr.LocalRef ref) {
      return children.and(Uses.of(ref.local()));
    } else if (expr instanceof Expr.Binder binder) {
      return children.without(List.of(binder.bound().local()));
    } else if (expr instanceof Expr.SetMap map) {
      List<Local> bound = new ArrayList<>();
      for (Expr.Bound each : map.bounds()) {
        bound.add(each.local());
      }
      return children.without(bound);
    } else if (expr instanceof Expr.Except except) {
      return children.without(List.of(except.old()));
    } else if (expr instanceof Expr.Lambda lambda) {
      return children.without(lambda.parameters());
    }
    return children;
  }

  private Uses ofBuiltin(Expr.Apply apply, Uses operands, Map<Expr, Uses> memo) {
    return switch (apply.operator()) {
      case PRIME -> operands.primed();
      case UNCHANGED -> operands.and(operands.primed());
      case ENABLED -> operands.enabled();
      case COMPOSE -> operands.composed();
      case ACTION_OR_STUTTER, ACTION_AND_CHANGE ->
          operands.and(compute(apply.arguments().get(1), memo).primed());
      case ALWAYS, EVENTUALLY, LEADS_TO, WEAK_FAIRNESS, STRONG_FAIRNESS ->
          operands.and(Uses.flags(false, true));
      case TLC_GET, TLC_SET, PRINT, RANDOM_ELEMENT, GEN, GUESS ->
          operands.and(Uses.flags(true, false));
      default -> operands;
    };
  }

  private Uses ofCall(Expr.Call call, Uses arguments, Map<Expr, Uses> memo) {
    List<Local> parameters = call.definition().parameters();
    Uses body = bodies.getOrDefault(call.definition(), Uses.NOTHING);
    Uses uses = arguments.and(parameters.isEmpty() ? body : body.without(parameters));
    boolean primesAnything = false;
    for (int i = 0; i < parameters.size(); i++) {
      Expr argument = call.arguments().get(i);
      if (body.primedLocals().contains(parameters.get(i))) {
        uses = uses.and(compute(argument, memo).primed());
      }
      primesAnything |=
          argument instanceof Expr.Lambda lambda
              && !Collections.disjoint(
                  compute(lambda.body(), memo).primedLocals(), lambda.parameters());
    }
    return primesAnything ? uses.and(uses.primed()) : uses;
  }
}
