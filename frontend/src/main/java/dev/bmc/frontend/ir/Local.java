package dev.bmc.frontend.ir;

import dev.bmc.frontend.source.Span;

/** A bound identifier or a formal parameter, compared by identity. */
public final class Local {
  private final String name;
  private final int arity;
  private final Span span;

  public Local(String name, int arity, Span span) {
    this.name = name;
    this.arity = arity;
    this.span = span;
  }

  public String name() {
    return name;
  }

  /** Positive for an operator parameter such as {@code Op(_, _)}. */
  public int arity() {
    return arity;
  }

  public Span span() {
    return span;
  }

  @Override
  public String toString() {
    return name;
  }
}
