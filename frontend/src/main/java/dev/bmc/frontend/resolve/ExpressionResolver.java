package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Resolves expressions and takes out their sugar. */
final class ExpressionResolver {
  private final Resolver resolver;

  ExpressionResolver(Resolver resolver) {
    this.resolver = resolver;
  }

  Expr resolve(Node node, Scope scope) {
    if (node instanceof Node.Reference reference) {
      return resolver.references.resolve(reference, scope);
    } else if (node instanceof Node.Form form) {
      return form(form, scope);
    } else if (node instanceof Node.Numeral numeral) {
      return new Expr.IntLiteral(numeral.value(), node.span());
    } else if (node instanceof Node.Text text) {
      resolver.words.add(text.value());
      return new Expr.StringLiteral(text.value(), node.span());
    } else if (node instanceof Node.Binder binder) {
      return new BinderResolver(resolver, binder, scope).resolve();
    } else if (node instanceof Node.Fields fields) {
      return fields(fields, scope);
    } else if (node instanceof Node.Except except) {
      return except(except, scope);
    } else if (node instanceof Node.Let let) {
      Block block = Block.openLet(resolver, let, scope);
      return block.closeLet(resolve(let.body(), block.scope), let.span());
    } else if (node instanceof Node.Label label) {
      return resolve(label.body(), scope);
    } else if (node instanceof Node.Decimal) {
      return Primitives.unsupported("Real numbers are not supported", node.span());
    }
    return resolver.error(node.span(), "ASSUME ... PROVE can only be stated as a theorem");
  }

  /** The body of an assumption or theorem. Of a sequent, only the names are checked. */
  Expr statement(Node node, Scope scope) {
    if (node instanceof Node.Label label) {
      return statement(label.body(), scope);
    } else if (node instanceof Node.Sequent sequent) {
      Scope inner = new Scope(scope, scope.module, true);
      resolver.declareParameters(inner, sequent.declared());
      for (Node part : sequent.parts()) {
        statement(part, inner);
      }
      return Primitives.unsupported("ASSUME ... PROVE has no value", node.span());
    }
    return resolve(node, scope);
  }

  List<Expr> resolveAll(List<Node> nodes, Scope scope) {
    Expr[] resolved = new Expr[nodes.size()];
    for (int i = 0; i < resolved.length; i++) {
      resolved[i] = resolve(nodes.get(i), scope);
    }
    return List.of(resolved);
  }

  private Expr form(Node.Form form, Scope scope) {
    List<Expr> operands = resolveAll(form.operands(), scope);
    Span span = form.span();
    return switch (form.shape()) {
      case AND -> junction(Builtin.AND, operands, span);
      case OR -> junction(Builtin.OR, operands, span);
      case PRODUCT -> new Expr.Apply(Builtin.PRODUCT, operands, span);
      case IF -> new Expr.Apply(Builtin.IF, operands, span);
      case CASE -> cases(operands, span);
      case SET -> new Expr.Apply(Builtin.SET_OF, operands, span);
      case TUPLE, KEYS -> new Expr.Apply(Builtin.TUPLE, operands, span);
      case FUNCTION_SET -> new Expr.Apply(Builtin.FUNCTION_SET, operands, span);
      case APPLICATION -> {
        checkKeyCount(form, scope);
        yield new Expr.Apply(Builtin.AT, operands, span);
      }
      case ACTION_OR_STUTTER -> new Expr.Apply(Builtin.ACTION_OR_STUTTER, operands, span);
      case ACTION_AND_CHANGE -> new Expr.Apply(Builtin.ACTION_AND_CHANGE, operands, span);
      case WEAK_FAIRNESS -> fairness(Builtin.WEAK_FAIRNESS, operands, span);
      case STRONG_FAIRNESS -> fairness(Builtin.STRONG_FAIRNESS, operands, span);
    };
  }

  private static Expr junction(Builtin operator, List<Expr> operands, Span span) {
    return operands.size() == 1 ? operands.get(0) : new Expr.Apply(operator, operands, span);
  }

  private static Expr fairness(Builtin operator, List<Expr> asWritten, Span span) {
    return new Expr.Apply(operator, List.of(asWritten.get(1), asWritten.get(0)), span);
  }

  private static Expr cases(List<Expr> operands, Span span) {
    int arms = operands.size() / 2;
    Expr rest =
        operands.size() % 2 == 1
            ? operands.get(2 * arms)
            : new Expr.Apply(Builtin.NO_CASE_ARM, List.of(), span);
    for (int arm = arms - 1; arm >= 0; arm--) {
      List<Expr> choice = List.of(operands.get(2 * arm), operands.get(2 * arm + 1), rest);
      rest = new Expr.Apply(Builtin.IF, choice, span);
    }
    return rest;
  }

  /** {@code f[1, 2]} does not fit {@code f[x \in S] == e}. One key always might: a tuple. */
  private void checkKeyCount(Node.Form application, Scope scope) {
    if (application.operands().get(1) instanceof Node.Form keys
        && keys.shape() == Node.Shape.KEYS
        && application.operands().get(0) instanceof Node.Reference function
        && function.parts().size() == 1
        && scope.find(function.parts().get(0).name()) instanceof Symbol.Defined defined
        && defined.text() != null
        && defined.text().function()
        && defined.text().body() instanceof Node.Binder binder
        && !binder.bounds().get(0).tuple()
        && binder.bounds().size() != keys.operands().size()) {
      resolver.problems.add(
          keys.span(),
          "The function '"
              + defined.definition().name()
              + "' takes "
              + Resolver.count(binder.bounds().size(), "argument")
              + ", not "
              + keys.operands().size());
    }
  }

  private Expr fields(Node.Fields fields, Scope scope) {
    Set<String> names = new LinkedHashSet<>();
    for (Name name : fields.names()) {
      if (!names.add(name.text())) {
        return resolver.error(name.span(), "The field '" + name.text() + "' is given twice");
      }
    }
    resolver.words.addAll(names);
    List<Expr> values = resolveAll(fields.values(), scope);
    return fields.set()
        ? new Expr.RecordSet(List.copyOf(names), values, fields.span())
        : new Expr.RecordOf(List.copyOf(names), values, fields.span());
  }

  /** {@code ![a][b] = v} is {@code ![a] = [@ EXCEPT ![b] = v]}. */
  private Expr except(Node.Except except, Scope scope) {
    Span span = except.span();
    Expr function = resolve(except.function(), scope);
    for (Node.Update update : except.updates()) {
      List<Expr> keys = resolveAll(update.path(), scope);
      List<Local> olds = new ArrayList<>();
      for (Expr key : keys) {
        olds.add(new Local("@", 0, key.span()));
      }
      Scope inner = scope.inner();
      inner.put("@", new Symbol.OfLocal(olds.get(olds.size() - 1)));
      Expr value = resolve(update.value(), inner);
      for (int i = keys.size() - 1; i >= 0; i--) {
        Expr target = i == 0 ? function : new Expr.LocalRef(olds.get(i - 1), List.of(), span);
        value = new Expr.Except(target, keys.get(i), olds.get(i), value, span);
      }
      function = value;
    }
    return function;
  }
}
