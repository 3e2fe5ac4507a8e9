package dev.bmc.explicit;

import dev.bmc.eval.Compiled;
import dev.bmc.eval.Machine;
import dev.bmc.explicit.store.Cursor;
import dev.bmc.explicit.store.Layout;
import dev.bmc.explicit.store.Rows;
import dev.bmc.explicit.symmetry.Canonicalizer;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes what identifies a state under a view, a symmetry or a history. For one worker. */
final class Keys {
  private final Plan.History history;

  /** For each part of the view, the variable that it is; else -1, and the part is compiled. */
  private final int[] variables;

  private final List<Compiled> computed = new ArrayList<>();
  private final @Nullable Canonicalizer canonicalizer;
  private final int[] view;
  private final int[] key;
  private final Cursor cursor;

  Keys(Plan plan, Machine machine, Layout layout, Runnable poll) {
    history = plan.history();
    List<Expr> parts = viewParts(plan.model());
    variables = new int[parts.size()];
    for (int i = 0; i < variables.length; i++) {
      variables[i] = parts.get(i) instanceof Expr.VariableRef ref ? ref.variable().index() : -1;
      if (variables[i] < 0) {
        computed.add(machine.compile(parts.get(i)));
      }
    }
    view = new int[variables.length];
    key = new int[variables.length + 1];
    canonicalizer =
        plan.symmetry() == null
            ? null
            : new Canonicalizer(plan.symmetry(), plan.evaluator().pool(), view.length, poll);
    cursor = new Cursor(layout);
  }

  /** A view that is a tuple is taken apart, so that no tuple is built for each state. */
  static List<Expr> viewParts(Model model) {
    List<Expr> parts = new ArrayList<>();
    for (Variable variable : model.variables()) {
      if (model.view() == null || variable.rigid()) {
        parts.add(new Expr.VariableRef(variable, variable.span()));
      }
    }
    if (model.view() != null) {
      addParts(model.view().expr(), parts);
    }
    return parts;
  }

  private static void addParts(Expr expr, List<Expr> parts) {
    Expr body = expr;
    while (body instanceof Expr.Call call
        && call.arguments().isEmpty()
        && !call.definition().recursive()) {
      body = call.definition().body();
    }
    if (body instanceof Expr.Apply tuple && tuple.operator() == Builtin.TUPLE) {
      for (Expr part : tuple.arguments()) {
        addParts(part, parts);
      }
    } else {
      parts.add(body);
    }
  }

  void append(int[] state, int parent, int level, Rows keys) {
    for (int i = 0, next = 0; i < view.length; i++) {
      view[i] = variables[i] >= 0 ? state[variables[i]] : computed.get(next++).id(state);
    }
    int[] reduced = canonicalizer == null ? view : canonicalizer.canonical(view);
    System.arraycopy(reduced, 0, key, 0, view.length);
    key[view.length] = history == Plan.History.PATH ? parent : level;
    cursor.append(key, keys);
    cursor.moveToAppended(key);
  }
}
