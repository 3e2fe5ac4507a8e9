package dev.bmc.cli;

import dev.bmc.api.Failure;
import dev.bmc.api.Trace;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.ModelValue;
import dev.bmc.eval.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A counterexample as a TLA+ module that stands alone: a record for each state, and their list. */
final class TraceModule {
  private static final int WIDTH = 100;

  private TraceModule() {}

  static String render(String name, Failure failure) {
    Set<String> modelValues = new TreeSet<>();
    StringBuilder states = new StringBuilder();
    List<String> names = new ArrayList<>();
    for (Trace.State state : failure.trace().states()) {
      List<String> fields = new ArrayList<>();
      state
          .values()
          .forEach(
              (variable, value) -> {
                collect(value, modelValues);
                String head = variable + " |-> ";
                fields.add(head + Wrapping.fit(value.toString(), 4 + head.length(), WIDTH));
              });
      String definition = "State" + names.size();
      names.add(definition);
      states.append(comment(state.label())).append(definition).append(" ==\n");
      states.append(fields.isEmpty() ? "  <<>>" : "  [ " + String.join(",\n    ", fields) + " ]");
      states.append("\n\n");
    }
    Integer loop = failure.trace().loop();
    return ("---- MODULE " + name + " ----\n")
        + comment(failure.message())
        + "EXTENDS Integers, TLC\n"
        + (modelValues.isEmpty() ? "" : "CONSTANTS " + String.join(", ", modelValues) + "\n")
        + ("\n" + states)
        + ("Trace == " + Wrapping.fit("<<" + String.join(", ", names) + ">>", 9, WIDTH) + "\n")
        + (loop == null ? "" : comment("The last state leads back to State" + loop + "."))
        + "====\n";
  }

  private static String comment(String text) {
    return "\\* " + text.replace('\n', ' ').replace('\r', ' ') + "\n";
  }

  private static void collect(Value value, Set<String> modelValues) {
    if (value instanceof ModelValue atom) {
      modelValues.add(atom.toString());
    } else if (value instanceof FiniteSet set) {
      set.forEach(member -> collect(member, modelValues));
    } else if (value instanceof FunctionValue function) {
      collect(function.domain(), modelValues);
      function.values().forEach(entry -> collect(entry, modelValues));
    }
  }
}
