package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Algorithm.Binding;
import dev.bmc.frontend.pluscal.Algorithm.Routine;
import dev.bmc.frontend.pluscal.Expression.Role;
import dev.bmc.frontend.pluscal.Statement.Assign;
import dev.bmc.frontend.pluscal.Statement.Call;
import dev.bmc.frontend.pluscal.Statement.Goto;
import dev.bmc.frontend.pluscal.Statement.If;
import dev.bmc.frontend.pluscal.Statement.Label;
import dev.bmc.frontend.pluscal.Statement.Return;
import dev.bmc.frontend.pluscal.Statement.Update;
import dev.bmc.frontend.pluscal.Statement.While;
import java.util.ArrayList;
import java.util.List;

/** Cuts a routine at its labels, and turns its control flow into assignments to pc and stack. */
final class Steps {
  /** The body has no label, loop, call, return or goto. */
  record Step(Label label, List<Statement> body) {}

  private final Algorithm algorithm;
  private final Routine routine;
  private final boolean isProcedure;
  private final boolean hasPc;
  private final List<Step> steps = new ArrayList<>();

  private Steps(Algorithm algorithm, Routine routine, boolean hasPc) {
    this.algorithm = algorithm;
    this.routine = routine;
    this.isProcedure = routine.identity() == null && !routine.name().isEmpty();
    this.hasPc = hasPc;
  }

  static List<Step> of(Algorithm algorithm, Routine routine, boolean hasPc) {
    Steps cutter = new Steps(algorithm, routine, hasPc);
    cutter.block(routine.body(), cutter.isProcedure ? "Error" : "Done", routine.at());
    return cutter.steps;
  }

  /** Records a step for each label, and returns the code before the first; then comes next. */
  private List<Statement> block(List<Statement> block, String next, int at) {
    int end = nextLabel(block, 0);
    List<Statement> head = run(block.subList(0, end), labelAt(block, end, next), at);
    while (end < block.size()) {
      Label label = (Label) block.get(end);
      int start = end + 1;
      end = nextLabel(block, start);
      List<Statement> body = new ArrayList<>();
      steps.add(new Step(label, body));
      body.addAll(step(label, block.subList(start, end), labelAt(block, end, next)));
    }
    return head;
  }

  private List<Statement> step(Label label, List<Statement> statements, String next) {
    if (!(statements.get(0) instanceof While loop)) {
      return run(statements, next, label.at());
    }
    List<Statement> body = block(loop.blocks().get(0), label.name(), loop.at());
    List<Statement> exit = run(statements.subList(1, statements.size()), next, loop.at());
    return loop.test().isTrue()
        ? body
        : List.of(new If(loop.test(), List.of(body, exit), loop.at()));
  }

  /** By the labelling rules, only the end of a run without labels can transfer control. */
  private List<Statement> run(List<Statement> statements, String next, int at) {
    List<Statement> code = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      if (statement instanceof Call call) {
        call(call, i + 1 < statements.size() ? statements.get(i + 1) : new Goto(next, at), code);
      } else if (statement instanceof Return) {
        leave(statement.at(), code);
      } else if (statement instanceof Goto jump) {
        code.add(jump(jump.label(), jump.at()));
      } else if (transfersControl(statement)) {
        List<List<Statement>> blocks = new ArrayList<>();
        for (List<Statement> inner : statement.blocks()) {
          blocks.add(block(inner, next, statement.at()));
        }
        code.add(statement.withBlocks(blocks));
      } else {
        code.add(statement);
        continue;
      }
      return code;
    }
    if (hasPc) {
      code.add(jump(next, at));
    }
    return code;
  }

  private static boolean transfersControl(Statement statement) {
    for (Statement inner : Statement.flatten(List.of(statement))) {
      if (inner instanceof Label
          || inner instanceof Call
          || inner instanceof Return
          || inner instanceof Goto) {
        return true;
      }
    }
    return false;
  }

  /** A call before a return is a tail call, which takes over the caller's frame. */
  private void call(Call call, Statement then, List<Statement> code) {
    Routine callee = algorithm.procedure(call);
    int at = call.at();
    if (callee.parameters().size() != call.arguments().size()) {
      throw algorithm.fault(
          at,
          "procedure "
              + callee.name()
              + " takes "
              + callee.parameters().size()
              + " argument(s), not "
              + call.arguments().size());
    }
    List<Update> updates = new ArrayList<>();
    if (then instanceof Goto jump) {
      Expression.Builder frame = frame(callee, at).add("\"" + jump.label() + "\"] >> \\o ");
      updates.add(update("stack", frame.add("stack", Role.CONTROL).build(), at));
    } else if (!procedure(then.at()).name().equals(callee.name())) {
      // The standard translation restores the caller's local variables here, not its parameters.
      for (Binding local : routine.locals()) {
        updates.add(restore(local.name(), at));
      }
      Expression.Builder frame = frame(callee, at).add("Head(").add("stack", Role.CONTROL);
      updates.add(
          update(
              "stack",
              frame.add(").pc] >> \\o Tail(").add("stack", Role.CONTROL).add(")").build(),
              at));
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      updates.add(update(callee.parameters().get(i).name(), call.arguments().get(i), at));
    }
    if (!updates.isEmpty()) {
      code.add(new Assign(updates, at));
    }
    for (Binding local : callee.locals()) {
      code.add(new Assign(List.of(update(local.name(), local.value(), at)), at));
    }
    code.add(jump(callee.firstLabel(), at));
  }

  /** A new frame, up to the value of its field pc. */
  private static Expression.Builder frame(Routine callee, int at) {
    Expression.Builder frame =
        new Expression.Builder(at).add("<< [procedure |-> \"" + callee.name() + "\"");
    for (Binding variable : callee.variables()) {
      frame.add(", " + variable.name() + " |-> ").add(variable.name(), Role.NAME);
    }
    return frame.add(", pc |-> ");
  }

  private void leave(int at, List<Statement> code) {
    List<Update> updates = new ArrayList<>();
    updates.add(restore("pc", at));
    for (Binding variable : procedure(at).variables()) {
      updates.add(restore(variable.name(), at));
    }
    updates.add(
        update(
            "stack",
            new Expression.Builder(at).add("Tail(").add("stack", Role.CONTROL).add(")").build(),
            at));
    code.add(new Assign(updates, at));
  }

  private Routine procedure(int returnAt) {
    if (!isProcedure) {
      throw algorithm.fault(returnAt, "'return' is allowed only in a procedure");
    }
    return routine;
  }

  private static Update restore(String variable, int at) {
    return update(
        variable,
        new Expression.Builder(at)
            .add("Head(")
            .add("stack", Role.CONTROL)
            .add(")." + variable)
            .build(),
        at);
  }

  private static Statement jump(String label, int at) {
    return new Assign(List.of(update("pc", Expression.of("\"" + label + "\"", at), at)), at);
  }

  private static Update update(String variable, Expression value, int at) {
    return new Update(variable, List.of(), value, at);
  }

  private static int nextLabel(List<Statement> block, int from) {
    int index = from;
    while (index < block.size() && !(block.get(index) instanceof Label)) {
      index++;
    }
    return index;
  }

  private static String labelAt(List<Statement> block, int index, String otherwise) {
    return index < block.size() ? ((Label) block.get(index)).name() : otherwise;
  }
}
