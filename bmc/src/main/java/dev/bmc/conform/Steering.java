package dev.bmc.conform;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Rewrites a model so that an event can steer a step, and the ordinary evaluator does the rest.
 * After the spec's variables come one for the logged value of each, and one for each argument. They
 * hold {@link #UNKNOWN} where the event says nothing. What is known is assigned first, so a logged
 * value is tested against a set and never searched for in it.
 */
final class Steering {
  static final String UNKNOWN = "#unknown";

  /** Sees the parts of an action as they are put together. */
  interface Observer {
    default Expr body(Site site) {
      return site.body();
    }

    /** The test that a logged argument is in its set, or is what the action was given. */
    default Expr argumentTest(Site site, Expr test, boolean afterBody) {
      return test;
    }
  }

  private final Model model;
  private final Observer observer;
  private final List<Variable> variables;
  private final int width;
  private final Span span;

  private Steering(Model model, List<Site> sites, Observer observer) {
    this.model = model;
    this.observer = observer;
    this.variables = new ArrayList<>(model.variables());
    this.width = variables.size();
    this.span = sites.get(0).span();
    int arity = sites.stream().mapToInt(site -> site.parameters().size()).max().orElse(0);
    for (int i = width; i < 2 * width + arity; i++) {
      variables.add(new Variable(i, "#" + i, false, null, span));
    }
  }

  /** Its actions are the sites, in order. A step leaves its arguments in their variables. */
  static Model of(Model model, List<Site> sites, Observer observer) {
    return new Steering(model, sites, observer).model(sites);
  }

  private Model model(List<Site> sites) {
    List<Expr> actions = new ArrayList<>();
    for (Site site : sites) {
      actions.add(action(site));
    }
    Spec spec = model.spec();
    Model.Behavior behavior = requireNonNull(model.behavior());
    Formula next = new Formula(behavior.next().name(), new Expr.Apply(Builtin.OR, actions, span));
    return new Model(
        new Spec(
            spec.name(),
            spec.constants(),
            variables,
            spec.definitions(),
            List.of(),
            List.of(),
            spec.words(),
            List.of()),
        new Model.Behavior(behavior.init(), next, List.of(), List.of(), List.of()),
        Properties.NONE,
        null,
        null,
        null,
        Map.of());
  }

  private Expr action(Site site) {
    List<Expr> inner = new ArrayList<>(List.of(observer.body(site)));
    List<Expr> kept = new ArrayList<>();
    for (int i = width; i < variables.size(); i++) {
      int position = i - 2 * width;
      if (position < 0 || position >= site.parameters().size()) {
        kept.add(variable(i));
      } else {
        Expr actual = new Expr.LocalRef(site.parameters().get(position), List.of(), site.span());
        Expr agrees =
            new Expr.Apply(
                Builtin.EQUAL,
                List.of(actual, variable(i)),
                site.path().get(site.path().size() - 1).span());
        inner.add(ifKnown(i, observer.argumentTest(site, agrees, true), truth()));
        inner.add(apply(Builtin.EQUAL, apply(Builtin.PRIME, variable(i)), actual));
      }
    }
    Expr action = new Expr.Apply(Builtin.AND, inner, site.span());
    for (int i = site.path().size() - 1; i >= 0; i--) {
      Expr step = site.path().get(i);
      action =
          step instanceof Expr.Call call
              ? withBody(call, action)
              : quantify(site, (Expr.Binder) step, action);
    }
    List<Expr> whole = new ArrayList<>(List.of(truth()));
    for (int i = 0; i < width; i++) {
      whole.add(
          ifKnown(
              width + i,
              apply(Builtin.EQUAL, apply(Builtin.PRIME, variable(i)), variable(width + i)),
              truth()));
    }
    whole.add(action);
    whole.add(apply(Builtin.UNCHANGED, new Expr.Apply(Builtin.TUPLE, kept, span)));
    return new Expr.Apply(Builtin.AND, whole, site.span());
  }

  private Expr quantify(Site site, Expr.Binder exists, Expr body) {
    Expr set = exists.bound().set();
    int position = site.argumentFrom(exists.bound().local());
    if (position >= 0) {
      Expr given = variable(2 * width + position);
      Expr member =
          observer.argumentTest(
              site, new Expr.Apply(Builtin.IN, List.of(given, set), set.span()), false);
      set =
          ifKnown(
              2 * width + position,
              apply(Builtin.IF, member, apply(Builtin.SET_OF, given), apply(Builtin.SET_OF)),
              set);
    }
    return new Expr.Binder(
        Expr.Binding.EXISTS, new Expr.Bound(exists.bound().local(), set), body, exists.span());
  }

  /** The same call, of a copy of its definition with another body. */
  static Expr withBody(Expr.Call call, Expr body) {
    Definition original = call.definition();
    Definition copy =
        new Definition(
            original.name(),
            original.module(),
            original.parameters(),
            false,
            null,
            original.span());
    copy.define(body);
    return new Expr.Call(copy, call.arguments(), call.span());
  }

  private Expr ifKnown(int index, Expr known, Expr unknown) {
    Expr test = apply(Builtin.EQUAL, variable(index), new Expr.ModelValueLiteral(UNKNOWN, span));
    return new Expr.Apply(Builtin.IF, List.of(test, unknown, known), unknown.span());
  }

  private Expr variable(int index) {
    return new Expr.VariableRef(variables.get(index), span);
  }

  private Expr truth() {
    return new Expr.BoolLiteral(true, span);
  }

  private Expr apply(Builtin operator, Expr... operands) {
    return new Expr.Apply(operator, List.of(operands), span);
  }
}
