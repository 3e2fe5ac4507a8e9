package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.Spelling;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Part;
import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves a name with its arguments, through the instances that lead to it. */
final class ReferenceResolver {
  private final Resolver resolver;
  private final Set<Part> selecting = Collections.newSetFromMap(new IdentityHashMap<>());

  /** An instance on the way to a symbol, and the arguments given to it. */
  private record Passage(Instance instance, List<Expr> arguments) {}

  ReferenceResolver(Resolver resolver) {
    this.resolver = resolver;
  }

  Expr resolve(Node.Reference reference, Scope scope) {
    return resolve(reference, scope, null);
  }

  /** An argument for a parameter of the given arity: if that is positive, a lambda. */
  Expr argument(Node node, int arity, Scope scope) {
    if (arity == 0) {
      return resolver.expressions.resolve(node, scope);
    }
    Span span = node.span();
    List<Local> parameters = new ArrayList<>();
    if (node instanceof Node.Binder lambda
        && lambda.binding() == Node.Binding.LAMBDA
        && lambda.bounds().size() == arity) {
      Scope inner = scope.inner();
      for (Node.Bound bound : lambda.bounds()) {
        parameters.add(resolver.declareLocal(inner, bound.names().get(0), 0));
      }
      return new Expr.Lambda(parameters, resolver.expressions.resolve(lambda.body(), inner), span);
    }
    for (int i = 1; i <= arity; i++) {
      parameters.add(new Local("_" + i, 0, span));
    }
    Expr body =
        node instanceof Node.Reference reference
            ? resolve(reference, scope, Copier.references(parameters, span))
            : expectedOperator(span, arity);
    return new Expr.Lambda(parameters, body, span);
  }

  /**
   * @param supplied when the reference is passed as an operator, the arguments for its last part
   */
  private Expr resolve(Node.Reference reference, Scope scope, @Nullable List<Expr> supplied) {
    List<Part> parts = reference.parts();
    List<Passage> passages = new ArrayList<>(0);
    int index = 0;
    Symbol symbol = scope.find(parts.get(0).name());
    if (symbol == null) {
      return unknown(parts.get(0), scope);
    }
    while (symbol instanceof Symbol.Imported || symbol instanceof Symbol.Namespace) {
      if (symbol instanceof Symbol.Imported imported) {
        passages.add(new Passage(imported.instance(), List.of()));
        symbol = imported.inner();
        continue;
      }
      Instance instance = ((Symbol.Namespace) symbol).instance();
      Part part = parts.get(index++);
      List<Expr> arguments = arguments(part, symbol.signature(), scope);
      if (arguments == null) {
        return new Expr.BoolLiteral(false, part.span());
      } else if (index == parts.size()) {
        return resolver.error(
            part.span(),
            "'" + part.name() + "' is an instance; name a definition of it, as in I!Op");
      }
      passages.add(new Passage(instance, arguments));
      Map<String, Symbol> exports = instance.module.exports();
      Part member = parts.get(index);
      symbol = exports.get(member.name());
      if (symbol == null || ResolvedModule.isParameter(symbol)) {
        String hint = Spelling.hint(member.name(), exports.keySet());
        return resolver.error(
            member.span(),
            "Module " + instance.module.name() + " does not define '" + member.name() + "'" + hint);
      }
    }
    List<Part> rest = parts.subList(index, parts.size());
    Expr expr =
        rest.size() == 1
            ? apply(symbol, rest.get(0), scope, supplied, reference.span())
            : select(symbol, rest, scope, supplied, reference.span());
    for (int i = passages.size() - 1; i >= 0; i--) {
      expr = passages.get(i).instance().enter(expr, passages.get(i).arguments());
    }
    // A subexpression of a LET definition may use the locals around it, so it has to be one too.
    return rest.size() > 1 && expr instanceof Expr.Call call && passages.isEmpty()
        ? new Expr.Let(List.of(call.definition()), call, call.span())
        : expr;
  }

  private Expr apply(
      Symbol symbol, Part part, Scope scope, @Nullable List<Expr> supplied, Span span) {
    if (supplied != null && (!part.arguments().isEmpty() || !takes(symbol.signature(), supplied))) {
      return expectedOperator(span, supplied.size());
    }
    List<Expr> arguments = supplied == null ? arguments(part, symbol.signature(), scope) : supplied;
    return arguments == null ? new Expr.BoolLiteral(false, span) : apply(symbol, arguments, span);
  }

  /** The symbol is no instance, and the arguments fit it. */
  static Expr apply(Symbol symbol, List<Expr> arguments, Span span) {
    if (symbol instanceof Symbol.OfLocal local) {
      return new Expr.LocalRef(local.local(), arguments, span);
    } else if (symbol instanceof Symbol.Language operator) {
      return Primitives.apply(operator, arguments, span);
    } else if (symbol instanceof Symbol.Primitive primitive) {
      return new Expr.Apply(primitive.builtin(), arguments, span);
    } else if (symbol instanceof Symbol.OfVariable variable) {
      return new Expr.VariableRef(variable.variable(), span);
    } else if (symbol instanceof Symbol.OfConstant constant) {
      return new Expr.ConstantRef(constant.constant(), arguments, span);
    }
    return new Expr.Call(((Symbol.Defined) symbol).definition(), arguments, span);
  }

  /** The first part names a definition, and the others select within it. */
  private Expr select(
      Symbol symbol, List<Part> parts, Scope scope, @Nullable List<Expr> supplied, Span span) {
    Part head = parts.get(0);
    if (!(symbol instanceof Symbol.Defined defined) || defined.text() == null) {
      return resolver.error(head.span(), "'" + head.name() + "' has no parts to select with '!'");
    }
    if (!selecting.add(head)) {
      return resolver.error(span, "This subexpression contains its own name");
    }
    Definition selected =
        new Subexpressions(resolver, defined.text(), defined.scope()).select(parts, span);
    selecting.remove(head);
    if (selected == null) {
      return new Expr.BoolLiteral(false, span);
    }
    List<Node> written = new ArrayList<>();
    for (Part part : parts) {
      written.addAll(part.arguments());
    }
    Symbol part = new Symbol.Defined(selected, null, scope);
    return apply(part, new Part(selected.name(), written, span), scope, supplied, span);
  }

  private static boolean takes(List<Integer> signature, List<Expr> values) {
    return signature.equals(Collections.nCopies(values.size(), 0));
  }

  /** Null, with an error, when their number is wrong. */
  private @Nullable List<Expr> arguments(Part part, List<Integer> signature, Scope scope) {
    List<Node> written = part.arguments();
    if (written.size() != signature.size()) {
      String takes = Resolver.count(signature.size(), "argument");
      resolver.problems.add(
          part.span(), "'" + part.name() + "' takes " + takes + ", not " + written.size());
      return null;
    }
    Expr[] arguments = new Expr[written.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = argument(written.get(i), signature.get(i), scope);
    }
    return List.of(arguments);
  }

  private Expr expectedOperator(Span span, int arity) {
    return resolver.error(span, "Expected an operator of " + Resolver.count(arity, "argument"));
  }

  private Expr unknown(Part part, Scope scope) {
    String name = part.name();
    if (name.equals("@")) {
      return resolver.error(part.span(), "'@' has a meaning only in the new value of an EXCEPT");
    }
    Unit.Define later = scope.findExpected(name);
    if (later != null) {
      return resolver.error(
          part.span(),
          later.name().span().start() < part.span().start()
              ? "'" + name + "' is used in its own definition; declare it RECURSIVE first"
              : "'" + name + "' is used before its definition");
    }
    String module = Primitives.standardModuleOf(name);
    String hint = module == null ? Spelling.hint(name, scope.names()) : "; add EXTENDS " + module;
    String shown = name.equals("-.") ? "-" : name;
    return resolver.error(part.span(), "Unknown name '" + shown + "'" + hint);
  }
}
