package dev.bmc.explicit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.Replay;
import dev.bmc.eval.temporal.LassoCheck;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Source;
import java.util.ArrayList;
import java.util.List;

/** Runs searches on specs given as text, and puts their results in words. */
final class Specs {
  private Specs() {}

  /** Definitions are separated by line breaks or by {@code ;}. */
  static Model model(String definitions, String cfg) {
    String text =
        "---- MODULE M ----\nEXTENDS Integers, Sequences, FiniteSets, TLC\n"
            + definitions.replace("; ", "\n")
            + "\n====\n";
    return Frontend.model(new Source("M.tla", text), cfg, ModelOptions.DEFAULT);
  }

  /** Every counterexample is confirmed from the model's meaning alone. */
  static SearchResult explore(Model model, SearchOptions options) {
    Evaluator evaluator = new Evaluator(model);
    SearchResult result = Explorer.explore(evaluator, model, options);
    for (Counterexample counterexample : result.counterexamples()) {
      if (!counterexample.states().isEmpty()) {
        Replay.run(evaluator, counterexample);
      }
      if (counterexample.loop() != null) {
        assertThat(LassoCheck.objection(evaluator, model, counterexample)).isNull();
      }
    }
    return result;
  }

  static String summary(SearchResult result) {
    List<String> parts = new ArrayList<>();
    for (Counterexample found : result.counterexamples()) {
      String what = (found.violation().kind() + " " + found.violation().property()).strip();
      parts.add(
          what + " in " + found.steps() + (found.loop() == null ? "" : " to " + found.loop()));
    }
    if (result.stopped() != null) {
      parts.add(result.stopped().message());
    }
    Counts counts = result.counts();
    return parts.isEmpty()
        ? "%s %d/%d/%d"
            .formatted(
                result.complete() ? "complete" : "bounded",
                counts.distinct(),
                counts.generated(),
                counts.depth())
        : String.join(", ", parts);
  }
}
