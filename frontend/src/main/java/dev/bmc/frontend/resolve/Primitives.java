package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that stand for builtins: those of the language, and those of library modules. */
final class Primitives {
  private static final Map<String, Builtin> IN_MODULES = inModules();

  private Primitives() {}

  static @Nullable Builtin find(String module, String name) {
    return IN_MODULES.get(module + "!" + name);
  }

  /** The standard module that a user who names this operator forgot to extend. */
  static @Nullable String standardModuleOf(String name) {
    for (String module : ModuleLoader.STANDARD) {
      if (find(module, name) != null) {
        return module;
      }
    }
    return null;
  }

  /** The scope around every module. */
  static Scope language() {
    Scope scope = new Scope(null, "", false);
    declare(scope, 0, Builtin.STRINGS);
    declare(scope, 1, Builtin.NOT, Builtin.POWERSET, Builtin.BIG_UNION, Builtin.DOMAIN);
    declare(scope, 1, Builtin.PRIME, Builtin.UNCHANGED, Builtin.ENABLED);
    declare(scope, 1, Builtin.ALWAYS, Builtin.EVENTUALLY);
    declare(scope, 2, Builtin.AND, Builtin.OR, Builtin.IMPLIES, Builtin.EQUIVALENT, Builtin.EQUAL);
    declare(scope, 2, Builtin.IN, Builtin.SUBSET_EQ, Builtin.UNION, Builtin.INTERSECTION);
    declare(scope, 2, Builtin.DIFFERENCE, Builtin.PRODUCT, Builtin.COMPOSE, Builtin.LEADS_TO);
    for (String name : List.of("TRUE", "FALSE", "BOOLEAN")) {
      scope.put(name, new Symbol.Language(name, null, 0));
    }
    for (String name : List.of("#", "\\notin", "-+->")) {
      scope.put(name, new Symbol.Language(name, null, 2));
    }
    return scope;
  }

  static Expr apply(Symbol.Language operator, List<Expr> operands, Span span) {
    if (operator.builtin() != null) {
      return new Expr.Apply(operator.builtin(), operands, span);
    }
    return switch (operator.name()) {
      case "TRUE" -> new Expr.BoolLiteral(true, span);
      case "FALSE" -> new Expr.BoolLiteral(false, span);
      case "BOOLEAN" ->
          new Expr.Apply(
              Builtin.SET_OF,
              List.of(new Expr.BoolLiteral(false, span), new Expr.BoolLiteral(true, span)),
              span);
      case "#" -> not(new Expr.Apply(Builtin.EQUAL, operands, span));
      case "\\notin" -> not(new Expr.Apply(Builtin.IN, operands, span));
      default ->
          unsupportedTemporal(
              "The operator -+-> is not supported",
              new Expr.Apply(Builtin.LEADS_TO, operands, span));
    };
  }

  static Expr unsupported(String reason, Span span) {
    return new Expr.Apply(Builtin.UNSUPPORTED, List.of(new Expr.StringLiteral(reason, span)), span);
  }

  /** Refused when reached, yet temporal, like the formula that it keeps out of reach. */
  static Expr unsupportedTemporal(String reason, Expr formula) {
    Span span = formula.span();
    return new Expr.Apply(
        Builtin.IF,
        List.of(unsupported(reason, span), formula, new Expr.BoolLiteral(false, span)),
        span);
  }

  /** The arity of each parameter. */
  static List<Integer> signature(Builtin builtin) {
    return switch (builtin) {
      case NAT, INT, ANY -> List.of();
      case NEGATE, SEQ, LEN, HEAD, TAIL, CARDINALITY, IS_FINITE_SET, TLC_GET, PERMUTATIONS ->
          List.of(0);
      case TO_STRING, RANDOM_ELEMENT, GEN, GUESS, UNSUPPORTED -> List.of(0);
      case JSON_DESERIALIZE, ND_JSON_DESERIALIZE, TO_JSON -> List.of(0);
      case SUB_SEQ -> List.of(0, 0, 0);
      case SELECT_SEQ -> List.of(0, 1);
      case FOLD_SET, FOLD_SEQ -> List.of(2, 0, 0);
      default -> List.of(0, 0);
    };
  }

  private static Expr not(Expr operand) {
    return new Expr.Apply(Builtin.NOT, List.of(operand), operand.span());
  }

  private static void declare(Scope scope, int arity, Builtin... builtins) {
    for (Builtin builtin : builtins) {
      scope.put(builtin.symbol(), new Symbol.Language(builtin.symbol(), builtin, arity));
    }
  }

  private static Map<String, Builtin> inModules() {
    Map<String, Builtin> table = new HashMap<>();
    for (Builtin builtin : Builtin.values()) {
      table.put(builtin.module() + "!" + builtin.symbol(), builtin);
    }
    return table;
  }
}
