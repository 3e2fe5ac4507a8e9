package dev.bmc.frontend;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelBuilder;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.model.Query;
import dev.bmc.frontend.pluscal.PlusCal;
import dev.bmc.frontend.resolve.Linker;
import dev.bmc.frontend.resolve.ModulePath;
import dev.bmc.frontend.resolve.ResolvedSpec;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.SourceFiles;
import dev.bmc.frontend.syntax.Config;
import dev.bmc.frontend.syntax.ConfigParser;
import dev.bmc.frontend.syntax.ModuleParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * From text to a spec or a model. Wrong input gives an {@link InputException}, and input past a
 * limit an {@link dev.bmc.frontend.source.UnsupportedException}.
 *
 * <p>Like everything that walks the IR, this recurses: input near the limits of nesting needs a
 * thread with a stack of about 64 MiB.
 */
public final class Frontend {
  private static final String EXTENSION = ".tla";

  private Frontend() {}

  /** Unpacks the grammar's tables, which a caller may overlap with other work. */
  public static void preload() {
    requireNonNull(TlaLexer._ATN);
    requireNonNull(TlaParser._ATN);
  }

  /** The file that a user means by {@code spec}, who may leave off the extension. */
  public static Path specFile(Path spec) {
    return spec.getFileName() == null || spec.toString().endsWith(EXTENSION)
        ? spec
        : spec.resolveSibling(spec.getFileName() + EXTENSION);
  }

  public static Source read(Path spec) {
    return SourceFiles.read(specFile(spec), InputException.Kind.SYNTAX);
  }

  /** Parses one file and reads no other. Returns what the user should know. */
  public static List<Diagnostic> checkSyntax(Path spec) {
    PlusCal.Expansion expansion = PlusCal.expand(read(spec));
    ModuleParser.parse(expansion.source());
    return expansion.notes();
  }

  /** The spec with its constants open; no cfg is read. */
  public static Spec load(Path spec, List<Path> libraries) {
    return link(resolve(spec, libraries));
  }

  public static Spec load(Source module) {
    return link(resolve(module, List.of()));
  }

  public static Model model(Path spec, ModelOptions options) {
    return builder(spec, options).model();
  }

  /** From text, with no files but those of the libraries. */
  public static Model model(Source module, String config, ModelOptions options) {
    ResolvedSpec spec = resolve(module, options.libraries());
    Config parsed = ConfigParser.parse(new Source(spec.name() + ".cfg", config));
    return new ModelBuilder(spec, parsed, options).model();
  }

  /** A model, and an expression of any level over its names. */
  public static Query modelWith(Path spec, ModelOptions options, String expression) {
    return builder(spec, options).modelWith(new Source("expression", expression));
  }

  /** An expression without variables, over the standard modules and the spec if there is one. */
  public static Query constantExpression(
      String expression, @Nullable Path spec, ModelOptions options) {
    ModelBuilder builder =
        spec != null
            ? builder(spec, options)
            : new ModelBuilder(
                resolve(
                    new Source("expression", "---- MODULE Eval ---- ===="), options.libraries()),
                Config.EMPTY,
                options);
    return builder.constantExpression(new Source("expression", expression));
  }

  private static ModelBuilder builder(Path spec, ModelOptions options) {
    ResolvedSpec resolved = resolve(spec, options.libraries());
    Path file = options.config();
    if (file == null && !options.noConfig()) {
      Path beside = spec.resolveSibling(resolved.name() + ".cfg");
      file = Files.exists(beside) ? beside : null;
    }
    Config config =
        file == null
            ? Config.EMPTY
            : ConfigParser.parse(SourceFiles.read(file, InputException.Kind.CONFIG));
    return new ModelBuilder(resolved, config, options);
  }

  private static ResolvedSpec resolve(Path spec, List<Path> libraries) {
    Source source = read(spec);
    String file = String.valueOf(specFile(spec).getFileName());
    String name = file.substring(0, file.length() - EXTENSION.length());
    return ResolvedSpec.of(source, name, new ModulePath(spec, libraries));
  }

  private static ResolvedSpec resolve(Source module, List<Path> libraries) {
    return ResolvedSpec.of(module, null, new ModulePath(null, libraries));
  }

  private static Spec link(ResolvedSpec spec) {
    Linker linker = new Linker(spec);
    return linker.finish(linker.assumptions(), List.of());
  }
}
