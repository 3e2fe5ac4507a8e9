package dev.bmc.eval.temporal;

import dev.bmc.frontend.ir.Expr;

/** A part of a temporal formula that has no temporal operator. Compared by identity. */
public final class Atom {
  private final Expr expr;
  private final boolean action;

  public Atom(Expr expr, boolean action) {
    this.expr = expr;
    this.action = action;
  }

  /** Has no free locals: it is evaluated like an invariant or an action property. */
  public Expr expr() {
    return expr;
  }

  /** Whether it speaks of the step that leaves a position, and not only of its state. */
  public boolean action() {
    return action;
  }

  @Override
  public String toString() {
    return expr.span().text();
  }
}
