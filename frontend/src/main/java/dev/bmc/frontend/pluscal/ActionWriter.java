package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Statement.Assert;
import dev.bmc.frontend.pluscal.Statement.Assign;
import dev.bmc.frontend.pluscal.Statement.Await;
import dev.bmc.frontend.pluscal.Statement.If;
import dev.bmc.frontend.pluscal.Statement.Print;
import dev.bmc.frontend.pluscal.Statement.Update;
import dev.bmc.frontend.pluscal.Statement.With;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Writes the code of a step as a TLA+ action. */
final class ActionWriter {
  private final Algorithm algorithm;
  private final List<String> variables;
  private final Text out;

  ActionWriter(Algorithm algorithm, List<String> variables, Text out) {
    this.algorithm = algorithm;
    this.variables = variables;
    this.out = out;
  }

  void action(List<Statement> code, Scope scope, int at) {
    conjunction(code, scope, new HashSet<>(variables), at);
  }

  /** A bulleted list that gives each of the required variables a next value. */
  private void conjunction(List<Statement> code, Scope before, Set<String> required, int at) {
    int column = out.column();
    Scope scope = before;
    for (Statement statement : code) {
      Set<String> assigned = assigned(statement);
      statement(statement, scope, assigned, column);
      scope = scope.after(assigned);
    }
    List<String> unchanged = new ArrayList<>();
    for (String variable : variables) {
      if (required.contains(variable) && !scope.assigned().contains(variable)) {
        unchanged.add(variable);
      }
    }
    if (unchanged.size() == 1) {
      bullet(column, at).add("UNCHANGED " + unchanged.get(0));
    } else if (!unchanged.isEmpty()) {
      bullet(column, at).add("UNCHANGED << ").list(unchanged).add(" >>");
    } else if (code.isEmpty()) {
      bullet(column, at).add("TRUE");
    }
  }

  private Text bullet(int column, int at) {
    return out.at(at).bullet("/\\", column);
  }

  private void statement(Statement statement, Scope scope, Set<String> assigned, int column) {
    int at = statement.at();
    if (statement instanceof Assign assign) {
      assign(assign, scope, column);
      return;
    }
    int inner = bullet(column, at).column();
    if (statement instanceof Await s) {
      s.condition().write(out, scope);
    } else if (statement instanceof Print s) {
      s.value().write(out.add("PrintT("), scope);
      out.add(")");
    } else if (statement instanceof Assert s) {
      s.condition().write(out.add("Assert("), scope);
      out.add(", \"Failure of assertion at " + s.place() + ".\")");
    } else if (statement instanceof If s) {
      s.test().write(out.add("IF "), scope);
      out.line(inner + 2).add("THEN ");
      conjunction(s.blocks().get(0), scope, assigned, at);
      out.at(at).line(inner + 2).add("ELSE ");
      conjunction(s.blocks().get(1), scope, assigned, at);
    } else if (statement instanceof With s) {
      Algorithm.Binding binding = s.binding();
      out.add(binding.picks() ? "\\E " : "LET ").add(binding.name(), binding.at());
      binding.value().write(out.add(binding.picks() ? " \\in " : " == "), scope);
      out.add(binding.picks() ? " :" : " IN").line(inner + 2);
      conjunction(s.blocks().get(0), scope, assigned, at);
    } else {
      for (List<Statement> branch : statement.blocks()) {
        out.at(at).bullet("\\/", inner);
        conjunction(branch, scope, assigned, at);
      }
    }
  }

  /** All right-hand sides read the values from before the statement. */
  private void assign(Assign assign, Scope scope, int column) {
    Map<String, List<Update>> byVariable = new TreeMap<>();
    for (Update update : assign.updates()) {
      String variable = update.variable();
      if (!variables.contains(variable)) {
        throw algorithm.fault(update.at(), variable + " is not a variable of the algorithm");
      }
      List<Update> same = new ArrayList<>(byVariable.getOrDefault(variable, List.of()));
      if (scope.assigned().contains(variable)
          || (!same.isEmpty() && (update.path().isEmpty() || same.get(0).path().isEmpty()))) {
        throw algorithm.fault(update.at(), variable + " is assigned twice in one step");
      }
      same.add(update);
      byVariable.put(variable, same);
    }
    for (List<Update> updates : byVariable.values()) {
      bullet(column, updates.get(0).at());
      update(updates, scope);
    }
  }

  private void update(List<Update> updates, Scope scope) {
    String variable = updates.get(0).variable();
    boolean control =
        variable.equals("pc") || (variable.equals("stack") && !algorithm.procedures().isEmpty());
    boolean perProcess = scope.self() != null && (control || scope.perProcess().contains(variable));
    out.add(variable + "' = ");
    if (!perProcess && updates.get(0).path().isEmpty()) {
      updates.get(0).value().writeOperand(out, scope);
      return;
    }
    int column = out.add("[" + variable + " EXCEPT ").column();
    for (int i = 0; i < updates.size(); i++) {
      Update update = updates.get(i);
      (i == 0 ? out : out.add(",").line(column)).at(update.at()).add("!");
      if (perProcess) {
        scope.subscript(out);
      }
      for (Expression selector : update.path()) {
        selector.write(out, scope);
      }
      update.value().write(out.add(" = "), scope);
    }
    out.add("]");
  }

  private static Set<String> assigned(Statement statement) {
    Set<String> variables = new HashSet<>();
    for (Statement inner : Statement.flatten(List.of(statement))) {
      if (inner instanceof Assign assign) {
        for (Update update : assign.updates()) {
          variables.add(update.variable());
        }
      }
    }
    return variables;
  }
}
