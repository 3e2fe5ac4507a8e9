package dev.bmc.types;

import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Diagnostic;
import java.util.List;

/** Everything is dynamic: no inference is done. */
final class Untyped implements Typing {
  @Override
  public Type of(Variable variable) {
    return Type.DYNAMIC;
  }

  @Override
  public Type of(Constant constant) {
    return Type.DYNAMIC;
  }

  @Override
  public Type of(Definition definition) {
    return Type.DYNAMIC;
  }

  @Override
  public Type ofGen(Expr.Apply call) {
    return Type.DYNAMIC;
  }

  @Override
  public List<Diagnostic> contradictions() {
    return List.of();
  }

  @Override
  public List<Diagnostic> warnings() {
    return List.of();
  }
}
