package dev.bmc.explicit;

import dev.bmc.eval.Evaluator;
import dev.bmc.explicit.symmetry.Group;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one search does.
 *
 * @param readsLevel the model uses {@code TLCGet("level")}
 */
record Plan(
    Evaluator evaluator,
    Model model,
    SearchOptions options,
    int workers,
    @Nullable Group symmetry,
    History history,
    boolean readsLevel,
    boolean recordsSteps) {

  /** What, beside its values, tells one visit of a state from another. */
  enum History {
    NONE,
    /** Within a bound, a model that reads the level sees a state anew at each. */
    LEVEL,
    /** Trace invariants see each path. */
    PATH
  }

  static Plan of(Evaluator evaluator, Model given, SearchOptions options) {
    boolean traces = !given.properties().traceInvariants().isEmpty();
    if (traces && options.length() == null) {
      Definition first = given.properties().traceInvariants().get(0);
      throw new UnsupportedException(
          first.span(), "the trace invariant " + first.name() + " needs a bound on the length");
    }
    Model model = traces ? given.unreduced() : given;
    boolean readsLevel = false;
    boolean setsRegisters = false;
    for (Expr.Apply use : registerUses(model)) {
      setsRegisters |= use.operator() == Builtin.TLC_SET;
      readsLevel |=
          use.arguments().get(0) instanceof Expr.StringLiteral s && s.value().equals("level");
    }
    if (options.storage().checkpoints() != null
        && (setsRegisters || options.length() != null || !options.extras().isEmpty())) {
      throw new InputException(
          InputException.Kind.CONFIG,
          null,
          "a checkpoint holds only states, so it cannot be combined with TLCSet, a length, --continue, --profile or --dot");
    }
    History history =
        traces
            ? History.PATH
            : readsLevel && options.length() != null ? History.LEVEL : History.NONE;
    Formula symmetry = model.symmetry();
    boolean plain = symmetry == null && model.view() == null && history == History.NONE;
    boolean liveness = !model.properties().temporal().isEmpty();
    return new Plan(
        evaluator,
        model,
        options,
        // Registers belong to a worker, so only one gives a result that can be repeated.
        setsRegisters ? 1 : options.workers(),
        symmetry == null ? null : Group.of(symmetry.expr(), evaluator),
        history,
        readsLevel,
        options.has(SearchOptions.Extra.GRAPH)
            || (liveness && plain && options.storage().checkpoints() == null));
  }

  /** A search that checks nothing, and records the graph on which liveness can be decided. */
  Plan forLiveness() {
    Storage storage = options.storage();
    SearchOptions bare =
        new SearchOptions(
            workers,
            options.length(),
            Set.of(),
            new Storage(storage.memoryBytes(), storage.spillDirectory(), null),
            options.progress());
    Model unchecked = model.unreduced().with(Properties.NONE);
    return new Plan(evaluator, unchecked, bare, workers, null, History.NONE, readsLevel, true);
  }

  Model.Behavior behavior() {
    return Objects.requireNonNull(model.behavior());
  }

  /** The number of values in a key; null if each state is its own. */
  @Nullable Integer keyLength() {
    if (symmetry == null && model.view() == null && history == History.NONE) {
      return null;
    }
    return Keys.viewParts(model).size() + (history == History.NONE ? 0 : 1);
  }

  boolean continues() {
    return options.has(SearchOptions.Extra.CONTINUE);
  }

  boolean profiles() {
    return options.has(SearchOptions.Extra.PROFILE);
  }

  boolean maySpill() {
    return !recordsSteps && !profiles() && !options.has(SearchOptions.Extra.STATES);
  }

  /** Everything that a search of the model evaluates. */
  private static List<Expr> roots(Model model) {
    Model.Behavior behavior = Objects.requireNonNull(model.behavior());
    Properties properties = model.properties();
    List<Formula> formulas = new ArrayList<>(List.of(behavior.init(), behavior.next()));
    formulas.addAll(behavior.constraints());
    formulas.addAll(behavior.actionConstraints());
    formulas.addAll(properties.invariants());
    formulas.addAll(properties.actionInvariants());
    formulas.addAll(properties.initial());
    formulas.addAll(properties.actions());
    formulas.addAll(properties.temporal());
    if (model.view() != null) {
      formulas.add(model.view());
    }
    List<Expr> roots = new ArrayList<>(behavior.fairness());
    for (Formula formula : formulas) {
      roots.add(formula.expr());
    }
    for (Definition invariant : properties.traceInvariants()) {
      roots.add(invariant.body());
    }
    return roots;
  }

  static List<Expr.Apply> registerUses(Model model) {
    List<Expr.Apply> uses = new ArrayList<>();
    Set<Definition> seen = new HashSet<>();
    for (Deque<Expr> open = new ArrayDeque<>(roots(model)); !open.isEmpty(); ) {
      Expr expr = open.pop();
      for (Expr child : expr.children()) {
        open.push(child);
      }
      if (expr instanceof Expr.Call call && seen.add(call.definition())) {
        open.push(call.definition().body());
      } else if (expr instanceof Expr.Apply apply
          && (apply.operator() == Builtin.TLC_GET || apply.operator() == Builtin.TLC_SET)) {
        uses.add(apply);
      }
    }
    return uses;
  }
}
