package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Node.Part;
import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a definition of the part of another that {@code Op!2!label(x)} names. The selectors walk
 * the text, not the IR, and each bound name that they pass becomes a parameter.
 */
final class Subexpressions {
  private final Resolver resolver;
  private final List<Local> parameters = new ArrayList<>();
  private final List<Block> lets = new ArrayList<>();
  private Scope scope;
  private Node node;

  Subexpressions(Resolver resolver, Unit.Define text, Scope scope) {
    this.resolver = resolver;
    this.scope = new Scope(scope, scope.module, true);
    this.node = text.body();
    parameters.addAll(resolver.declareParameters(this.scope, text.parameters()));
  }

  /** The first part names the definition itself. Null, with an error, if a selector fails. */
  @Nullable Definition select(List<Part> parts, Span span) {
    StringBuilder name = new StringBuilder(parts.get(0).name());
    for (Part selector : parts.subList(1, parts.size())) {
      if (!step(selector.name())) {
        resolver.problems.add(
            selector.span(), "'" + name + "' has no part '" + selector.span().text() + "'");
        return null;
      }
      name.append('!').append(selector.name());
    }
    Expr body = resolver.expressions.statement(node, scope);
    for (int i = lets.size() - 1; i >= 0; i--) {
      body = lets.get(i).closeLet(body, body.span());
    }
    Definition part = new Definition(name.toString(), scope.module, parameters, false, null, span);
    part.define(body);
    return part;
  }

  private boolean step(String selector) {
    if (selector.equals(":")) {
      return true;
    }
    boolean positional = selector.equals("<<") || selector.equals(">>") || isNumber(selector);
    if (!positional && !selector.isEmpty() && !selector.equals("@")) {
      return enterLetDefinition(selector) || enterLabel(selector);
    }
    node = unlabeled(node);
    if (positional) {
      return enterOperand(selector);
    } else if (node instanceof Node.Binder binder) {
      parameters.addAll(bind(binder));
      node = binder.body();
      return true;
    }
    return false;
  }

  private static Node unlabeled(Node node) {
    return node instanceof Node.Label label ? unlabeled(label.body()) : node;
  }

  private static boolean isNumber(String selector) {
    boolean digits = !selector.isEmpty() && selector.length() < 10;
    for (int i = 0; digits && i < selector.length(); i++) {
      digits = Character.isDigit(selector.charAt(i));
    }
    return digits;
  }

  private boolean enterOperand(String selector) {
    List<Node> operands = operands();
    int position =
        switch (selector) {
          case "<<" -> 1;
          case ">>" -> operands.size() <= 2 ? operands.size() : 0;
          default -> Integer.parseInt(selector);
        };
    if (position < 1 || position > operands.size()) {
      return false;
    }
    if (node instanceof Node.Let let) {
      open(let);
    }
    node = operands.get(position - 1);
    return true;
  }

  private List<Node> operands() {
    List<Node> children = node.children();
    int last = children.size() - 1;
    if (node instanceof Node.Let) {
      return children.subList(last, last + 1);
    } else if (node instanceof Node.Binder) {
      return children.subList(0, last);
    } else if (node instanceof Node.Except except) {
      List<Node> operands = new ArrayList<>(List.of(except.function()));
      for (Node.Update update : except.updates()) {
        operands.add(update.value());
      }
      return operands;
    } else if (node instanceof Node.Form form && form.shape() == Node.Shape.CASE) {
      return arms(children, form.span());
    } else if (node instanceof Node.Form form && last > 1 && isInfixJunction(form)) {
      Node left = new Node.Form(form.shape(), children.subList(0, last), form.span());
      return List.of(left, children.get(last));
    }
    return children;
  }

  /** Each arm is a pair of its condition and its value. */
  private static List<Node> arms(List<Node> operands, Span span) {
    List<Node> arms = new ArrayList<>();
    for (int i = 0; i < operands.size(); i += 2) {
      List<Node> arm =
          i + 1 < operands.size()
              ? operands.subList(i, i + 2)
              : List.of(Node.Reference.to("TRUE", List.of(), span), operands.get(i));
      arms.add(new Node.Form(Node.Shape.TUPLE, arm, span));
    }
    return arms;
  }

  /** {@code a /\ b /\ c} has two operands, where a bulleted list has three. */
  private static boolean isInfixJunction(Node.Form form) {
    Span span = form.span();
    boolean bulleted =
        span.start() < form.operands().get(0).span().start()
            && span.source().text().charAt(span.start()) != '(';
    return (form.shape() == Node.Shape.AND || form.shape() == Node.Shape.OR) && !bulleted;
  }

  private boolean enterLetDefinition(String name) {
    if (unlabeled(node) instanceof Node.Let let) {
      for (Unit unit : let.units()) {
        if (unit instanceof Unit.Define define && define.name().text().equals(name)) {
          open(let);
          scope = scope.inner();
          parameters.addAll(resolver.declareParameters(scope, define.parameters()));
          node = define.body();
          return true;
        }
      }
    }
    return false;
  }

  /** A label's parameters must be the names bound on the way to it, in any order. */
  private boolean enterLabel(String name) {
    List<Node> path = new ArrayList<>();
    if (!findLabel(node, name, path)) {
      return false;
    }
    List<Local> bound = new ArrayList<>();
    for (int i = path.size() - 1; i > 0; i--) {
      if (path.get(i) instanceof Node.Let let) {
        open(let);
      } else if (path.get(i) instanceof Node.Binder binder && binder.body() == path.get(i - 1)) {
        bound.addAll(bind(binder));
      }
    }
    Node.Label label = (Node.Label) path.get(0);
    for (Node parameter : label.name().arguments()) {
      if (scope.find(parameter.span().text()) instanceof Symbol.OfLocal local
          && bound.remove(local.local())) {
        parameters.add(local.local());
      }
    }
    parameters.addAll(bound);
    node = label.body();
    return true;
  }

  /** On success, the path leads from the label up to {@code from}. */
  private static boolean findLabel(Node from, String name, List<Node> path) {
    boolean found = from instanceof Node.Label label && label.name().name().equals(name);
    if (!(from instanceof Node.Label)) {
      for (Node child : from instanceof Node.Let let ? List.of(let.body()) : from.children()) {
        found = found || findLabel(child, name, path);
      }
    }
    return found && path.add(from);
  }

  private List<Local> bind(Node.Binder binder) {
    scope = scope.inner();
    List<Local> locals = new ArrayList<>();
    for (Node.Bound bound : binder.bounds()) {
      for (Name name : bound.names()) {
        locals.add(resolver.declareLocal(scope, name, 0));
      }
    }
    return locals;
  }

  private void open(Node.Let let) {
    Block block = Block.openLet(resolver, let, scope);
    lets.add(block);
    scope = block.scope;
  }
}
