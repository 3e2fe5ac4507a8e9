package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Algorithm.Binding;
import dev.bmc.frontend.pluscal.Algorithm.Routine;
import dev.bmc.frontend.pluscal.Options.Fairness;
import dev.bmc.frontend.pluscal.Statement.Call;
import dev.bmc.frontend.pluscal.Statement.Label;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the body of {@code Spec}: the safety part and the fairness conditions. */
final class SpecWriter {
  private final Algorithm algorithm;
  private final Fairness option;
  private final Text out;

  SpecWriter(Algorithm algorithm, Fairness option, Text out) {
    this.algorithm = algorithm;
    this.option = option;
    this.out = out;
  }

  void write() {
    int column = out.column();
    out.bullet("/\\", column).add("Init /\\ [][Next]_vars");
    if (option == Fairness.IN_DOUBT) {
      out.bullet("/\\", column)
          .add(
              "[]<>(LET Doubt__ == INSTANCE Unsupported IN Doubt__!Unsupported(\"the stored translation has fairness and the algorithm has none; write 'fair' in the algorithm, or run 'bmc translate --write'\"))");
      return;
    }
    boolean fairNext =
        algorithm.multiprocess()
            ? option == Fairness.WEAK_NEXT || (algorithm.fair() && option != Fairness.NONE)
            : algorithm.fair() || (option != Fairness.AS_WRITTEN && option != Fairness.NONE);
    if (fairNext) {
      out.bullet("/\\", column).add("WF_vars(Next)");
    }
    for (Routine process : algorithm.processes()) {
      Binding identity = process.identity();
      String strength =
          !process.fairness().isEmpty()
              ? process.fairness()
              : option == Fairness.WEAK ? "WF" : option == Fairness.STRONG ? "SF" : "";
      if (identity != null && !strength.isEmpty() && option != Fairness.NONE) {
        out.at(process.at()).bullet("/\\", column);
        process(process, identity, strength);
      }
    }
  }

  private void process(Routine process, Binding identity, String strength) {
    Expression self = identity.value();
    if (identity.picks()) {
      self.write(out.add("\\A self \\in "), Scope.plain());
      out.add(" : ");
      self = Expression.of("self", process.at());
    }
    int column = out.column();
    conditions(process, strength, self, identity.picks(), column);
    Map<String, Routine> called = new LinkedHashMap<>();
    collectCalls(process, called);
    for (Routine procedure : called.values()) {
      conditions(procedure, strength, self, true, column);
    }
  }

  /** A label with - is left out of the routine's fairness, and one with + is strongly fair. */
  private void conditions(
      Routine routine, String strength, Expression self, boolean takesSelf, int column) {
    out.bullet("/\\", column).add(strength + "_vars(");
    List<String> unfair = new ArrayList<>();
    for (Label label : routine.labels()) {
      if (label.modifier().equals("-")) {
        unfair.add("\"" + label.name() + "\"");
      }
    }
    if (!unfair.isEmpty()) {
      self.write(out.add("(pc["), Scope.plain());
      out.add("] \\notin {").list(unfair).add("}) /\\ ");
    }
    action(routine.name(), self, takesSelf);
    for (Label label : routine.labels()) {
      if (label.modifier().equals("+") && strength.equals("WF")) {
        out.bullet("/\\", column).add("SF_vars(");
        action(label.name(), self, takesSelf);
      }
    }
  }

  private void action(String name, Expression self, boolean takesSelf) {
    out.add(name);
    if (takesSelf) {
      self.write(out.add("("), Scope.plain());
      out.add(")");
    }
    out.add(")");
  }

  private void collectCalls(Routine routine, Map<String, Routine> called) {
    for (Statement statement : Statement.flatten(routine.body())) {
      if (statement instanceof Call call && !called.containsKey(call.procedure())) {
        called.put(call.procedure(), algorithm.procedure(call));
        collectCalls(algorithm.procedure(call), called);
      }
    }
  }
}
