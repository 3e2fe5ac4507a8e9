package dev.bmc.frontend.resolve;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a name stands for. */
sealed interface Symbol {
  /** Where it was introduced; one object for all the ways in which it is imported. */
  @Nullable Span span();

  /** The arity of each parameter. */
  default List<Integer> signature() {
    return List.of();
  }

  /** An operator of the language itself. Without a builtin, it is sugar. */
  record Language(String name, @Nullable Builtin builtin, int arity) implements Symbol {
    @Override
    public @Nullable Span span() {
      return null;
    }

    @Override
    public List<Integer> signature() {
      return Collections.nCopies(arity, 0);
    }
  }

  /** An operator of a module, which the engines implement. */
  record Primitive(Builtin builtin, List<Integer> signature, Span span) implements Symbol {}

  record OfVariable(Variable variable) implements Symbol {
    @Override
    public Span span() {
      return variable.span();
    }
  }

  record OfConstant(Constant constant) implements Symbol {
    @Override
    public Span span() {
      return constant.span();
    }

    @Override
    public List<Integer> signature() {
      return Collections.nCopies(constant.arity(), 0);
    }
  }

  record OfLocal(Local local) implements Symbol {
    @Override
    public Span span() {
      return local.span();
    }

    @Override
    public List<Integer> signature() {
      return Collections.nCopies(local.arity(), 0);
    }
  }

  /** Keeps its text and scope, from which a subexpression name such as {@code Inv!2} selects. */
  record Defined(Definition definition, Unit.@Nullable Define text, Scope scope) implements Symbol {
    @Override
    public Span span() {
      return definition.span();
    }

    @Override
    public List<Integer> signature() {
      return arities(definition.parameters());
    }
  }

  /** {@code I} of {@code I == INSTANCE M}. */
  record Namespace(Instance instance, List<Integer> signature, Span span) implements Symbol {}

  /** A symbol that a bare {@code INSTANCE M} brought in. */
  record Imported(Symbol inner, Instance instance) implements Symbol {
    @Override
    public @Nullable Span span() {
      return inner.span();
    }

    @Override
    public List<Integer> signature() {
      return inner.signature();
    }
  }

  /** A module within a module. */
  record Submodule(ResolvedModule module, Span span) implements Symbol {
    /** Modules have names of their own, apart from those of operators. */
    static String key(String name) {
      return "MODULE " + name;
    }
  }

  static List<Integer> arities(List<Local> parameters) {
    List<Integer> arities = new ArrayList<>(parameters.size());
    for (Local parameter : parameters) {
      arities.add(parameter.arity());
    }
    return arities;
  }

  /** The symbol as its own module knows it. */
  static Symbol original(Symbol symbol) {
    return symbol instanceof Imported imported ? original(imported.inner()) : symbol;
  }
}
