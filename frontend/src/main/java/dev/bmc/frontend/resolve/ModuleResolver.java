package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves the units of one module, in order. */
final class ModuleResolver {
  private final Resolver resolver;
  private final Scope scope;
  private final Map<String, Symbol> exports = new LinkedHashMap<>();
  private final ResolvedModule.Contents contents = new ResolvedModule.Contents();

  ModuleResolver(Resolver resolver, Scope scope) {
    this.resolver = resolver;
    this.scope = scope;
  }

  ResolvedModule resolve(Unit.Module module) {
    Set<ResolvedModule.Contents> ancestry = new LinkedHashSet<>();
    for (Name name : module.extended()) {
      ResolvedModule extended = resolver.loader.load(name, scope, false);
      ancestry.addAll(extended.ancestry());
      for (Map.Entry<String, Symbol> export : extended.exports().entrySet()) {
        bringIn(export.getKey(), export.getValue(), name, false);
      }
    }
    Block block = new Block(resolver, scope, module.units());
    for (Unit unit : module.units()) {
      if (unit instanceof Unit.Define define) {
        define(define, block);
      } else if (unit instanceof Unit.Recursive recursive) {
        block.announce(recursive);
      } else if (unit instanceof Unit.Instance instance) {
        instance(instance);
      } else if (unit instanceof Unit.Statement statement) {
        statement(statement);
      } else if (unit instanceof Unit.Constants constants) {
        declare(constants.names(), false, block);
      } else if (unit instanceof Unit.Variables variables) {
        declare(variables.names(), true, block);
      } else if (unit instanceof Unit.Module inner) {
        block.requireNonePending(inner.name());
        submodule(inner, module.extended());
      }
    }
    ancestry.add(contents);
    return new ResolvedModule(scope.module, scope, exports, ancestry);
  }

  private void declare(List<Unit.Declared> names, boolean variables, Block block) {
    for (Unit.Declared declared : names) {
      Name name = declared.name();
      block.requireNonePending(name);
      Symbol symbol =
          variables
              ? new Symbol.OfVariable(
                  new Variable(-1, name.text(), false, declared.annotation(), name.span()))
              : new Symbol.OfConstant(
                  new Constant(name.text(), declared.arity(), declared.annotation(), name.span()));
      Symbol existing = scope.find(name.text());
      if (existing != null && isAlike(existing, symbol)) {
        noteDuplicate(name.span(), name.text(), existing);
      } else {
        resolver.declare(scope, name, symbol);
        exports.put(name.text(), symbol);
      }
    }
  }

  private void define(Unit.Define define, Block block) {
    Name name = define.name();
    List<Integer> signature = signature(define.parameters());
    Builtin builtin = Primitives.find(scope.module, name.text());
    Symbol symbol;
    if (builtin != null && signature.equals(Primitives.signature(builtin))) {
      symbol = new Symbol.Primitive(builtin, signature, name.span());
      block.replace(name, symbol);
    } else {
      Symbol.Defined defined = block.define(define);
      contents.definitions.add(defined);
      checkLevels(defined.definition());
      symbol = defined;
    }
    if (!define.local()) {
      exports.put(name.text(), symbol);
    }
  }

  static List<Integer> signature(List<Unit.Declared> parameters) {
    List<Integer> signature = new ArrayList<>();
    for (Unit.Declared parameter : parameters) {
      signature.add(parameter.arity());
    }
    return signature;
  }

  private void statement(Unit.Statement statement) {
    Name name = statement.name();
    Expr body = resolver.expressions.statement(statement.body(), scope);
    Span span = name == null ? body.span() : name.span();
    String title = name == null ? "ASSUME" : name.text();
    Definition definition = new Definition(title, scope.module, List.of(), false, null, span);
    definition.define(body);
    checkLevels(definition);
    if (name != null) {
      Unit.Define text = new Unit.Define(name, List.of(), statement.body(), false, false, null);
      Symbol symbol = new Symbol.Defined(definition, text, scope);
      resolver.declare(scope, name, symbol);
      exports.put(title, symbol);
    }
    if (statement.assumption()) {
      resolver.levels.expectAssumption(body);
      contents.assumptions.add(new Formula(title, body));
    }
  }

  private void checkLevels(Definition definition) {
    if (!scope.trusted) {
      resolver.levels.expectSound(definition);
    }
  }

  private void instance(Unit.Instance unit) {
    Instance instance = Instance.resolve(resolver, unit, scope);
    Name name = unit.name();
    if (name != null) {
      Symbol symbol = new Symbol.Namespace(instance, signature(unit.parameters()), name.span());
      resolver.declare(scope, name, symbol);
      if (!unit.local()) {
        exports.put(name.text(), symbol);
      }
      return;
    }
    for (Map.Entry<String, Symbol> export : instance.module.exports().entrySet()) {
      Symbol symbol = export.getValue();
      if (!ResolvedModule.isParameter(symbol) && !(symbol instanceof Symbol.Submodule)) {
        Symbol imported = instance.substitutes() ? new Symbol.Imported(symbol, instance) : symbol;
        if (bringIn(export.getKey(), imported, unit.module(), unit.local())) {
          contents.definitions.add(imported);
        }
      }
    }
  }

  /** Imports a symbol, unless its name is taken. */
  private boolean bringIn(String name, Symbol symbol, Name from, boolean local) {
    Symbol existing = scope.find(name);
    if (existing == null || (resolver.loader.givesWay(existing) && !isSame(existing, symbol))) {
      existing = symbol;
      scope.put(name, symbol);
    } else if (scope.trusted || resolver.loader.givesWay(symbol) || isSame(existing, symbol)) {
      existing = isSame(existing, symbol) || local ? existing : exports.getOrDefault(name, symbol);
    } else if (isAlike(existing, symbol)) {
      noteDuplicate(from.span(), name, existing);
    } else {
      resolver.problems.add(
          from.span(),
          from.text() + " defines '" + name + "', already defined " + resolver.origin(existing));
    }
    if (!local) {
      exports.put(name, existing);
    }
    return existing == symbol;
  }

  /** One definition, reached by two ways. */
  @SuppressWarnings("ReferenceEquality") // All the imports of a symbol share its span.
  private static boolean isSame(Symbol a, Symbol b) {
    return a.span() == b.span()
        || (Symbol.original(a) instanceof Symbol.Primitive left
            && Symbol.original(b) instanceof Symbol.Primitive right
            && left.builtin() == right.builtin());
  }

  /** SANY lets such a pair pass with a warning, and keeps the first. */
  private static boolean isAlike(Symbol a, Symbol b) {
    boolean parameter = ResolvedModule.isParameter(a) || ResolvedModule.isParameter(b);
    return (!parameter || a.getClass() == b.getClass())
        && !(a instanceof Symbol.Submodule)
        && a.signature().equals(b.signature());
  }

  private void noteDuplicate(Span span, String name, Symbol first) {
    resolver.notes.add(
        new Diagnostic(
            span, "A second '" + name + "' is ignored; the first is " + resolver.origin(first)));
  }

  private void submodule(Unit.Module inner, List<Name> extended) {
    Name name = inner.name();
    for (Name other : extended) {
      if (other.text().equals(name.text())) {
        resolver.problems.add(name.span(), "Another module " + name.text() + " is extended here");
      }
    }
    Scope innerScope = new Scope(scope, name.text(), scope.trusted);
    ResolvedModule module = new ModuleResolver(resolver, innerScope).resolve(inner);
    Symbol symbol = new Symbol.Submodule(module, name.span());
    Name key = new Name(Symbol.Submodule.key(name.text()), name.span());
    resolver.declare(scope, key, symbol);
    exports.put(key.text(), symbol);
  }
}
