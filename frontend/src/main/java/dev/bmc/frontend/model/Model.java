package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.ir.Variable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A spec with its cfg and flags applied: all that an engine needs.
 *
 * @param spec without constants: each has become a definition or a rigid variable
 * @param behavior null when the cfg names none, and only assumptions are checked
 * @param constants each constant's value as the user wrote it, for reports
 */
public record Model(
    Spec spec,
    @Nullable Behavior behavior,
    Properties properties,
    @Nullable Formula symmetry,
    @Nullable Formula view,
    @Nullable Formula alias,
    Map<String, String> constants) {

  /**
   * What the system can do.
   *
   * @param fairness the specification's other temporal conjuncts, as written
   */
  public record Behavior(
      Formula init,
      Formula next,
      List<Expr> fairness,
      List<Formula> constraints,
      List<Formula> actionConstraints) {}

  public List<Variable> variables() {
    return spec.variables();
  }

  public Model with(Properties others) {
    return new Model(spec, behavior, others, symmetry, view, alias, constants);
  }

  /** The same model over concrete states: no symmetry and no view. */
  public Model unreduced() {
    return new Model(spec, behavior, properties, null, null, alias, constants);
  }
}
