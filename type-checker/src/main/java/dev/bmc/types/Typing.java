package dev.bmc.types;

import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Diagnostic;
import java.util.List;

/** The types of one spec, and its type errors. Safe to share between threads. */
public interface Typing {
  Type of(Variable variable);

  Type of(Constant constant);

  /** An operator type when it has parameters, else the type of its value. */
  Type of(Definition definition);

  /** The type that its context gives to this very call of {@code Gen}. */
  Type ofGen(Expr.Apply call);

  /** Places where the spec contradicts an annotation: these stop every check. */
  List<Diagnostic> contradictions();

  /** Unreadable annotations, and operations that no value of the operand's type supports. */
  List<Diagnostic> warnings();
}
