package dev.bmc.conform;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Uses;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Why no step fits an event.
 *
 * @param conjunct the false one, in the attempt that got furthest
 * @param state from which that attempt began; null for the initial predicate
 */
public record Obstacle(Diagnostic conjunct, @Nullable State state) {
  private static final int STATES_TRIED = 1000;

  /** No step from any of the states may fit the event. */
  public static Obstacle find(Model model, Collection<State> states, Event event) {
    Markers markers = new Markers(model, event, false);
    Actions marked = new Actions(model, markers, markers::passed);
    State best = states.iterator().next();
    for (State state : states.stream().limit(STATES_TRIED).toList()) {
      int before = markers.furthest.depth();
      marked.steps(state, event);
      best = markers.furthest.depth() > before ? state : best;
    }
    return new Obstacle(markers.furthest.cause(), best);
  }

  /**
   * No initial state may fit the event. Primed, the initial predicate is an action like any other.
   */
  static Obstacle findInitial(Model model, Event event) {
    Formula init = requireNonNull(model.behavior()).init();
    Markers markers = new Markers(model, Event.of(init.name()), true);
    Expr marked = markers.mark(init.expr(), init.name());
    Formula action = new Formula("", new Expr.Apply(Builtin.PRIME, List.of(marked), marked.span()));
    Model.Behavior behavior = new Model.Behavior(init, action, List.of(), List.of(), List.of());
    Actions actions =
        new Actions(
            new Model(model.spec(), behavior, Properties.NONE, null, null, null, Map.of()),
            markers::passed);
    actions.setLevel(0);
    actions.steps(
        new State(Collections.<Value>nCopies(model.variables().size(), BoolValue.FALSE)),
        new Event(0, null, List.of(), event.values()));
    return new Obstacle(markers.furthest.cause(), null);
  }

  private record Marker(int depth, Diagnostic cause) {}

  /** Has each conjunct print its number before it is evaluated. */
  private static final class Markers implements Steering.Observer {
    private static final String PREFIX = "#conjunct ";
    private static final int MOST = 100_000;

    private final Dependencies dependencies = new Dependencies();
    private final List<Definition> definitions;
    private final Map<String, Marker> byLine = new HashMap<>();
    private final Event event;
    private final boolean initial;
    private Marker furthest =
        new Marker(-1, new Diagnostic(null, "no action has arguments to try"));

    /** How many conjuncts hold before the one being marked is reached. */
    private int depth;

    Markers(Model model, Event event, boolean initial) {
      this.initial = initial;
      this.definitions = model.spec().definitions();
      this.event = event;
    }

    void passed(String line) {
      Marker marker = byLine.get(line);
      if (marker != null && marker.depth() > furthest.depth()) {
        furthest = marker;
      }
    }

    @Override
    public Expr body(Site site) {
      depth = 1;
      boolean used =
          event.action() == null ? site.depth() == 0 : site.name().equals(event.action());
      return used ? mark(site.body(), site.name()) : site.body();
    }

    @Override
    public Expr argumentTest(Site site, Expr test, boolean afterBody) {
      String message =
          afterBody
              ? site.name() + " gets other arguments here"
              : "an argument of " + event.label() + " is not in this set";
      return marked(test, afterBody ? ++depth : 0, message);
    }

    private Expr mark(Expr expr, String action) {
      Uses uses = dependencies.of(expr);
      boolean assigns = !(initial ? uses.variables() : uses.primedVariables()).isEmpty();
      if (!(assigns || isConjunction(expr)) || byLine.size() > MOST) {
        return atom(expr, action);
      }
      if (expr instanceof Expr.Call call
          && !call.definition().recursive()
          && definitions.contains(call.definition())) {
        return Steering.withBody(call, mark(call.definition().body(), call.definition().name()));
      }
      if (expr instanceof Expr.Let let) {
        return new Expr.Let(let.definitions(), mark(let.body(), action), let.span());
      }
      if (expr instanceof Expr.Binder exists && exists.binding() == Expr.Binding.EXISTS) {
        int own = depth++;
        return marked(
            new Expr.Binder(
                exists.binding(), exists.bound(), mark(exists.body(), action), exists.span()),
            own,
            "this set is empty in " + action);
      }
      if (expr instanceof Expr.Apply apply
          && Set.of(Builtin.AND, Builtin.OR, Builtin.IF).contains(apply.operator())) {
        int start = depth;
        int end = depth;
        List<Expr> operands = new ArrayList<>();
        for (Expr operand : apply.arguments()) {
          depth = isConjunction(apply) ? depth : start;
          operands.add(
              apply.operator() == Builtin.IF && operands.isEmpty()
                  ? operand
                  : mark(operand, action));
          end = Math.max(end, depth);
        }
        depth = end;
        return new Expr.Apply(apply.operator(), operands, apply.span());
      }
      return atom(expr, action);
    }

    private static boolean isConjunction(Expr expr) {
      return expr instanceof Expr.Apply apply && apply.operator() == Builtin.AND;
    }

    private Expr atom(Expr expr, String action) {
      return marked(expr, depth++, "this conjunct of " + action + " is false");
    }

    private Expr marked(Expr expr, int at, String message) {
      Span span = expr.span();
      String text = PREFIX + byLine.size();
      byLine.put('"' + text + '"', new Marker(at, new Diagnostic(span, message)));
      Expr print =
          new Expr.Apply(
              Builtin.PRINT,
              List.of(new Expr.StringLiteral(text, span), new Expr.BoolLiteral(true, span)),
              span);
      return new Expr.Apply(Builtin.AND, List.of(print, expr), span);
    }
  }
}
