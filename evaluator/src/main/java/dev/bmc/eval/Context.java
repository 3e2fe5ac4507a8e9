package dev.bmc.eval;

import dev.bmc.frontend.ir.Local;
import org.jspecify.annotations.Nullable;

/**
 * Where an expression is compiled.
 *
 * @param owner the procedure whose cells hold its bound names
 * @param remembered what the nearest {@link Memo} around it reads, if no loop lies between
 * @param inConstant it is part of a constant, and so is not worth specializing
 * @param copies how often unrolled quantifiers repeat it
 * @param depth the number of recursive calls that were expanded around it
 */
record Context(
    Scope scope,
    View view,
    @Nullable Procedure owner,
    @Nullable Reads remembered,
    boolean inConstant,
    int copies,
    int depth) {
  /** Which state the variables refer to. An argument's value is kept only within one view. */
  static final class View {
    final boolean primed;
    private @Nullable View prime;

    View(boolean primed) {
      this.primed = primed;
    }
  }

  static Context empty(boolean primed) {
    return new Context(Scope.EMPTY, new View(primed), null, null, false, 1, 0);
  }

  Context in(Scope other) {
    return new Context(other, view, owner, remembered, inConstant, copies, depth);
  }

  Context bind(Local local, Scope.Binding binding) {
    return in(scope.with(local, binding));
  }

  Context primed() {
    if (view.prime == null) {
      view.prime = new View(true);
    }
    return new Context(scope, view.prime, owner, remembered, inConstant, copies, depth);
  }

  Context inNewView(boolean primed) {
    return new Context(scope, new View(primed), owner, null, inConstant, copies, depth);
  }

  Context ownedBy(Procedure procedure) {
    return new Context(scope, view, procedure, null, inConstant, copies, depth);
  }

  Context remembering(@Nullable Reads reads) {
    return new Context(scope, view, owner, reads, inConstant, copies, depth);
  }

  Context withinConstant() {
    return new Context(scope, view, owner, null, true, copies, depth);
  }

  Context repeated(int times) {
    return new Context(scope, view, owner, remembered, inConstant, copies * times, depth);
  }

  Context deeper() {
    return new Context(scope, view, owner, null, inConstant, copies, depth + 1);
  }

  <C extends Cell> C own(C cell) {
    if (owner != null) {
      owner.own(cell);
    }
    return cell;
  }
}
