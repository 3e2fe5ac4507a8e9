package dev.bmc.api;

import dev.bmc.eval.Evaluator;
import dev.bmc.explicit.Counts;
import dev.bmc.explicit.SearchResult;
import dev.bmc.symbolic.Outcome;
import dev.bmc.symbolic.Problem;
import java.util.function.Consumer;

/**
 * Runs the engines elsewhere, such as on a cluster. Loading, assumptions, replay and the report
 * stay here. An interrupt cancels a search.
 */
public interface Backend {
  SearchResult explore(Request request, Evaluator evaluator, Consumer<Counts> progress);

  Outcome check(Request request, Problem problem);
}
