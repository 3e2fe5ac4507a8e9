package dev.bmc.frontend.pluscal;

import java.util.ArrayList;
import java.util.List;

/** A PlusCal statement; {@code at} is its offset in the user's file. */
sealed interface Statement {
  int at();

  /** The statement lists directly inside it. */
  default List<List<Statement>> blocks() {
    return List.of();
  }

  default Statement withBlocks(List<List<Statement>> blocks) {
    return this;
  }

  /** Labels the statement that follows it. The modifier is {@code +}, {@code -} or empty. */
  record Label(String name, String modifier, int at) implements Statement {}

  /** One {@code variable[i].f := value} of an assignment. */
  record Update(String variable, List<Expression> path, Expression value, int at) {}

  record Assign(List<Update> updates, int at) implements Statement {}

  record Await(Expression condition, int at) implements Statement {}

  record Print(Expression value, int at) implements Statement {}

  /** The place is in words, for the message. */
  record Assert(Expression condition, String place, int at) implements Statement {}

  record Call(String procedure, List<Expression> arguments, int at) implements Statement {}

  record Return(int at) implements Statement {}

  record Goto(String label, int at) implements Statement {}

  /** Its two blocks are "then" and "else". */
  record If(Expression test, List<List<Statement>> blocks, int at) implements Statement {
    @Override
    public Statement withBlocks(List<List<Statement>> others) {
      return new If(test, others, at);
    }
  }

  record Either(List<List<Statement>> blocks, int at) implements Statement {
    @Override
    public Statement withBlocks(List<List<Statement>> others) {
      return new Either(others, at);
    }
  }

  record While(Expression test, List<List<Statement>> blocks, int at) implements Statement {
    @Override
    public Statement withBlocks(List<List<Statement>> others) {
      return new While(test, others, at);
    }
  }

  record With(Algorithm.Binding binding, List<List<Statement>> blocks, int at)
      implements Statement {
    @Override
    public Statement withBlocks(List<List<Statement>> others) {
      return new With(binding, others, at);
    }
  }

  /** The statements of a block and of all blocks inside it, in the order of the text. */
  static List<Statement> flatten(List<Statement> block) {
    List<Statement> all = new ArrayList<>();
    collect(block, all);
    return all;
  }

  private static void collect(List<Statement> block, List<Statement> all) {
    for (Statement statement : block) {
      all.add(statement);
      for (List<Statement> inner : statement.blocks()) {
        collect(inner, all);
      }
    }
  }
}
