package dev.bmc.types;

import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Diagnostic;
import java.util.IdentityHashMap;
import java.util.List;

/** Reads each type only when it is asked for: most checks ask for none. */
record InferredTyping(
    IdentityHashMap<Object, Binding> bindings,
    List<Diagnostic> contradictions,
    List<Diagnostic> warnings)
    implements Typing {
  @Override
  public Type of(Variable variable) {
    return read(variable);
  }

  @Override
  public Type of(Constant constant) {
    return read(constant);
  }

  @Override
  public Type of(Definition definition) {
    return read(definition);
  }

  @Override
  public Type ofGen(Expr.Apply call) {
    return read(call);
  }

  /** Synchronized because finding a node's root shortens the path to it. */
  private synchronized Type read(Object name) {
    Binding binding = bindings.get(name);
    return binding == null ? Type.DYNAMIC : binding.type();
  }
}
