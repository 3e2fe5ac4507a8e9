package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the locals and {@code LET} definitions stand for where an expression is compiled. */
final class Scope {
  static final Scope EMPTY = new Scope(null, null, null);

  /** A {@link Node} or a {@link Macro}. */
  interface Binding {}

  private final @Nullable Object name;
  private final @Nullable Binding binding;
  private final @Nullable Scope outer;

  private Scope(@Nullable Object name, @Nullable Binding binding, @Nullable Scope outer) {
    this.name = name;
    this.binding = binding;
    this.outer = outer;
  }

  /** The name is a {@link Local} or a {@link Definition}. */
  Scope with(Object newName, Binding newBinding) {
    return new Scope(newName, newBinding, this);
  }

  @Nullable Binding find(Object wanted) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      if (scope.name == wanted) {
        return scope.binding;
      }
    }
    return null;
  }

  /** An argument or a definition, which is compiled where it is used: that is call by name. */
  static final class Macro implements Binding {
    final List<Local> parameters;
    final Expr body;

    /** Set once its sibling definitions are in it. */
    Scope scope;

    /** Shared by the uses in {@link #view}, or by all if that is null. */
    @Nullable Node shared;

    Context.@Nullable View view;

    /** For a recursive definition or a function that is applied. */
    final Map<Context.View, Procedure> procedures = new HashMap<>();

    /** The keys at which a recursive function is being evaluated. */
    final Set<Value> building = new HashSet<>(0);

    private @Nullable Reads reads;

    Macro(List<Local> parameters, Expr body, Scope scope) {
      this.parameters = parameters;
      this.body = body;
      this.scope = scope;
    }

    Reads reads(Dependencies dependencies) {
      if (reads == null) {
        Expr whole = parameters.isEmpty() ? body : new Expr.Lambda(parameters, body, body.span());
        Reads own = Reads.of(dependencies, whole, scope);
        // Nothing tells the uses of this operator that it primes its operands.
        boolean primes = !Collections.disjoint(dependencies.of(body).primedLocals(), parameters);
        BitSet any = new BitSet();
        any.set(0);
        reads = primes ? own.and(new Reads(any, any, List.of(), true)) : own;
      }
      return reads;
    }
  }
}
