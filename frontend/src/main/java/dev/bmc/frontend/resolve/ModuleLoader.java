package dev.bmc.frontend.resolve;

import dev.bmc.frontend.pluscal.PlusCal;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.Spelling;
import dev.bmc.frontend.syntax.ModuleParser;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.ParsedModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads, parses and resolves each module once, when it is first named. */
final class ModuleLoader {
  static final List<String> STANDARD =
      List.of("Naturals", "Integers", "Sequences", "FiniteSets", "TLC", "Bags", "Reals");

  /** In the order of their parsing. */
  final List<ParsedModule> parsed = new ArrayList<>();

  private final Resolver resolver;
  private final ModulePath path;
  private final Map<String, ResolvedModule> byName = new HashMap<>();
  private final Map<String, ResolvedModule> bundledByName = new HashMap<>();
  private final Set<Source> bundledSources = new HashSet<>();
  private final List<String> inProgress = new ArrayList<>();
  private @Nullable ParsedModule root;

  ModuleLoader(Resolver resolver, ModulePath path) {
    this.resolver = resolver;
    this.path = path;
  }

  /** The root module must have the name of its file, if it came from one. */
  ResolvedModule loadRoot(Source source, @Nullable String expectedName) {
    root = parseUserModule(source, expectedName);
    ResolvedModule module = resolve(root, false);
    byName.put(module.name(), module);
    return module;
  }

  @Nullable ResolvedModule loaded(String name, Scope scope) {
    return scope.find(Symbol.Submodule.key(name)) instanceof Symbol.Submodule submodule
        ? submodule.module()
        : byName.getOrDefault(name, bundledByName.get(name));
  }

  /**
   * The module that a name in the scope stands for.
   *
   * @param privately for a bundled module's own use, which a user's copy may not serve
   */
  ResolvedModule load(Name name, Scope scope, boolean privately) {
    if (scope.find(Symbol.Submodule.key(name.text())) instanceof Symbol.Submodule submodule) {
      return submodule.module();
    }
    ResolvedModule module = privately ? bundled(name.text()) : byName.get(name.text());
    if (module == null) {
      module = search(name);
      byName.put(name.text(), module);
    }
    return module;
  }

  boolean isBundled(@Nullable Span span) {
    return span != null && bundledSources.contains(span.source());
  }

  /** Versions of the other libraries differ, so a user's own name takes the place of theirs. */
  boolean givesWay(Symbol symbol) {
    Span span = symbol.span();
    return span != null
        && isBundled(span)
        && !STANDARD.contains(span.source().name().replace(".tla", ""));
  }

  private ResolvedModule search(Name name) {
    int cycle = inProgress.indexOf(name.text());
    if (cycle >= 0) {
      String chain = String.join(" -> ", inProgress.subList(cycle, inProgress.size()));
      throw fail(name, "Modules depend on each other: " + chain + " -> " + name.text());
    }
    ParsedModule following = root == null ? null : ModuleParser.parseFollowing(root, name.text());
    if (following != null) {
      return resolve(following, false);
    }
    Source source = path.userModule(name.text());
    ResolvedModule module =
        source == null
            ? bundled(name.text())
            : resolve(parseUserModule(source, name.text()), false);
    if (module == null) {
      String hint = Spelling.hint(name.text(), path.suggestions());
      throw fail(
          name,
          "Cannot find module " + name.text() + (hint.isEmpty() ? "; --lib adds a folder" : hint));
    }
    return module;
  }

  private @Nullable ResolvedModule bundled(String name) {
    ResolvedModule module = bundledByName.get(name);
    Source source = module == null ? ModulePath.bundledModule(name) : null;
    if (source != null) {
      bundledSources.add(source);
      module = resolve(ModuleParser.parse(source), true);
      bundledByName.put(name, module);
    }
    return module;
  }

  private ParsedModule parseUserModule(Source source, @Nullable String expectedName) {
    PlusCal.Expansion expansion = PlusCal.expand(source);
    resolver.notes.addAll(expansion.notes());
    ParsedModule module = ModuleParser.parse(expansion.source());
    Name name = module.module().name();
    if (expectedName != null && !expectedName.equals(name.text())) {
      throw fail(
          name, "Module " + name.text() + " must be in a file named " + name.text() + ".tla");
    }
    return module;
  }

  private ResolvedModule resolve(ParsedModule module, boolean bundled) {
    parsed.add(module);
    String name = module.module().name().text();
    // A bundled module may serve a user's module of the same name.
    inProgress.add(bundled ? "bundled " + name : name);
    if (inProgress.size() > Limits.NESTING) {
      throw Limits.tooDeep(module.module().name().span());
    }
    Scope scope = new Scope(resolver.language, name, bundled);
    ResolvedModule resolved = new ModuleResolver(resolver, scope).resolve(module.module());
    inProgress.remove(inProgress.size() - 1);
    return resolved;
  }

  /** Without the module, every use of its names would be one more error. */
  private InputException fail(Name name, String message) {
    resolver.problems.add(name.span(), message);
    return resolver.problems.exception();
  }
}
