package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates expressions to their levels, and throws at the first operand of too high a level. A
 * call evaluates the body with the levels of the arguments, once for each combination of them.
 */
final class Levels {
  static final int CONSTANT = 0;
  static final int STATE = 1;
  static final int ACTION = 2;
  static final int TEMPORAL = 3;

  private final Frame module = new Frame(null, true);
  private final Set<Definition> recursing = new HashSet<>();
  private final Set<Definition> reported = new HashSet<>();

  /** An argument above constant level; an operator comes with the frame that it closes over. */
  private record Argument(int level, Expr.@Nullable Lambda operator, Frame frame) {}

  /** The parameters of one call, or the definitions of one {@code LET}. */
  private static final class Frame {
    final @Nullable Frame parent;

    /** Every parameter in sight is constant: the rules about the form of formulas apply. */
    final boolean asWritten;

    final Map<Local, Argument> arguments = new HashMap<>(2);
    final Map<Definition, Map<String, Integer>> results = new HashMap<>(2);

    Frame(@Nullable Frame parent, boolean asWritten) {
      this.parent = parent;
      this.asWritten = asWritten;
    }
  }

  int of(Expr expr) {
    return level(expr, module);
  }

  /** With constant arguments. A definition that fails does so once, and then counts as constant. */
  int of(Definition definition) {
    try {
      return check(definition, module);
    } catch (InputException e) {
      reported.add(definition);
      throw e;
    }
  }

  /** Whether the last {@code arity} parameters may be actions. */
  boolean acceptsActions(Definition definition, int arity) {
    return arity == 0 || acceptsActions(definition, arity, module, true);
  }

  private int check(Definition definition, Frame frame) {
    int parameters = definition.parameters().size();
    int level = call(definition, new Argument[parameters], frame);
    if (definition.recursive() && !acceptsActions(definition, parameters, frame, false)) {
      throw error(definition.span(), "A RECURSIVE operator cannot prime its parameters");
    }
    return level;
  }

  private boolean acceptsActions(Definition definition, int arity, Frame frame, boolean asWritten) {
    Frame inner = new Frame(frame, asWritten);
    List<Local> parameters = definition.parameters();
    for (Local parameter : parameters.subList(parameters.size() - arity, parameters.size())) {
      inner.arguments.put(parameter, new Argument(ACTION, null, frame));
    }
    try {
      level(definition.body(), inner);
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  private int level(Expr expr, Frame frame) {
    if (expr instanceof Expr.Apply apply) {
      return apply(apply, frame);
    } else if (expr instanceof Expr.VariableRef) {
      return STATE;
    } else if (expr instanceof Expr.LocalRef reference) {
      return local(reference, frame);
    } else if (expr instanceof Expr.Call call) {
      return call(call, frame);
    } else if (expr instanceof Expr.Let let) {
      return let(let, frame);
    } else if (expr instanceof Expr.Binder binder) {
      int set = atMost(ACTION, binder.bound().set(), frame, "A set cannot be a temporal formula");
      int body = level(binder.body(), frame);
      if (frame.asWritten && set == ACTION && body == TEMPORAL) {
        throw error(
            binder.bound().set().span(), "A temporal formula cannot range over a primed set");
      }
      return Math.max(set, body);
    }
    return highest(expr.children(), frame);
  }

  private int highest(List<Expr> exprs, Frame frame) {
    int level = CONSTANT;
    for (Expr expr : exprs) {
      level = Math.max(level, level(expr, frame));
    }
    return level;
  }

  private int let(Expr.Let let, Frame frame) {
    Frame inner = new Frame(frame, frame.asWritten);
    for (Definition definition : let.definitions()) {
      inner.results.put(definition, new HashMap<>());
    }
    for (Definition definition : frame.asWritten ? let.definitions() : List.<Definition>of()) {
      check(definition, inner);
    }
    return level(let.body(), inner);
  }

  private int local(Expr.LocalRef reference, Frame frame) {
    Argument argument = null;
    for (Frame at = frame; at != null && argument == null; at = at.parent) {
      argument = at.arguments.get(reference.local());
    }
    if (argument == null || argument.operator() == null) {
      return Math.max(
          argument == null ? CONSTANT : argument.level(), highest(reference.arguments(), frame));
    }
    Expr.Lambda operator = argument.operator();
    Argument[] arguments = arguments(reference.arguments(), frame);
    return level(operator.body(), bind(operator.parameters(), arguments, argument.frame()));
  }

  private int call(Expr.Call call, Frame frame) {
    Definition callee = call.definition();
    Argument[] arguments = arguments(call.arguments(), frame);
    try {
      return call(callee, arguments, frame);
    } catch (InputException e) {
      if (isPlain(arguments)) {
        throw e;
      }
      throw error(
          call.span(), "An argument of '" + callee.name() + "' has too high a level for it");
    }
  }

  /** A null argument is constant. */
  private int call(Definition callee, @Nullable Argument[] arguments, Frame caller) {
    int highest = CONSTANT;
    StringBuilder key = new StringBuilder();
    boolean reusable = true;
    for (Argument argument : arguments) {
      int level = argument == null ? CONSTANT : argument.level();
      highest = Math.max(highest, level);
      key.append(level);
      reusable &= argument == null || argument.operator() == null;
    }
    Frame home = caller;
    while (home.parent != null && !home.results.containsKey(callee)) {
      home = home.parent;
    }
    Map<String, Integer> results = home.results.get(callee);
    if (results == null) {
      results = new HashMap<>();
      home.results.put(callee, results);
    }
    Integer known = reusable ? results.get(key.toString()) : null;
    if (known != null) {
      return known;
    } else if (reported.contains(callee) || (callee.recursive() && !recursing.add(callee))) {
      return highest;
    }
    try {
      int level = level(callee.body(), bind(callee.parameters(), arguments, home));
      if (reusable) {
        results.put(key.toString(), level);
      }
      return level;
    } finally {
      recursing.remove(callee);
    }
  }

  private @Nullable Argument[] arguments(List<Expr> written, Frame frame) {
    @Nullable Argument[] arguments = new Argument[written.size()];
    for (int i = 0; i < arguments.length; i++) {
      Expr argument = written.get(i);
      int level = level(argument, frame);
      // Only an operator of at least action level can limit the level of its own arguments.
      if (argument instanceof Expr.Lambda lambda && level >= ACTION) {
        arguments[i] = new Argument(level, lambda, frame);
      } else if (level > CONSTANT) {
        arguments[i] = new Argument(level, null, frame);
      }
    }
    return arguments;
  }

  private static boolean isPlain(@Nullable Argument[] arguments) {
    for (Argument argument : arguments) {
      if (argument != null) {
        return false;
      }
    }
    return true;
  }

  private static Frame bind(List<Local> parameters, @Nullable Argument[] arguments, Frame home) {
    if (isPlain(arguments)) {
      return home;
    }
    Frame frame = new Frame(home, false);
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] != null) {
        frame.arguments.put(parameters.get(i), arguments[i]);
      }
    }
    return frame;
  }

  private int apply(Expr.Apply apply, Frame frame) {
    List<Expr> operands = apply.arguments();
    return switch (apply.operator()) {
      case PRIME, UNCHANGED -> {
        atMost(STATE, operands.get(0), frame, "Only a state expression can be primed or UNCHANGED");
        yield ACTION;
      }
      case ENABLED -> {
        atMost(ACTION, operands.get(0), frame, "ENABLED takes an action, not a temporal formula");
        yield STATE;
      }
      case COMPOSE -> {
        for (Expr operand : operands) {
          atMost(ACTION, operand, frame, "\\cdot takes actions, not temporal formulas");
        }
        yield ACTION;
      }
      case ACTION_OR_STUTTER, ACTION_AND_CHANGE -> subscripted(operands, frame, ACTION);
      case WEAK_FAIRNESS, STRONG_FAIRNESS -> subscripted(operands, frame, TEMPORAL);
      case ALWAYS ->
          modal(operands, frame, Builtin.ACTION_OR_STUTTER, "An action under [] must be [A]_v");
      case EVENTUALLY ->
          modal(operands, frame, Builtin.ACTION_AND_CHANGE, "An action under <> must be <<A>>_v");
      case LEADS_TO -> modal(operands, frame, null, "An action cannot lead to, or be led to");
      case AND, OR, IMPLIES, EQUIVALENT -> connective(operands, frame);
      default -> highest(operands, frame);
    };
  }

  private int subscripted(List<Expr> operands, Frame frame, int result) {
    atMost(ACTION, operands.get(0), frame, "Expected an action, not a temporal formula");
    atMost(STATE, operands.get(1), frame, "A subscript must be a state expression");
    return result;
  }

  private int modal(List<Expr> operands, Frame frame, @Nullable Builtin allowed, String rule) {
    for (Expr operand : operands) {
      if (level(operand, frame) == ACTION && frame.asWritten && !hasForm(operand, allowed)) {
        throw error(operand.span(), rule);
      }
    }
    return TEMPORAL;
  }

  private static boolean hasForm(Expr expr, @Nullable Builtin form) {
    if (expr instanceof Expr.Call call && !call.definition().recursive()) {
      return hasForm(call.definition().body(), form);
    }
    return expr instanceof Expr.Let let
        ? hasForm(let.body(), form)
        : expr instanceof Expr.Apply apply && apply.operator() == form;
  }

  private int connective(List<Expr> operands, Frame frame) {
    Expr action = null;
    int highest = CONSTANT;
    for (Expr operand : operands) {
      int level = level(operand, frame);
      action = level == ACTION ? operand : action;
      highest = Math.max(highest, level);
    }
    if (action != null && highest == TEMPORAL && frame.asWritten) {
      throw error(action.span(), "An action cannot stand beside a temporal formula; use [][A]_v");
    }
    return highest;
  }

  private int atMost(int limit, Expr operand, Frame frame, String rule) {
    int level = level(operand, frame);
    if (level > limit) {
      throw error(operand.span(), rule);
    }
    return level;
  }

  private static InputException error(Span span, String message) {
    return new InputException(InputException.Kind.SYNTAX, span, message);
  }
}
