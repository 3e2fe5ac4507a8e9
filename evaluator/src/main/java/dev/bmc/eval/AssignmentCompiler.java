package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles the formulas that can assign: {@code x' = e}, {@code x' \in S} and {@code UNCHANGED}.
 */
final class AssignmentCompiler {
  private final Compiler compiler;

  AssignmentCompiler(Compiler compiler) {
    this.compiler = compiler;
  }

  Step assignment(Expr.Apply e, Context context, Step then) {
    int variable = target(e.arguments().get(0), context);
    if (variable < 0) {
      return Steps.test(compiler.value(e, context), then);
    }
    Expr right = e.arguments().get(1);
    if (e.operator() == Builtin.EQUAL) {
      return equation(variable, right, context, then);
    }
    Node value = compiler.value(right, context);
    Node set =
        e.operator() == Builtin.IN
            ? value
            : Strict.of(Builtin.POWERSET, new Node[] {value}, right.span());
    Range range = new Range(e, set, context.own(new Cell(e.span())));
    return new Assignments.Pick(variable, range, compiler.later(e, context), then);
  }

  private Step equation(int variable, Expr right, Context context, Step then) {
    if (isCurrent(variable, right, context)) {
      return Assignments.Keep.of(variable, then);
    }
    // Replay takes the general way, which does not share its short cuts with the search.
    Expr shape = compiler.frame.tracing ? null : right;
    Step general = new Assignments.Assign(variable, compiler.later(right, context), then);
    Expr base = shape;
    while (base instanceof Expr.Except except) {
      base = except.function();
    }
    if (shape instanceof Expr.Except except && isCurrent(variable, requireNonNull(base), context)) {
      return new Assignments.Patch(variable, updates(except, context), general, then);
    }
    if (shape instanceof Expr.Apply apply
        && (apply.operator() == Builtin.UNION || apply.operator() == Builtin.DIFFERENCE)
        && isCurrent(variable, apply.arguments().get(0), context)) {
      List<Expr> members = Compiler.operandsOf(apply.arguments().get(1), Builtin.SET_OF);
      if (members != null && members.size() == 1) {
        int edit = apply.operator() == Builtin.UNION ? Edits.ADD : Edits.REMOVE;
        Node member = compiler.value(members.get(0), context);
        return new Assignments.Toggle(variable, edit, member, general, then);
      }
    }
    return new Assignments.Assign(variable, compiler.value(right, context), then);
  }

  private List<Assignments.Update> updates(Expr.Except e, Context context) {
    List<Assignments.Update> updates =
        e.function() instanceof Expr.Except earlier ? updates(earlier, context) : new ArrayList<>();
    Cell old = context.own(new Cell(e.span()));
    boolean usesOld =
        compiler.frame.evaluator.dependencies.of(e.value()).locals().contains(e.old());
    Node value = compiler.value(e.value(), context.bind(e.old(), old));
    updates.add(
        new Assignments.Update(compiler.value(e.key(), context), usesOld ? old : null, value));
    return updates;
  }

  private boolean isCurrent(int variable, Expr expr, Context context) {
    CallCompiler.Placed seen = compiler.calls.resolve(expr, context);
    return seen.expr() instanceof Expr.VariableRef ref
        && ref.variable().index() == variable
        && !seen.context().view().primed;
  }

  /** The variable of the next state that the expression stands for; negative if none. */
  private int target(Expr expr, Context context) {
    CallCompiler.Placed seen = compiler.calls.resolve(expr, context);
    List<Expr> primed = Compiler.operandsOf(seen.expr(), Builtin.PRIME);
    if (primed != null) {
      return target(primed.get(0), seen.context().primed());
    }
    return seen.expr() instanceof Expr.VariableRef ref && seen.context().view().primed
        ? ref.variable().index()
        : -1;
  }

  /** The elements of nested tuples. */
  private List<CallCompiler.Placed> parts(Expr expr, Context context) {
    CallCompiler.Placed seen = compiler.calls.resolve(expr, context);
    List<Expr> elements = Compiler.operandsOf(seen.expr(), Builtin.TUPLE);
    if (elements == null) {
      return List.of(seen);
    }
    List<CallCompiler.Placed> all = new ArrayList<>();
    for (Expr element : elements) {
      all.addAll(parts(element, seen.context()));
    }
    return all;
  }

  Step unchanged(Expr expr, Context context, Step then) {
    List<CallCompiler.Placed> parts = parts(expr, context);
    Step rest = then;
    for (int i = parts.size() - 1; i >= 0; i--) {
      CallCompiler.Placed part = parts.get(i);
      rest =
          part.expr() instanceof Expr.VariableRef ref
              ? Assignments.Keep.of(ref.variable().index(), rest)
              : Steps.test(compiler.unchanged(part.expr(), part.context()), rest);
    }
    return rest;
  }

  /** The subscript of {@code <<A>>_v}. */
  Step changes(Expr expr, Context context, Step then) {
    List<Integer> variables = new ArrayList<>();
    for (CallCompiler.Placed part : parts(expr, context)) {
      if (part.expr() instanceof Expr.VariableRef ref && !ref.variable().rigid()) {
        variables.add(ref.variable().index());
      }
    }
    return new Steps.Changes(variables, compiler.unchanged(expr, context), then);
  }
}
