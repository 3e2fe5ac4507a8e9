package dev.bmc.frontend.resolve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.SourceFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Where the files of modules are found. */
public final class ModulePath {
  private final List<Path> places = new ArrayList<>();

  /** Searches the spec's folder, then the libraries, then {@code TLA_PATH}. */
  public ModulePath(@Nullable Path spec, List<Path> libraries) {
    if (spec != null) {
      places.add(spec.resolveSibling(""));
    }
    for (Path library : libraries) {
      if (!Files.exists(library)) {
        throw new InputException(
            InputException.Kind.CONFIG, null, "There is no folder or jar " + library);
      }
      places.add(library);
    }
    String variable = System.getenv("TLA_PATH");
    for (String entry : (variable == null ? "" : variable).split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        places.add(Path.of(entry));
      }
    }
  }

  @Nullable Source userModule(String name) {
    String file = name + ".tla";
    for (Path place : places) {
      Source found = null;
      if (Files.isRegularFile(place)) {
        found = inJar(place, file);
      } else if (Files.isRegularFile(place.resolve(file))) {
        found = SourceFiles.read(place.resolve(file), InputException.Kind.SYNTAX);
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  static @Nullable Source bundledModule(String name) {
    String file = name + ".tla";
    // Asking the module, not the class loader, spares a search of the whole JDK.
    try (InputStream in =
        ModulePath.class.getModule().getResourceAsStream("dev/bmc/frontend/library/" + file)) {
      return in == null ? null : new Source(file, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The modules in the folders, and the best known of the bundled ones. */
  List<String> suggestions() {
    List<String> names = new ArrayList<>(ModuleLoader.STANDARD);
    names.addAll(List.of("SequencesExt", "FiniteSetsExt", "Functions", "Apalache", "TLCExt"));
    for (Path place : places) {
      String[] files = place.toAbsolutePath().toFile().list();
      for (String file : files == null ? new String[0] : files) {
        if (file.endsWith(".tla")) {
          names.add(file.substring(0, file.length() - ".tla".length()));
        }
      }
    }
    return names;
  }

  /** Jars keep their modules at the top or in some folder. */
  private static @Nullable Source inJar(Path jar, String file) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry found = zip.getEntry(file);
      for (Enumeration<? extends ZipEntry> all = zip.entries();
          found == null && all.hasMoreElements(); ) {
        ZipEntry entry = all.nextElement();
        found = entry.getName().endsWith("/" + file) ? entry : null;
      }
      return found == null
          ? null
          : SourceFiles.read(jar + "!/" + found.getName(), zip.getInputStream(found));
    } catch (IOException e) {
      throw new InputException(
          InputException.Kind.CONFIG, null, "Cannot read " + jar + " as a jar: " + e.getMessage());
    }
  }
}
