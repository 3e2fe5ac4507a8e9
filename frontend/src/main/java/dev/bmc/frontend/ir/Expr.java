package dev.bmc.frontend.ir;

import dev.bmc.frontend.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A resolved expression. Key maps by identity: structural equality walks the whole tree.
 *
 * <p>Sugar is gone. {@code a # b} is a negated equality, {@code r.f} applies {@code r} to a string,
 * {@code CASE} is a chain of {@code IF}s, a quantifier binds one name, a tuple pattern is one name
 * and a {@code LET} of its projections, and {@code EXCEPT} updates one key.
 */
public sealed interface Expr {
  Span span();

  <C, R> R accept(Visitor<C, R> visitor, C context);

  /** The direct subexpressions. Those of a definition belong to no expression. */
  default List<Expr> children() {
    return List.of();
  }

  interface Visitor<C, R> {
    R visit(BoolLiteral e, C context);

    R visit(IntLiteral e, C context);

    R visit(StringLiteral e, C context);

    R visit(ModelValueLiteral e, C context);

    R visit(VariableRef e, C context);

    R visit(ConstantRef e, C context);

    R visit(LocalRef e, C context);

    R visit(Call e, C context);

    R visit(Apply e, C context);

    R visit(Lambda e, C context);

    R visit(Let e, C context);

    R visit(Binder e, C context);

    R visit(SetMap e, C context);

    R visit(Except e, C context);

    R visit(RecordOf e, C context);

    R visit(RecordSet e, C context);
  }

  /** {@code local \in set}. Where the text gives no set, it is {@link Builtin#ANY}. */
  record Bound(Local local, Expr set) {}

  enum Binding {
    FORALL,
    EXISTS,
    CHOOSE,
    FILTER,
    FUNCTION
  }

  record BoolLiteral(boolean value, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }
  }

  record IntLiteral(BigInteger value, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }
  }

  record StringLiteral(String value, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }
  }

  record ModelValueLiteral(String name, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }
  }

  record VariableRef(Variable variable, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }
  }

  /** Never in a model. */
  record ConstantRef(Constant constant, List<Expr> arguments, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return arguments;
    }
  }

  /** Only an operator parameter has arguments. */
  record LocalRef(Local local, List<Expr> arguments, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return arguments;
    }
  }

  record Call(Definition definition, List<Expr> arguments, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return arguments;
    }
  }

  record Apply(Builtin operator, List<Expr> arguments, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return arguments;
    }
  }

  /** The one form of an operator argument: an operator passed by name is wrapped in one. */
  record Lambda(List<Local> parameters, Expr body, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return List.of(body);
    }
  }

  record Let(List<Definition> definitions, Expr body, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return List.of(body);
    }
  }

  /** A function of several arguments binds one name to their tuples. */
  record Binder(Binding binding, Bound bound, Expr body, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return List.of(bound.set(), body);
    }
  }

  /** {@code {body : x \in S, y \in T}}. */
  record SetMap(List<Bound> bounds, Expr body, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return followedBy(bounds, body);
    }
  }

  /**
   * {@code [function EXCEPT ![key] = value]}, where {@code old} is {@code @}. A key outside the
   * domain changes nothing, and {@code value} is then not evaluated.
   */
  record Except(Expr function, Expr key, Local old, Expr value, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return List.of(function, key, value);
    }
  }

  record RecordOf(List<String> fields, List<Expr> values, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return values;
    }
  }

  record RecordSet(List<String> fields, List<Expr> sets, Span span) implements Expr {
    @Override
    public <C, R> R accept(Visitor<C, R> visitor, C context) {
      return visitor.visit(this, context);
    }

    @Override
    public List<Expr> children() {
      return sets;
    }
  }

  private static List<Expr> followedBy(List<Bound> bounds, Expr body) {
    List<Expr> all = new ArrayList<>();
    for (Bound bound : bounds) {
      all.add(bound.set());
    }
    all.add(body);
    return all;
  }
}
