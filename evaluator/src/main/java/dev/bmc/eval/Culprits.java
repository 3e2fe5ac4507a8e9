package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.trace.Explanation;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Sets;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Narrows a false formula down to the part of it that is false. */
final class Culprits {
  private final Machine machine;
  private final Compiler compiler;
  private final int[] state;
  private final int[] next;
  private final Map<String, Value> bound = new LinkedHashMap<>();
  private @Nullable Span narrowest;

  Culprits(Machine machine, int[] state, int[] next) {
    this.machine = machine;
    this.compiler = machine.compiler;
    this.state = state;
    this.next = next;
  }

  Explanation.Culprit find(Expr formula, Map<Local, Value> bindings) {
    try {
      narrow(formula, compiler.root(bindings));
    } catch (EvaluationException | UnsupportedException e) {
      // A choice such as Guess cannot be followed: what was found so far stands.
      return new Explanation.Culprit(requireNonNull(narrowest), bound);
    }
    return new Explanation.Culprit(requireNonNull(narrowest), bound);
  }

  private boolean holds(Expr expr, Context context) {
    return machine.compile(expr, context).holds(state, next);
  }

  private void narrow(Expr expr, Context context) {
    narrowest = expr.span();
    CallCompiler.Expansion inner =
        isUsers(expr) ? compiler.calls.expand(expr, context, null) : null;
    if (inner != null) {
      narrow(inner.body(), inner.context());
    } else if (expr instanceof Expr.Binder all && all.binding() == Expr.Binding.FORALL) {
      Local local = all.bound().local();
      Node set = compiler.value(all.bound().set(), context);
      SetValue members = Sets.set(machine.frame.within(state, next, set));
      Range range = new Range(all, set, new Cell(all.span()));
      for (Value member :
          members instanceof FiniteSet ? members : range.stream(machine.frame, members, true)) {
        Context instance = context.bind(local, compiler.literal(member, local.span()));
        if (!holds(all.body(), instance)) {
          bound.put(local.name(), member);
          narrow(all.body(), instance);
          return;
        }
      }
    } else if (expr instanceof Expr.Apply apply) {
      narrow(apply, context);
    }
  }

  private void narrow(Expr.Apply apply, Context context) {
    List<Expr> operands = apply.arguments();
    switch (apply.operator()) {
      case AND -> {
        for (Expr conjunct : operands) {
          if (!holds(conjunct, context)) {
            narrow(conjunct, context);
            return;
          }
        }
      }
      case IMPLIES -> {
        // A bare FALSE would say less than the implication.
        if (!(operands.get(1) instanceof Expr.BoolLiteral)) {
          narrow(operands.get(1), context);
        }
      }
      case IF -> narrow(operands.get(holds(operands.get(0), context) ? 1 : 2), context);
      default -> {}
    }
  }

  /** The inside of a library operator or of a recursion would not help the reader. */
  private boolean isUsers(Expr expr) {
    if (!(expr instanceof Expr.Call call)) {
      return true;
    }
    Definition definition = call.definition();
    return !definition.recursive()
        && (definition.span().source() == call.span().source()
            || machine.frame.evaluator.model().spec().definitions().contains(definition));
  }
}
