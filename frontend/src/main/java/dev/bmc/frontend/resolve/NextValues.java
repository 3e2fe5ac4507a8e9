package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts names in the place of the primed variables of an instance, for {@link Enabling}. */
final class NextValues extends Copier {
  /** The variables of an instantiated module, known by what stands for them. */
  static final class Variables {
    private final Set<Object> keys = new HashSet<>();

    Variables(List<Expr> standIns) {
      for (Expr standIn : standIns) {
        keys.add(referent(standIn));
      }
    }

    private static Object referent(Expr e) {
      return e instanceof Expr.Call call
          ? call.definition()
          : e instanceof Expr.VariableRef ref ? ref.variable() : "";
    }

    /** Null if the expression is not one of them. */
    @Nullable Object key(Expr e) {
      return keys.contains(referent(e)) ? referent(e) : null;
    }

    boolean isInlinable(Expr.Call call) {
      Definition callee = call.definition();
      return key(call) == null && !callee.recursive() && callee.isDefined();
    }

    /** Those within {@code ENABLED} do not count. */
    boolean hasPrime(Expr e) {
      return reaches(e, false, new HashSet<>());
    }

    /** Whether it has a prime or, if wanted, any variable. An unfinished definition may have. */
    private boolean reaches(Expr e, boolean anyVariable, Set<Definition> seen) {
      if (key(e) != null || e instanceof Expr.VariableRef) {
        return anyVariable;
      } else if (e instanceof Expr.Apply apply
          && apply.operator() == Builtin.ENABLED
          && !anyVariable) {
        return false;
      } else if (e instanceof Expr.Apply apply && apply.operator().primes()) {
        return true;
      } else if (e instanceof Expr.Call call
          && seen.add(call.definition())
          && bodyReaches(call.definition(), anyVariable, seen)) {
        return true;
      }
      for (Expr child : e.children()) {
        if (reaches(child, anyVariable, seen)) {
          return true;
        }
      }
      return false;
    }

    private boolean bodyReaches(Definition callee, boolean anyVariable, Set<Definition> seen) {
      return !callee.isDefined() || reaches(callee.body(), anyVariable, seen);
    }
  }

  private final Variables variables;
  private final Map<Object, Local> known;

  /** For each {@code LET} definition that is being copied, whether it stands under a prime. */
  private final Map<Definition, Boolean> copiedPrimed = new HashMap<>();

  private boolean primed;

  NextValues(Variables variables, Map<Object, Local> known) {
    this.variables = variables;
    this.known = known;
  }

  static Expr refusal(String reason, Span span) {
    String text = "cannot decide ENABLED under this INSTANCE: " + reason;
    return Enabling.apply(Builtin.UNSUPPORTED, span, new Expr.StringLiteral(text, span));
  }

  @Override
  public Expr visit(Expr.Apply e, Span span) {
    List<Expr> operands = e.arguments();
    return switch (e.operator()) {
      case PRIME -> copyPrimed(operands.get(0));
      case UNCHANGED -> unchanged(operands.get(0), span);
      case ACTION_OR_STUTTER ->
          Enabling.apply(Builtin.OR, span, unchanged(operands.get(1), span), copy(operands.get(0)));
      case ACTION_AND_CHANGE -> {
        Expr changes = Enabling.apply(Builtin.NOT, span, unchanged(operands.get(1), span));
        yield Enabling.apply(Builtin.AND, span, copy(operands.get(0)), changes);
      }
      case COMPOSE -> refusal("the action is a composition", span);
      case ENABLED ->
          variables.hasPrime(operands.get(0))
              ? refusal("another ENABLED lies within", span)
              : super.visit(e, span);
      default -> super.visit(e, span);
    };
  }

  private Expr unchanged(Expr e, Span span) {
    return Enabling.apply(Builtin.EQUAL, span, copyPrimed(e), copy(e));
  }

  private Expr copyPrimed(Expr e) {
    boolean outer = primed;
    primed = true;
    Expr copy = copy(e);
    primed = outer;
    return copy;
  }

  @Override
  public Expr visit(Expr.VariableRef e, Span span) {
    return !primed
        ? e
        : variables.key(e) == null ? Enabling.apply(Builtin.PRIME, span, e) : next(e);
  }

  /** A parameter keeps its prime. If it stands for a variable, an engine will say so. */
  @Override
  public Expr visit(Expr.LocalRef e, Span span) {
    Expr copy = super.visit(e, span);
    return primed && !isBoundWithin(e.local()) ? Enabling.apply(Builtin.PRIME, span, copy) : copy;
  }

  @Override
  public Expr visit(Expr.Let e, Span span) {
    for (Definition definition : e.definitions()) {
      copiedPrimed.put(definition, primed);
    }
    return super.visit(e, span);
  }

  @Override
  public Expr visit(Expr.Call e, Span span) {
    if (variables.key(e) != null) {
      return primed ? next(e) : super.visit(e, span);
    } else if (!variables.bodyReaches(e.definition(), primed, new HashSet<>())) {
      return super.visit(e, span);
    } else if (variables.isInlinable(e)) {
      return copy(Inliner.inline(e));
    }
    return Boolean.valueOf(primed).equals(copiedPrimed.get(e.definition()))
        ? super.visit(e, span)
        : refusal("a recursive definition uses a primed variable", span);
  }

  private Expr next(Expr variable) {
    Span span = variable.span();
    Local value = known.get(variables.key(variable));
    return value == null
        ? refusal(span.text() + "' is used before it is assigned", span)
        : new Expr.LocalRef(value, List.of(), span);
  }
}
