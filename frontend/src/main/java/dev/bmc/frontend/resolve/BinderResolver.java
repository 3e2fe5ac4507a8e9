package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Name;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Resolves one quantifier or comprehension. Each name in a tuple becomes a projection. */
final class BinderResolver {
  private final Resolver resolver;
  private final Node.Binder binder;
  private final Scope outer;
  private final Scope inner;
  private final Span span;
  private final List<Definition> projections = new ArrayList<>();
  private final List<Definition> namedSets = new ArrayList<>();

  BinderResolver(Resolver resolver, Node.Binder binder, Scope outer) {
    this.resolver = resolver;
    this.binder = binder;
    this.outer = outer;
    this.inner = outer.inner();
    this.span = binder.span();
  }

  Expr resolve() {
    if (binder.binding() == Node.Binding.LAMBDA) {
      return resolver.error(span, "A LAMBDA can only be passed where an operator is expected");
    }
    List<Expr> sets = sets();
    boolean overTuples = binder.binding() == Node.Binding.FUNCTION && sets.size() > 1;
    List<Expr.Bound> bounds = overTuples ? List.of(bindProduct(sets)) : bindEach(sets);
    Expr body = resolver.expressions.resolve(binder.body(), inner);
    if (!projections.isEmpty()) {
      body = new Expr.Let(projections, body, body.span());
    }
    Expr whole = bind(bounds, body);
    return namedSets.isEmpty() ? whole : new Expr.Let(namedSets, whole, span);
  }

  private Expr bind(List<Expr.Bound> bounds, Expr body) {
    return switch (binder.binding()) {
      case FORALL -> nest(Expr.Binding.FORALL, bounds, body);
      case EXISTS -> nest(Expr.Binding.EXISTS, bounds, body);
      case CHOOSE -> nest(Expr.Binding.CHOOSE, bounds, body);
      case FILTER -> nest(Expr.Binding.FILTER, bounds, body);
      case FUNCTION -> nest(Expr.Binding.FUNCTION, bounds, body);
      case MAP -> new Expr.SetMap(bounds, body, span);
      case TEMPORAL_QUANTIFIER, LAMBDA ->
          Primitives.unsupportedTemporal(
              "The temporal quantifiers \\EE and \\AA are not supported",
              new Expr.Apply(Builtin.ALWAYS, List.of(new Expr.BoolLiteral(true, span)), span));
    };
  }

  private List<Expr> sets() {
    List<Expr> sets = new ArrayList<>();
    Node previous = null;
    boolean sharesWithin = false;
    for (Node.Bound bound : binder.bounds()) {
      Node set = bound.set();
      if (set == null) {
        sets.add(new Expr.Apply(Builtin.ANY, List.of(), span));
      } else if (set == previous) {
        int last = sets.size() - 1;
        if (sharesWithin) {
          sets.set(last, named(sets.get(last)));
          sharesWithin = false;
        }
        sets.add(sets.get(last));
        resolver.sharedSets++;
      } else {
        int before = resolver.sharedSets;
        sets.add(resolver.expressions.resolve(set, outer));
        sharesWithin = resolver.sharedSets > before;
      }
      previous = set;
    }
    return sets;
  }

  /** Sharing within sharing would double every walk of the tree at each level. */
  private Expr named(Expr set) {
    Definition definition =
        new Definition("bound", outer.module, List.of(), false, null, set.span());
    definition.define(set);
    namedSets.add(definition);
    return new Expr.Call(definition, List.of(), set.span());
  }

  private List<Expr.Bound> bindEach(List<Expr> sets) {
    List<Expr.Bound> bounds = new ArrayList<>();
    for (int i = 0; i < sets.size(); i++) {
      Node.Bound bound = binder.bounds().get(i);
      Name first = bound.names().get(0);
      Local local =
          bound.tuple()
              ? new Local(pattern(bound), 0, first.span())
              : resolver.declareLocal(inner, first, 0);
      if (bound.tuple()) {
        project(bound, new Expr.LocalRef(local, List.of(), first.span()));
      }
      bounds.add(new Expr.Bound(local, sets.get(i)));
    }
    return bounds;
  }

  private Expr.Bound bindProduct(List<Expr> sets) {
    List<String> patterns = new ArrayList<>();
    for (Node.Bound bound : binder.bounds()) {
      patterns.add(pattern(bound));
    }
    Local tuple = new Local("<<" + String.join(", ", patterns) + ">>", 0, span);
    for (int i = 0; i < sets.size(); i++) {
      Node.Bound bound = binder.bounds().get(i);
      Span place = bound.names().get(0).span();
      project(bound, element(new Expr.LocalRef(tuple, List.of(), place), i, place));
    }
    return new Expr.Bound(tuple, new Expr.Apply(Builtin.PRODUCT, sets, span));
  }

  private void project(Node.Bound bound, Expr value) {
    for (int i = 0; i < bound.names().size(); i++) {
      Name name = bound.names().get(i);
      Definition projection =
          new Definition(name.text(), outer.module, List.of(), false, null, name.span());
      projection.define(bound.tuple() ? element(value, i, name.span()) : value);
      projections.add(projection);
      resolver.declare(inner, name, new Symbol.Defined(projection, null, inner));
    }
  }

  private static Expr element(Expr tuple, int index, Span span) {
    Expr position = new Expr.IntLiteral(BigInteger.valueOf(index + 1L), span);
    return new Expr.Apply(Builtin.AT, List.of(tuple, position), span);
  }

  private static String pattern(Node.Bound bound) {
    List<String> names = new ArrayList<>();
    for (Name name : bound.names()) {
      names.add(name.text());
    }
    return bound.tuple() ? "<<" + String.join(", ", names) + ">>" : names.get(0);
  }

  private Expr nest(Expr.Binding binding, List<Expr.Bound> bounds, Expr body) {
    Expr nested = body;
    for (int i = bounds.size() - 1; i >= 0; i--) {
      nested = new Expr.Binder(binding, bounds.get(i), nested, span);
    }
    return nested;
  }
}
