package dev.bmc.symbolic;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.Evaluator;
import dev.bmc.frontend.model.Model;
import dev.bmc.smt.Encoder;
import dev.bmc.smt.Representation;
import dev.bmc.types.Typing;

/**
 * What the symbolic engine works on.
 *
 * @param model has a behavior
 * @param evaluator of the same model; it supplies the operators on concrete values
 */
public record Problem(
    Model model, Typing typing, Evaluator evaluator, Representation representation) {
  public Problem(Model model, Typing typing, Evaluator evaluator) {
    this(model, typing, evaluator, Representation.AUTO);
  }

  Model.Behavior behavior() {
    return requireNonNull(model.behavior());
  }

  /** Whether a formula can tell how many steps have been taken. */
  boolean mayReadLevel() {
    return model.spec().words().contains("level");
  }

  Encoder newEncoder() {
    return new Encoder(model.spec(), typing, evaluator, representation);
  }
}
