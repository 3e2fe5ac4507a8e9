package dev.bmc.smt.interpret;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An argument passed by name, or a {@code LET} definition, with the names that it can see. */
final class Closure {
  final List<Local> parameters;
  final Expr body;
  final boolean recursive;

  /** Set after construction for a {@code LET}, whose definitions can see each other. */
  Env env;

  /** The bits of {@link Reads}; negative until asked for. */
  int reads = -1;

  /** Without parameters: its last value, and the frame that it was computed in. */
  @Nullable Memo memo;

  @Nullable Frame memoFrame;

  Closure(List<Local> parameters, Expr body, boolean recursive, Env env) {
    this.parameters = parameters;
    this.body = body;
    this.recursive = recursive;
    this.env = env;
  }
}
