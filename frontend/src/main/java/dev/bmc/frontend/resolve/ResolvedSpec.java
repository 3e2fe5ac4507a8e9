package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.Spelling;
import dev.bmc.frontend.syntax.ModuleParser;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A root module whose names and levels are sound, and the scope in which a model is chosen. */
public final class ResolvedSpec {
  final Resolver resolver;
  final ResolvedModule root;

  private ResolvedSpec(Resolver resolver, ResolvedModule root) {
    this.resolver = resolver;
    this.root = root;
  }

  /** Resolves a module, which must have the name if one is given. */
  public static ResolvedSpec of(Source source, @Nullable String name, ModulePath path) {
    Resolver resolver = new Resolver(path);
    ResolvedModule root = resolver.loader.loadRoot(source, name);
    resolver.levels.check();
    return new ResolvedSpec(resolver, root);
  }

  public String name() {
    return root.name();
  }

  public List<Constant> constants() {
    List<Constant> constants = new ArrayList<>();
    for (Symbol parameter : root.parameters().values()) {
      if (parameter instanceof Symbol.OfConstant constant) {
        constants.add(constant.constant());
      }
    }
    return constants;
  }

  public boolean hasVariables() {
    return root.parameters().size() > constants().size();
  }

  public void addWord(String modelValue) {
    resolver.words.add(modelValue);
  }

  public void note(@Nullable Span span, String message) {
    resolver.notes.add(new Diagnostic(span, message));
  }

  /** What {@code Op} or {@code I!Op} names in the root module; null if nothing. */
  public @Nullable Target find(Name name) {
    return find(name, root.scope());
  }

  /** What a name stands for within another module, and so in every instance of that. */
  public @Nullable Target findIn(Name module, Name name) {
    ResolvedModule found = resolver.loader.loaded(module.text(), root.scope());
    if (found == null) {
      throw new InputException(
          InputException.Kind.CONFIG, module.span(), "The spec uses no module " + module.text());
    }
    return find(name, found.scope());
  }

  private static @Nullable Target find(Name name, Scope scope) {
    String[] parts = name.text().equals("!!") ? new String[] {"!!"} : name.text().split("!", -1);
    List<Instance> instances = new ArrayList<>();
    Symbol symbol = scope.find(parts[0]);
    for (int next = 1; symbol != null; ) {
      if (symbol instanceof Symbol.Imported imported) {
        instances.add(imported.instance());
        symbol = imported.inner();
      } else if (!(symbol instanceof Symbol.Namespace namespace)) {
        boolean hidden = next > 1 && ResolvedModule.isParameter(symbol);
        return next < parts.length || hidden || symbol instanceof Symbol.Submodule
            ? null
            : Target.of(name.text(), symbol, instances, name.span());
      } else if (next < parts.length && namespace.signature().isEmpty()) {
        instances.add(namespace.instance());
        symbol = namespace.instance().module.exports().get(parts[next++]);
      } else {
        return null;
      }
    }
    return null;
  }

  public String hint(String unknownName) {
    return Spelling.hint(unknownName, root.scope().names());
  }

  /**
   * Resolves an expression from outside the spec. Beside the spec's names, it may use those of the
   * standard modules. A mistake in it is of the given kind.
   */
  public Expr expression(Source text, InputException.Kind kind) {
    try {
      Node node = ModuleParser.parseExpression(text);
      Scope scope = root.scope().inner();
      if (mayNeedStandardModules(node)) {
        addStandardModules(scope, node.span());
      }
      Definition holder = new Definition("", name(), List.of(), false, null, node.span());
      holder.define(resolver.expressions.resolve(node, scope));
      resolver.levels.expectSound(holder);
      resolver.levels.check();
      return holder.body();
    } catch (InputException e) {
      throw new InputException(kind, e.diagnostics());
    }
  }

  private boolean mayNeedStandardModules(Node node) {
    boolean needed =
        node instanceof Node.Reference reference
            && root.scope().find(reference.parts().get(0).name()) == null;
    for (Node child : node.children()) {
      needed = needed || mayNeedStandardModules(child);
    }
    return needed;
  }

  private void addStandardModules(Scope scope, Span span) {
    for (String module : List.of("Integers", "Sequences", "FiniteSets", "TLC")) {
      ResolvedModule standard =
          resolver.loader.load(new Name(module, span), resolver.language, true);
      for (Map.Entry<String, Symbol> export : standard.exports().entrySet()) {
        if (scope.find(export.getKey()) == null) {
          scope.put(export.getKey(), export.getValue());
        }
      }
    }
  }
}
