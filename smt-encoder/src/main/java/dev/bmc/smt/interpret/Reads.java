package dev.bmc.smt.interpret;

import dev.bmc.frontend.ir.Dependencies;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Uses;
import java.util.IdentityHashMap;

/** What an expression reads, through the arguments that were passed to it by name. */
final class Reads {
  static final int STATE = 1;
  static final int PRIMED = 2;
  static final int IMPURE = 4;

  private final Dependencies dependencies = new Dependencies();
  private final IdentityHashMap<Expr, Uses> known = new IdentityHashMap<>();

  Uses uses(Expr expr) {
    Uses uses = known.get(expr);
    if (uses == null) {
      uses = dependencies.of(expr);
      known.put(expr, uses);
    }
    return uses;
  }

  int of(Expr expr, Env env) {
    Uses uses = uses(expr);
    int reads =
        (uses.variables().isEmpty() ? 0 : STATE)
            | (uses.primedVariables().isEmpty() ? 0 : PRIMED)
            | (uses.impure() ? IMPURE : 0);
    for (Local local : uses.locals()) {
      if (env.find(local) instanceof Closure closure) {
        int inner = of(closure);
        boolean primes = (inner & STATE) != 0 && uses.primedLocals().contains(local);
        reads |= primes ? inner | PRIMED : inner;
      }
    }
    return reads;
  }

  int of(Closure closure) {
    if (closure.reads < 0) {
      closure.reads = 0;
      boolean primesParameter = false;
      for (Local parameter : closure.parameters) {
        primesParameter |= uses(closure.body).primedLocals().contains(parameter);
      }
      closure.reads = of(closure.body, closure.env) | (primesParameter ? PRIMED : 0);
    }
    return closure.reads;
  }
}
