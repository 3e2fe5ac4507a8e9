package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Copies expressions, with fresh locals and {@code LET} definitions. A subclass says what becomes
 * of the references that lead outside: that is all there is to INSTANCE and to a cfg's overrides.
 */
public abstract class Copier implements Expr.Visitor<Span, Expr> {
  private final Map<Local, Local> locals = new HashMap<>();
  private final Map<Definition, Definition> letDefinitions = new HashMap<>();

  /** What becomes of a call of a definition from outside, given the copies of its arguments. */
  protected Expr call(Expr.Call call, List<Expr> arguments) {
    return new Expr.Call(call.definition(), arguments, call.span());
  }

  public final Expr copy(Expr expr) {
    return expr.accept(this, expr.span());
  }

  protected final List<Expr> copyAll(List<Expr> exprs) {
    if (exprs.isEmpty()) {
      return List.of();
    }
    Expr[] copies = new Expr[exprs.size()];
    for (int i = 0; i < copies.length; i++) {
      copies[i] = copy(exprs.get(i));
    }
    return List.of(copies);
  }

  /** A copy of a definition but for its body, with more parameters in front. */
  protected final Definition head(Definition original, List<Local> leading) {
    List<Local> parameters = new ArrayList<>(leading);
    parameters.addAll(fresh(original.parameters()));
    return new Definition(
        original.name(),
        original.module(),
        parameters,
        original.recursive(),
        leading.isEmpty() ? original.annotation() : null,
        original.span());
  }

  /** Whether what has been copied so far declares a local. */
  protected final boolean isBoundWithin(Local local) {
    return locals.containsKey(local);
  }

  /** The arguments that pass parameters on. */
  static List<Expr> references(List<Local> parameters, Span span) {
    List<Expr> references = new ArrayList<>();
    for (Local parameter : parameters) {
      List<Local> own = new ArrayList<>();
      for (int i = 1; i <= parameter.arity(); i++) {
        own.add(new Local("_" + i, 0, span));
      }
      Expr reference = new Expr.LocalRef(parameter, references(own, span), span);
      references.add(own.isEmpty() ? reference : new Expr.Lambda(own, reference, span));
    }
    return references;
  }

  @Override
  public Expr visit(Expr.BoolLiteral e, Span span) {
    return e;
  }

  @Override
  public Expr visit(Expr.IntLiteral e, Span span) {
    return e;
  }

  @Override
  public Expr visit(Expr.StringLiteral e, Span span) {
    return e;
  }

  @Override
  public Expr visit(Expr.ModelValueLiteral e, Span span) {
    return e;
  }

  @Override
  public Expr visit(Expr.VariableRef e, Span span) {
    return new Expr.VariableRef(e.variable(), span);
  }

  @Override
  public Expr visit(Expr.ConstantRef e, Span span) {
    return new Expr.ConstantRef(e.constant(), copyAll(e.arguments()), span);
  }

  @Override
  public Expr visit(Expr.LocalRef e, Span span) {
    return new Expr.LocalRef(
        locals.getOrDefault(e.local(), e.local()), copyAll(e.arguments()), span);
  }

  @Override
  public Expr visit(Expr.Call e, Span span) {
    List<Expr> arguments = copyAll(e.arguments());
    Definition local = letDefinitions.get(e.definition());
    return local == null ? call(e, arguments) : new Expr.Call(local, arguments, span);
  }

  @Override
  public Expr visit(Expr.Apply e, Span span) {
    return new Expr.Apply(e.operator(), copyAll(e.arguments()), span);
  }

  @Override
  public Expr visit(Expr.Lambda e, Span span) {
    return new Expr.Lambda(fresh(e.parameters()), copy(e.body()), span);
  }

  @Override
  public Expr visit(Expr.Let e, Span span) {
    List<Definition> copies = new ArrayList<>();
    for (Definition definition : e.definitions()) {
      Definition copy = head(definition, List.of());
      letDefinitions.put(definition, copy);
      copies.add(copy);
    }
    for (int i = 0; i < copies.size(); i++) {
      copies.get(i).define(copy(e.definitions().get(i).body()));
    }
    return new Expr.Let(List.copyOf(copies), copy(e.body()), span);
  }

  @Override
  public Expr visit(Expr.Binder e, Span span) {
    return new Expr.Binder(e.binding(), bound(e.bound()), copy(e.body()), span);
  }

  @Override
  public Expr visit(Expr.SetMap e, Span span) {
    List<Expr.Bound> bounds = new ArrayList<>();
    for (Expr.Bound bound : e.bounds()) {
      bounds.add(bound(bound));
    }
    return new Expr.SetMap(List.copyOf(bounds), copy(e.body()), span);
  }

  @Override
  public Expr visit(Expr.Except e, Span span) {
    return new Expr.Except(
        copy(e.function()), copy(e.key()), fresh(e.old()), copy(e.value()), span);
  }

  @Override
  public Expr visit(Expr.RecordOf e, Span span) {
    return new Expr.RecordOf(e.fields(), copyAll(e.values()), span);
  }

  @Override
  public Expr visit(Expr.RecordSet e, Span span) {
    return new Expr.RecordSet(e.fields(), copyAll(e.sets()), span);
  }

  private Expr.Bound bound(Expr.Bound bound) {
    Expr set = copy(bound.set());
    return new Expr.Bound(fresh(bound.local()), set);
  }

  private List<Local> fresh(List<Local> originals) {
    List<Local> copies = new ArrayList<>();
    for (Local original : originals) {
      copies.add(fresh(original));
    }
    return List.copyOf(copies);
  }

  private Local fresh(Local original) {
    Local copy = new Local(original.name(), original.arity(), original.span());
    locals.put(original, copy);
    return copy;
  }
}
