package dev.bmc.frontend.syntax;

import dev.bmc.frontend.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written, less its parentheses. No name in it is resolved. */
public sealed interface Node {
  Span span();

  /** The expressions directly inside this one, in the order of the text. */
  default List<Node> children() {
    List<Node> children = new ArrayList<>();
    if (this instanceof Reference reference) {
      for (Part part : reference.parts()) {
        children.addAll(part.arguments());
      }
    } else if (this instanceof Form form) {
      children.addAll(form.operands());
    } else if (this instanceof Binder binder) {
      Node previous = null;
      for (Bound bound : binder.bounds()) {
        if (bound.set() != null && bound.set() != previous) {
          children.add(bound.set());
        }
        previous = bound.set();
      }
      children.add(binder.body());
    } else if (this instanceof Fields fields) {
      children.addAll(fields.values());
    } else if (this instanceof Except except) {
      children.add(except.function());
      for (Update update : except.updates()) {
        children.addAll(update.path());
        children.add(update.value());
      }
    } else if (this instanceof Let let) {
      for (Unit unit : let.units()) {
        if (unit instanceof Unit.Define define) {
          children.add(define.body());
        } else if (unit instanceof Unit.Instance instance) {
          for (Unit.Substitution substitution : instance.substitutions()) {
            children.add(substitution.value());
          }
        }
      }
      children.add(let.body());
    } else if (this instanceof Label label) {
      children.add(label.body());
    } else if (this instanceof Sequent sequent) {
      children.addAll(sequent.parts());
    }
    return children;
  }

  record Name(String text, Span span) {}

  /**
   * One step of {@code A(x)!B!2}. Its name is an identifier, an operator's first spelling, or a
   * subexpression selector; it is empty in {@code !(x)}.
   */
  record Part(String name, List<Node> arguments, Span span) {}

  /** {@code x \in S} or {@code <<x, y>> \in S}. In {@code x, y \in S} both share one set. */
  record Bound(List<Name> names, boolean tuple, @Nullable Node set) {}

  /** {@code ![a].b = value}; a field in the path is a string. */
  record Update(List<Node> path, Node value) {}

  /** The forms that are nothing but their operands, which are in the order of the text. */
  enum Shape {
    AND,
    OR,
    PRODUCT,
    IF,
    /** Condition, value, condition, value and so on; an odd last operand is {@code OTHER}. */
    CASE,
    SET,
    TUPLE,
    FUNCTION_SET,
    /** {@code f[x]} and {@code r.x}. */
    APPLICATION,
    /** The tuple in {@code f[x, y]}. */
    KEYS,
    ACTION_OR_STUTTER,
    ACTION_AND_CHANGE,
    WEAK_FAIRNESS,
    STRONG_FAIRNESS
  }

  enum Binding {
    FORALL,
    EXISTS,
    TEMPORAL_QUANTIFIER,
    CHOOSE,
    FILTER,
    MAP,
    FUNCTION,
    LAMBDA
  }

  /** A name with its arguments; operators in prefix, infix and postfix position too. */
  record Reference(List<Part> parts, Span span) implements Node {
    public static Reference to(String name, List<Node> arguments, Span span) {
      return new Reference(List.of(new Part(name, arguments, span)), span);
    }
  }

  record Numeral(BigInteger value, Span span) implements Node {}

  record Decimal(Span span) implements Node {}

  record Text(String value, Span span) implements Node {}

  record Form(Shape shape, List<Node> operands, Span span) implements Node {}

  record Binder(Binding binding, List<Bound> bounds, Node body, Span span) implements Node {}

  /** A record, or with {@code set} a set of records. */
  record Fields(boolean set, List<Name> names, List<Node> values, Span span) implements Node {}

  record Except(Node function, List<Update> updates, Span span) implements Node {}

  record Let(List<Unit> units, Node body, Span span) implements Node {}

  record Label(Part name, Node body, Span span) implements Node {}

  /** {@code ASSUME NEW x, P PROVE Q}: the new names, and every expression in it. */
  record Sequent(List<Unit.Declared> declared, List<Node> parts, Span span) implements Node {}
}
