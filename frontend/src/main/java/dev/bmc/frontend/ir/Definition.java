package dev.bmc.frontend.ir;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operator defined in a module or a {@code LET}, compared by identity. Arguments are passed by
 * name. {@code f[x \in S] == e} has no parameters and a {@link Expr.Binder} as its body.
 *
 * <p>A constant that the cfg sets is a definition too, and keeps the constant's annotation.
 */
public final class Definition {
  private final String name;
  private final String module;
  private final List<Local> parameters;
  private final boolean recursive;
  private final @Nullable Span annotation;
  private final Span span;
  private @Nullable Expr body;

  public Definition(
      String name,
      String module,
      List<Local> parameters,
      boolean recursive,
      @Nullable Span annotation,
      Span span) {
    this.name = name;
    this.module = module;
    this.parameters = List.copyOf(parameters);
    this.recursive = recursive;
    this.annotation = annotation;
    this.span = span;
  }

  /** Called once, by whoever builds the IR: a recursive body refers to its own definition. */
  public void define(Expr expr) {
    if (body != null) {
      throw new IllegalStateException(name + " is already defined");
    }
    body = expr;
  }

  /** False only while the IR is being built. */
  public boolean isDefined() {
    return body != null;
  }

  /** The name in its own module, without the prefix of an instance. */
  public String name() {
    return name;
  }

  public String module() {
    return module;
  }

  public List<Local> parameters() {
    return parameters;
  }

  /** Every cycle of calls passes through a recursive definition. */
  public boolean recursive() {
    return recursive;
  }

  /** The text of its {@code @type} comment. */
  public @Nullable Span annotation() {
    return annotation;
  }

  public Span span() {
    return span;
  }

  public Expr body() {
    return requireNonNull(body, name);
  }

  @Override
  public String toString() {
    return name;
  }
}
