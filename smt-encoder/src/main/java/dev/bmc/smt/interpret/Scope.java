package dev.bmc.smt.interpret;

/**
 * Everything that an expression is evaluated in.
 *
 * @param wanted the truth value that the solver will look for in this formula. A quantifier that
 *     one witness can give that value needs no more than a fresh input.
 */
record Scope(Env env, Frame frame, Wanted wanted) {
  Scope with(Object name, Object meaning) {
    return in(env.with(name, meaning));
  }

  Scope in(Env other) {
    return new Scope(other, frame, wanted);
  }

  Scope at(Frame other) {
    return new Scope(env, other, wanted);
  }

  Scope wanting(Wanted other) {
    return other == wanted ? this : new Scope(env, frame, other);
  }

  /** For an operand whose value is used as data. */
  Scope neutral() {
    return wanting(Wanted.EITHER);
  }

  Scope negated() {
    return wanting(wanted.negated());
  }
}
