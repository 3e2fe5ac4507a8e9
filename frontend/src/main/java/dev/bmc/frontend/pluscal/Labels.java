package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Algorithm.Binding;
import dev.bmc.frontend.pluscal.Algorithm.Routine;
import dev.bmc.frontend.pluscal.Statement.Assign;
import dev.bmc.frontend.pluscal.Statement.Call;
import dev.bmc.frontend.pluscal.Statement.Goto;
import dev.bmc.frontend.pluscal.Statement.Label;
import dev.bmc.frontend.pluscal.Statement.Return;
import dev.bmc.frontend.pluscal.Statement.Update;
import dev.bmc.frontend.pluscal.Statement.While;
import dev.bmc.frontend.pluscal.Statement.With;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The labelling rules: adds the labels that they demand where that is allowed, or reports them. */
final class Labels {
  private final Algorithm algorithm;
  private final String root;
  private final Set<String> taken = new HashSet<>();
  private final Set<String> procedureVariables = new HashSet<>();
  private final List<Diagnostic> missing = new ArrayList<>();
  private int number;

  private Labels(Algorithm algorithm, String root) {
    this.algorithm = algorithm;
    this.root = root;
    for (Routine routine : algorithm.routines()) {
      for (Label label : routine.labels()) {
        taken.add(label.name());
      }
    }
    for (Routine procedure : algorithm.procedures()) {
      for (Binding variable : procedure.variables()) {
        procedureVariables.add(variable.name());
      }
    }
  }

  static Algorithm complete(Algorithm algorithm, Options options) {
    Labels labels = new Labels(algorithm, options.labelRoot());
    boolean mayAdd = options.addsLabels() || (!algorithm.multiprocess() && labels.taken.isEmpty());
    // Added labels are values of pc, so they are numbered in the standard translator's order.
    List<Routine> processes = algorithm.multiprocess() ? labels.label(algorithm.processes()) : null;
    List<Routine> procedures = labels.label(algorithm.procedures());
    Algorithm labelled =
        algorithm.with(
            procedures, processes == null ? labels.label(algorithm.processes()) : processes);
    if (!mayAdd && !labels.missing.isEmpty()) {
      throw new InputException(InputException.Kind.SYNTAX, labels.missing);
    }
    return labelled;
  }

  private List<Routine> label(List<Routine> routines) {
    List<Routine> result = new ArrayList<>();
    for (Routine routine : routines) {
      Walk walk = new Walk(routine, Set.of(), false);
      walk.demand =
          "it is the first statement of "
              + (routine.name().isEmpty() ? "the algorithm" : routine.name());
      result.add(routine.with(walk.block(routine.body())));
    }
    return result;
  }

  /** A pass over one block. */
  private final class Walk {
    private final Routine routine;
    private final Set<String> assignedOnEntry;
    private final boolean inWith;
    private final List<Statement> result = new ArrayList<>();

    /** The variables that the current step may have assigned. */
    private final Set<String> assigned;

    /** Why the next statement needs a label. */
    private @Nullable String demand;

    private boolean endsStep;

    Walk(Routine routine, Set<String> assigned, boolean inWith) {
      this.routine = routine;
      this.assignedOnEntry = Set.copyOf(assigned);
      this.assigned = new TreeSet<>(assigned);
      this.inWith = inWith;
    }

    List<Statement> block(List<Statement> block) {
      for (int i = 0; i < block.size(); i++) {
        Statement statement = block.get(i);
        if (statement instanceof Label label) {
          if (inWith) {
            throw algorithm.fault(label.at(), "a 'with' statement cannot contain a label");
          }
          startStep(label);
          continue;
        }
        if (demand != null) {
          require(statement, demand);
        }
        Statement next = i + 1 < block.size() ? block.get(i + 1) : null;
        if (statement instanceof Call call && (next instanceof Return || next instanceof Goto)) {
          jump(call, next instanceof Return || isRecursive(call), "'call'");
          result.add(next);
          i++;
        } else {
          statement(statement);
        }
      }
      return result;
    }

    private void statement(Statement statement) {
      if (statement instanceof Assign assign) {
        Set<String> variables = new TreeSet<>();
        for (Update update : assign.updates()) {
          variables.add(update.variable());
        }
        assign(statement, variables, assigned);
        result.add(statement);
      } else if (statement instanceof Call call) {
        jump(statement, isRecursive(call), "'call'");
      } else if (statement instanceof Return) {
        jump(statement, true, "'return'");
      } else if (statement instanceof Goto) {
        jump(statement, false, "'goto'");
      } else if (statement instanceof While) {
        require(statement, "it is a 'while' loop");
        List<Statement> body = new Walk(routine, Set.of(), false).block(statement.blocks().get(0));
        result.add(statement.withBlocks(List.of(body)));
      } else if (statement instanceof With && !inWith) {
        outermostWith(statement);
      } else {
        branches(statement);
      }
    }

    private boolean isRecursive(Call call) {
      return call.procedure().equals(routine.name());
    }

    private void jump(Statement statement, boolean setsProcedureVariables, String keyword) {
      assign(statement, setsProcedureVariables ? procedureVariables : Set.of(), assigned);
      result.add(statement);
      demand = "it follows a " + keyword;
      endsStep = true;
    }

    /** No label fits inside, so the label for a second assignment goes in front. */
    private void outermostWith(Statement statement) {
      Walk inner = new Walk(routine, Set.of(), true);
      inner.block(statement.blocks().get(0));
      Set<String> before = new TreeSet<>(assignedOnEntry);
      before.addAll(assigned);
      assign(statement, inner.assigned, before);
      result.add(statement);
      after(inner);
    }

    private void branches(Statement statement) {
      Set<String> before = Set.copyOf(assigned);
      List<List<Statement>> blocks = new ArrayList<>();
      for (List<Statement> block : statement.blocks()) {
        if (blocks.isEmpty()) {
          assigned.clear();
        }
        Walk inner = new Walk(routine, before, inWith);
        blocks.add(inner.block(block));
        assigned.addAll(inner.assigned);
        after(inner);
      }
      result.add(statement.withBlocks(blocks));
    }

    private void after(Walk inner) {
      if (inner.endsStep) {
        demand = "it follows a statement that contains a label, 'call', 'return' or 'goto'";
        endsStep = true;
      }
    }

    private void assign(Statement statement, Set<String> variables, Set<String> before) {
      for (String variable : before) {
        if (variables.contains(variable)) {
          require(statement, variable + " is already assigned in this step");
          break;
        }
      }
      assigned.addAll(variables);
    }

    private void require(Statement statement, String reason) {
      if (!result.isEmpty() && result.get(result.size() - 1) instanceof Label) {
        return;
      }
      if (inWith) {
        throw algorithm.fault(
            statement.at(),
            "this statement needs a label, which a 'with' cannot contain: " + reason);
      }
      missing.add(
          Faults.diagnostic(
              algorithm.source(), statement.at(), "this statement needs a label: " + reason));
      String name;
      do {
        number++;
        name = root + number;
      } while (taken.contains(name));
      startStep(new Label(name, "", statement.at()));
    }

    private void startStep(Label label) {
      result.add(label);
      assigned.clear();
      demand = null;
      endsStep = true;
    }
  }
}
