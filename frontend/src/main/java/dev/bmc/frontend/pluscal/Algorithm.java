package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Statement.Label;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm with its macros expanded.
 *
 * @param processes for a uniprocess algorithm, its body alone
 * @param start the offset of its name in the source
 * @param end the offset just past it
 */
record Algorithm(
    Source source,
    boolean fair,
    List<Binding> globals,
    @Nullable Expression definitions,
    List<Routine> procedures,
    List<Routine> processes,
    int start,
    int end) {

  /** {@code name = value}, or {@code name \in value} when it picks. */
  record Binding(String name, boolean picks, Expression value, int at) {
    Binding with(Expression other) {
      return new Binding(name, picks, other, at);
    }
  }

  /**
   * A procedure, a process, or the body of a uniprocess algorithm, whose name is empty.
   *
   * @param identity of a process
   * @param fairness {@code WF}, {@code SF} or empty
   */
  record Routine(
      String name,
      @Nullable Binding identity,
      String fairness,
      List<Binding> parameters,
      List<Binding> locals,
      List<Statement> body,
      int at) {
    Routine with(List<Statement> other) {
      return new Routine(name, identity, fairness, parameters, locals, other, at);
    }

    List<Binding> variables() {
      List<Binding> all = new ArrayList<>(parameters);
      all.addAll(locals);
      return all;
    }

    List<Label> labels() {
      List<Label> labels = new ArrayList<>();
      for (Statement statement : Statement.flatten(body)) {
        if (statement instanceof Label label) {
          labels.add(label);
        }
      }
      return labels;
    }

    /** Once labelling is complete, a body starts with a label. */
    String firstLabel() {
      return ((Label) body.get(0)).name();
    }
  }

  static final String DEFAULT_VALUE = "defaultInitValue";

  boolean multiprocess() {
    return processes.get(0).identity() != null;
  }

  List<Routine> routines() {
    List<Routine> all = new ArrayList<>(procedures);
    all.addAll(processes);
    return all;
  }

  Routine procedure(Statement.Call call) {
    for (Routine procedure : procedures) {
      if (procedure.name().equals(call.procedure())) {
        return procedure;
      }
    }
    throw fault(call.at(), "there is no procedure " + call.procedure());
  }

  Algorithm with(List<Routine> otherProcedures, List<Routine> otherProcesses) {
    return new Algorithm(
        source, fair, globals, definitions, otherProcedures, otherProcesses, start, end);
  }

  InputException fault(int at, String message) {
    return Faults.at(source, at, message);
  }
}
