package dev.bmc.smt.value;

import java.util.function.UnaryOperator;

/** A function that is computed key by key: recursive, or over a domain too large to list. */
public final class Rule implements Sym {
  final Sym domain;
  final UnaryOperator<Sym> body;

  /** The body is only given keys that the current path puts in the domain. */
  public Rule(Sym domain, UnaryOperator<Sym> body) {
    this.domain = domain;
    this.body = body;
  }
}
