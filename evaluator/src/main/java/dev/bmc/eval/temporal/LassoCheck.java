package dev.bmc.eval.temporal;

import dev.bmc.eval.Compiled;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Machine;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.State;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides, from its states alone, whether a lasso is fair and violates a temporal property. */
public final class LassoCheck implements Lasso.Valuation {
  private final Machine machine;
  private final List<int[]> states = new ArrayList<>();
  private final int loop;
  private final Map<Atom, Compiled> compiled = new HashMap<>();

  private LassoCheck(Evaluator evaluator, List<State> trace, int loop) {
    machine = evaluator.newMachine();
    this.loop = loop;
    for (State state : trace) {
      states.add(evaluator.encode(state));
    }
  }

  /** Why a lasso is no counterexample to the property that it names; null if it is one. */
  public static @Nullable String objection(Evaluator evaluator, Model model, Counterexample lasso) {
    int loop = Objects.requireNonNull(lasso.loop());
    Lasso behavior =
        new Lasso(lasso.states().size(), loop, new LassoCheck(evaluator, lasso.states(), loop));
    Expansion expansion = new Expansion(evaluator);
    if (!behavior.satisfies(expansion.ofAll(Objects.requireNonNull(model.behavior()).fairness()))) {
      return "the behavior is not fair";
    }
    String name = lasso.violation().property();
    for (Formula property : model.properties().temporal()) {
      if (property.name().equals(name) && !behavior.satisfies(expansion.of(property.expr()))) {
        return null;
      }
    }
    return "the behavior satisfies " + name;
  }

  @Override
  public boolean holds(Atom atom, int position) {
    Compiled predicate = compiled.computeIfAbsent(atom, key -> machine.compile(key.expr()));
    machine.setLevel(position + 1);
    int[] state = states.get(position);
    return atom.action()
        ? predicate.holds(state, states.get(position + 1 < states.size() ? position + 1 : loop))
        : predicate.holds(state);
  }
}
