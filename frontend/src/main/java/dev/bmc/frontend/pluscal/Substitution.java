package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Expression.Role;
import dev.bmc.frontend.pluscal.Expression.Word;
import dev.bmc.frontend.pluscal.Statement.Assert;
import dev.bmc.frontend.pluscal.Statement.Assign;
import dev.bmc.frontend.pluscal.Statement.Await;
import dev.bmc.frontend.pluscal.Statement.Call;
import dev.bmc.frontend.pluscal.Statement.If;
import dev.bmc.frontend.pluscal.Statement.Print;
import dev.bmc.frontend.pluscal.Statement.Update;
import dev.bmc.frontend.pluscal.Statement.While;
import dev.bmc.frontend.pluscal.Statement.With;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Replaces names in statements: a macro's parameters by arguments, or old names by new. */
final class Substitution {
  private static final int MAX_WORDS = 1_000_000;

  private final Source source;
  private final Map<String, Expression> replacements;
  private final String assertionSuffix;

  /** The suffix is added to the place that each assertion reports. */
  Substitution(Source source, Map<String, Expression> replacements, String assertionSuffix) {
    this.source = source;
    this.replacements = replacements;
    this.assertionSuffix = assertionSuffix;
  }

  List<Statement> block(List<Statement> block) {
    List<Statement> result = new ArrayList<>();
    for (Statement statement : block) {
      List<List<Statement>> blocks = new ArrayList<>();
      for (List<Statement> inner : statement.blocks()) {
        blocks.add(block(inner));
      }
      result.add(statement(statement, blocks));
    }
    return result;
  }

  private Statement statement(Statement statement, List<List<Statement>> blocks) {
    int at = statement.at();
    if (statement instanceof Assign s) {
      List<Update> updates = new ArrayList<>();
      for (Update update : s.updates()) {
        updates.add(update(update));
      }
      return new Assign(updates, at);
    } else if (statement instanceof Await s) {
      return new Await(expression(s.condition()), at);
    } else if (statement instanceof Print s) {
      return new Print(expression(s.value()), at);
    } else if (statement instanceof Assert s) {
      return new Assert(expression(s.condition()), s.place() + assertionSuffix, at);
    } else if (statement instanceof Call s) {
      return new Call(s.procedure(), expressions(s.arguments()), at);
    } else if (statement instanceof If s) {
      return new If(expression(s.test()), blocks, at);
    } else if (statement instanceof While s) {
      return new While(expression(s.test()), blocks, at);
    } else if (statement instanceof With s) {
      return new With(s.binding().with(expression(s.binding().value())), blocks, at);
    }
    return statement.withBlocks(blocks);
  }

  /** An argument such as {@code x[i]} becomes the variable and the start of the path. */
  private Update update(Update update) {
    List<Expression> path = expressions(update.path());
    String variable = update.variable();
    Expression target = replacements.get(variable);
    while (target != null) {
      Word first = target.first();
      Expression rest = target.rest();
      boolean selects =
          rest.size() == 0 || rest.first().text().equals("[") || rest.first().text().equals(".");
      if (!selects || (first.role() != Role.NAME && first.argument() == null)) {
        throw Faults.at(
            source,
            first.offset(),
            "the macro assigns to "
                + update.variable()
                + ", so this argument must be a variable or a part of one");
      }
      if (rest.size() > 0) {
        path.add(0, rest);
      }
      variable = first.text();
      target = first.argument();
    }
    return new Update(variable, path, expression(update.value()), update.at());
  }

  private List<Expression> expressions(List<Expression> expressions) {
    List<Expression> result = new ArrayList<>();
    for (Expression expression : expressions) {
      result.add(expression(expression));
    }
    return result;
  }

  Expression expression(Expression expression) {
    Expression result = expression.substitute(replacements);
    if (result.size() > MAX_WORDS) {
      int at = expression.first().offset();
      throw new UnsupportedException(
          new Span(source, at, at),
          "macros expand this expression to over " + MAX_WORDS + " tokens");
    }
    return result;
  }
}
