package dev.bmc.eval;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.source.InputException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Finds {@link OperatorOverride}s, and the definitions that they replace. */
public final class Overrides {
  private Overrides() {}

  /** A jar that is missing, broken or without overrides is a configuration error. */
  public static List<OperatorOverride> load(List<Path> jars) {
    List<OperatorOverride> all = new ArrayList<>();
    for (Path jar : jars) {
      if (!Files.exists(jar)) {
        throw error("cannot find " + jar);
      }
      int before = all.size();
      try {
        // Left open: an override may load more of its classes at any time.
        ClassLoader loader =
            new URLClassLoader(new URL[] {jar.toUri().toURL()}, Overrides.class.getClassLoader());
        for (OperatorOverride override : ServiceLoader.load(OperatorOverride.class, loader)) {
          all.add(override);
        }
      } catch (MalformedURLException | ServiceConfigurationError | LinkageError e) {
        throw error("cannot load the overrides in " + jar + ": " + e.getMessage());
      }
      if (all.size() == before) {
        throw error(jar + " lists no " + OperatorOverride.class.getName() + " as a service");
      }
    }
    return all;
  }

  static Map<Definition, OperatorOverride> match(Spec spec, List<OperatorOverride> overrides) {
    Map<Definition, OperatorOverride> matches = new HashMap<>();
    for (OperatorOverride override : overrides) {
      String name = override.module() + "!" + override.name();
      int before = matches.size();
      for (Definition definition : spec.definitions()) {
        if (name.equals(definition.module() + "!" + definition.name())) {
          for (Local parameter : definition.parameters()) {
            if (parameter.arity() > 0) {
              throw error(name + " takes an operator, so it cannot be overridden");
            }
          }
          if (matches.put(definition, override) != null) {
            throw error(name + " is overridden twice");
          }
        }
      }
      if (matches.size() == before) {
        throw error("there is an override for " + name + ", which the spec does not define");
      }
    }
    return matches;
  }

  private static InputException error(String message) {
    return new InputException(InputException.Kind.CONFIG, null, message);
  }
}
