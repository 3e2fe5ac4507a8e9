package dev.bmc.frontend.syntax;

import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One item of a module or of a {@code LET}. */
public sealed interface Unit {

  /** {@code x}, {@code F(_, _)} or {@code _ + _}. */
  record Declared(Name name, int arity, @Nullable Span annotation) {}

  record Substitution(Name parameter, Node value) {}

  record Constants(List<Declared> names) implements Unit {}

  record Variables(List<Declared> names) implements Unit {}

  record Recursive(List<Declared> names) implements Unit {}

  /** With {@code function}, it was written {@code f[x \in S] == e}, and the body may use f. */
  record Define(
      Name name,
      List<Declared> parameters,
      Node body,
      boolean function,
      boolean local,
      @Nullable Span annotation)
      implements Unit {}

  record Instance(
      @Nullable Name name,
      List<Declared> parameters,
      Name module,
      List<Substitution> substitutions,
      boolean local)
      implements Unit {}

  /** An assumption, or else an axiom or theorem, which nothing checks. */
  record Statement(@Nullable Name name, Node body, boolean assumption) implements Unit {}

  record Module(Name name, List<Name> extended, List<Unit> units) implements Unit {}
}
