package dev.bmc.eval;

import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Source;
import java.util.List;

/** Builds evaluators from the text of a spec. */
final class Specs {
  private Specs() {}

  static Model model(String body, String config) {
    String text =
        "---- MODULE M ----\nEXTENDS Integers, Sequences, FiniteSets, TLC, Apalache, Json\n"
            + body
            + "\n====\n";
    return Frontend.model(new Source("M.tla", text), config, ModelOptions.DEFAULT);
  }

  /** A spec of x and y, with Init and Next among its definitions. */
  static Evaluator system(String definitions, String config) {
    return new Evaluator(model("VARIABLES x, y\n" + definitions, "INIT Init NEXT Next " + config));
  }

  static Expr definition(Evaluator evaluator, String name) {
    return evaluator.model().spec().definitions().stream()
        .filter(definition -> definition.name().equals(name))
        .findFirst()
        .orElseThrow()
        .body();
  }

  static Value evaluate(String expression) {
    Evaluator evaluator = new Evaluator(model("E == " + expression, ""));
    return evaluator.evaluate(definition(evaluator, "E")).settled();
  }

  static State state(long x, long y) {
    return new State(List.of(IntValue.of(x), IntValue.of(y)));
  }
}
