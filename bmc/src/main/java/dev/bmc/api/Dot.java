package dev.bmc.api;

import dev.bmc.eval.ActionInstance;
import dev.bmc.eval.trace.State;
import dev.bmc.explicit.StateGraph;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import java.nio.file.Path;

/** A state graph in Graphviz's format. Initial states are bold. */
final class Dot {
  /** Past this, nobody can read the drawing. */
  private static final int MOST_STATES = 10_000;

  private Dot() {}

  static void save(StateGraph graph, Model model, Path file, Run run) {
    if (graph.size() > MOST_STATES) {
      String limit = Phrases.count(MOST_STATES, "state");
      run.warn(file + " is not written: the graph has more than " + limit + ".");
      return;
    }
    StringBuilder text = new StringBuilder("digraph states {\n");
    text.append("  node [shape=box, fontname=monospace];\n");
    for (int number = 0; number < graph.size(); number++) {
      State state = graph.state(number);
      text.append("  ").append(number).append(" [label=\"");
      for (Variable variable : model.variables()) {
        text.append(escape(variable.name() + " = " + state.get(variable))).append("\\l");
      }
      text.append(number < graph.initialStates() ? "\", style=bold];\n" : "\"];\n");
    }
    for (StateGraph.Step step : graph.steps()) {
      ActionInstance action = step.action();
      text.append("  ").append(step.from()).append(" -> ").append(step.to()).append(" [label=\"");
      text.append(escape(Phrases.call(action.name(), action.arguments()))).append("\"];\n");
    }
    run.save(file, text.append("}\n").toString());
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }
}
