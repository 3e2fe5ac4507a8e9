package dev.bmc.smt.interpret;

import org.jspecify.annotations.Nullable;

/**
 * The names in scope, innermost first. A name is a local or a {@code LET} definition, and stands
 * for a symbolic value or a {@link Closure}.
 */
final class Env {
  static final Env EMPTY = new Env("", "", null);

  private final Object name;
  private final Object meaning;
  private final @Nullable Env outer;

  private Env(Object name, Object meaning, @Nullable Env outer) {
    this.name = name;
    this.meaning = meaning;
    this.outer = outer;
  }

  Env with(Object bound, Object value) {
    return new Env(bound, value, this);
  }

  @Nullable Object find(Object wanted) {
    for (Env env = this; env != null; env = env.outer) {
      if (env.name == wanted) {
        return env.meaning;
      }
    }
    return null;
  }
}
