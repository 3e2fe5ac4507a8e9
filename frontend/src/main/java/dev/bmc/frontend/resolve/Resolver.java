package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Position;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the resolvers of one spec share. */
final class Resolver {
  final Problems problems = new Problems(InputException.Kind.SYNTAX);
  final List<Diagnostic> notes = new ArrayList<>();

  /** Strings and field names, in the order of their first use. */
  final Set<String> words = new LinkedHashSet<>();

  final Scope language = Primitives.language();
  final LevelChecker levels = new LevelChecker(problems);
  final ExpressionResolver expressions = new ExpressionResolver(this);
  final ReferenceResolver references = new ReferenceResolver(this);
  final ModuleLoader loader;

  /** How many definitions the instances have copied. */
  int copies;

  /** How many bound names have shared their set with the name before. */
  int sharedSets;

  Resolver(ModulePath path) {
    loader = new ModuleLoader(this, path);
  }

  /** Reports an error, and gives a stand-in with which resolution can go on. */
  Expr error(Span span, String message) {
    problems.add(span, message);
    return new Expr.BoolLiteral(false, span);
  }

  /** In TLA+ no name may hide another. */
  void declare(Scope scope, Name name, Symbol symbol) {
    Symbol existing = scope.trusted ? null : scope.find(name.text());
    if (existing != null && !loader.givesWay(existing)) {
      problems.add(name.span(), "'" + name.text() + "' is already defined " + origin(existing));
    }
    scope.put(name.text(), symbol);
  }

  Local declareLocal(Scope scope, Name name, int arity) {
    Local local = new Local(name.text(), arity, name.span());
    declare(scope, name, new Symbol.OfLocal(local));
    return local;
  }

  List<Local> declareParameters(Scope scope, List<Unit.Declared> parameters) {
    List<Local> locals = new ArrayList<>();
    for (Unit.Declared parameter : parameters) {
      locals.add(declareLocal(scope, parameter.name(), parameter.arity()));
    }
    return locals;
  }

  String origin(Symbol symbol) {
    Span span = symbol.span();
    if (span == null) {
      return "by TLA+ itself";
    }
    Position position = span.position();
    return loader.isBundled(span) ? "in " + position.file() : "at " + position;
  }

  static String count(int number, String noun) {
    return (number == 0 ? "no" : String.valueOf(number)) + " " + noun + (number == 1 ? "" : "s");
  }
}
