package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The definitions of one module or one {@code LET}, some announced by {@code RECURSIVE}. */
final class Block {
  final Scope scope;

  private final Resolver resolver;
  private final List<Unit> units;
  private final Map<String, Unit.Define> texts = new HashMap<>();
  private final Map<String, Symbol.Defined> pending = new LinkedHashMap<>();

  /** Of a {@code LET}: its definitions and named instances, in order. */
  private final List<Symbol> members = new ArrayList<>();

  Block(Resolver resolver, Scope scope, List<Unit> units) {
    this.resolver = resolver;
    this.scope = scope;
    this.units = units;
    scope.expect(units);
  }

  /** Resolves the definitions of a {@code LET}. Its body is then resolved in the block's scope. */
  static Block openLet(Resolver resolver, Node.Let let, Scope outer) {
    Block block = new Block(resolver, outer.inner(), let.units());
    for (Unit unit : let.units()) {
      if (unit instanceof Unit.Define define) {
        block.members.add(block.define(define));
      } else if (unit instanceof Unit.Recursive recursive) {
        block.announce(recursive);
      } else if (unit instanceof Unit.Instance text && text.name() != null) {
        Instance instance = Instance.resolve(resolver, text, block.scope);
        List<Integer> signature = ModuleResolver.signature(text.parameters());
        Symbol symbol = new Symbol.Namespace(instance, signature, text.name().span());
        resolver.declare(block.scope, text.name(), symbol);
        block.members.add(symbol);
      }
    }
    return block;
  }

  /** Only now is it known which definitions of its instances the {@code LET} uses. */
  Expr closeLet(Expr body, Span span) {
    List<Definition> definitions = new ArrayList<>();
    for (Symbol member : members) {
      if (member instanceof Symbol.Defined defined) {
        definitions.add(defined.definition());
      } else if (member instanceof Symbol.Namespace namespace) {
        definitions.addAll(namespace.instance().definitions());
      }
    }
    return definitions.isEmpty() ? body : new Expr.Let(definitions, body, span);
  }

  void announce(Unit.Recursive recursive) {
    if (texts.isEmpty()) {
      for (Unit unit : units) {
        if (unit instanceof Unit.Define define) {
          texts.putIfAbsent(define.name().text(), define);
        }
      }
    }
    for (Unit.Declared declared : recursive.names()) {
      Name name = declared.name();
      Unit.Define text = texts.get(name.text());
      if (text == null) {
        resolver.problems.add(
            name.span(), "'" + name.text() + "' is declared RECURSIVE but not defined beside it");
        resolver.declareLocal(scope, name, declared.arity());
        continue;
      } else if (text.parameters().size() != declared.arity()) {
        resolver.problems.add(
            text.name().span(),
            "'"
                + name.text()
                + "' was declared RECURSIVE with "
                + Resolver.count(declared.arity(), "parameter"));
      }
      Symbol.Defined symbol = symbol(text, true, declared.annotation());
      resolver.declare(scope, name, symbol);
      pending.put(name.text(), symbol);
    }
  }

  void requireNonePending(Name declared) {
    if (!pending.isEmpty()) {
      String first = pending.keySet().iterator().next();
      resolver.problems.add(
          declared.span(),
          "Nothing can be declared between RECURSIVE " + first + " and its definition");
      throw resolver.problems.exception();
    }
  }

  Symbol.Defined define(Unit.Define text) {
    Name name = text.name();
    Symbol.Defined symbol = pending.remove(name.text());
    boolean announced = symbol != null && symbol.span().start() == name.span().start();
    if (symbol == null || !announced) {
      symbol = symbol(text, text.function() && mentions(text.body(), name.text()), null);
    }
    if (!announced && text.function()) {
      resolver.declare(scope, name, symbol);
    }
    Scope inner = scope.inner();
    List<Local> parameters = symbol.definition().parameters();
    for (int i = 0; i < parameters.size(); i++) {
      resolver.declare(
          inner, text.parameters().get(i).name(), new Symbol.OfLocal(parameters.get(i)));
    }
    symbol.definition().define(resolver.expressions.resolve(text.body(), inner));
    if (!announced && !text.function()) {
      resolver.declare(scope, name, symbol);
    }
    return symbol;
  }

  /** Binds the name of a definition whose text is not used. */
  void replace(Name name, Symbol symbol) {
    Symbol.Defined announced = pending.remove(name.text());
    if (announced != null) {
      announced.definition().define(Primitives.unsupported("Used before defined", name.span()));
    }
    scope.put(name.text(), symbol);
  }

  private Symbol.Defined symbol(Unit.Define text, boolean recursive, @Nullable Span announcedType) {
    List<Local> parameters = new ArrayList<>();
    for (Unit.Declared parameter : text.parameters()) {
      parameters.add(
          new Local(parameter.name().text(), parameter.arity(), parameter.name().span()));
    }
    Span annotation = text.annotation() == null ? announcedType : text.annotation();
    Name name = text.name();
    return new Symbol.Defined(
        new Definition(name.text(), scope.module, parameters, recursive, annotation, name.span()),
        text,
        scope);
  }

  private static boolean mentions(Node node, String name) {
    if (node instanceof Node.Reference reference && reference.parts().get(0).name().equals(name)) {
      return true;
    }
    for (Node child : node.children()) {
      if (mentions(child, name)) {
        return true;
      }
    }
    return false;
  }
}
