package dev.bmc.explicit;

import dev.bmc.eval.ActionInstance;
import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.trace.Violation;
import dev.bmc.explicit.SearchOptions.Extra;
import dev.bmc.explicit.store.Log;
import dev.bmc.explicit.store.RowSet;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.UnsupportedException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The explicit engine: checks a model on its concrete states. */
public final class Explorer {
  private static final Diagnostic INTERRUPTED = new Diagnostic(null, "the search was interrupted");
  private static final Diagnostic OUT_OF_MEMORY =
      new Diagnostic(null, "the search ran out of memory");

  private final Evaluator evaluator;
  private final Model model;
  private final SearchOptions options;
  private final List<Counterexample> counterexamples = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private Counts counts = Counts.NONE;
  private Levels levels = new Levels();
  private @Nullable List<Long> distinctWithin;
  private List<String> idleActions = List.of();
  private boolean shortest;
  private boolean complete;
  private @Nullable Diagnostic stopped;
  private @Nullable StateGraph graph;
  private @Nullable SearchProfile profile;

  private Explorer(Evaluator evaluator, Model model, SearchOptions options) {
    this.evaluator = evaluator;
    this.model = model;
    this.options = options;
  }

  /**
   * Searches on the calling thread, which needs the evaluator's stack, and on helpers that are gone
   * when it returns. An interrupt, a limit or a lack of memory stops the search and is in the
   * result. Assumptions are not checked.
   *
   * @param model has a behavior: the evaluator's own. Properties and reductions may differ
   */
  public static SearchResult explore(Evaluator evaluator, Model model, SearchOptions options) {
    return new Explorer(evaluator, model, options).result();
  }

  private SearchResult result() {
    try {
      check();
    } catch (CancellationException e) {
      stopped = INTERRUPTED;
    } catch (OutOfMemoryError e) {
      stopped = OUT_OF_MEMORY;
    } catch (UnsupportedException e) {
      stopped = Thread.currentThread().isInterrupted() ? INTERRUPTED : e.diagnostic();
    } catch (UncheckedIOException e) {
      String cause = Objects.requireNonNull(e.getCause()).getMessage();
      stopped = new Diagnostic(null, e.getMessage() + ": " + cause);
    } catch (EvaluationException e) {
      counterexamples.add(new Counterexample(List.of(), e.violation()));
    }
    List<Long> within = new ArrayList<>();
    for (int level = 0; level < levels.finished(); level++) {
      within.add((long) levels.end(level));
    }
    return new SearchResult(
        List.copyOf(counterexamples),
        shortest,
        stopped,
        complete && stopped == null,
        counts,
        distinctWithin != null ? distinctWithin : within,
        idleActions,
        List.copyOf(notes),
        graph,
        profile);
  }

  private void check() {
    Plan plan = Plan.of(evaluator, model, options);
    Liveness.Goals goals = model.properties().temporal().isEmpty() ? null : Liveness.Goals.of(plan);
    boolean graphServes = plan.recordsSteps() && plan.keyLength() == null;
    try (Search search = new Search(plan)) {
      checkSafety(search);
      if (goals != null && graphServes && goesOn(search)) {
        checkLiveness(search, goals);
      }
      if (!goesOn(search)) {
        return;
      }
    }
    if (goals != null && !graphServes) {
      checkLivenessAfresh(plan, goals);
    }
    if (counterexamples.isEmpty()
        && stopped == null
        && !model.properties().postconditions().isEmpty()) {
      checkPostconditions();
    }
  }

  private void checkPostconditions() {
    Violation violation =
        evaluator.checkPostconditions(
            Map.of(
                "distinct",
                counts.distinct(),
                "generated",
                counts.generated(),
                "diameter",
                (long) counts.depth()));
    if (violation != null) {
      counterexamples.add(new Counterexample(List.of(), violation));
    }
  }

  private boolean goesOn(Search search) {
    return !search.ended() && (counterexamples.isEmpty() || options.has(Extra.CONTINUE));
  }

  private void checkSafety(Search search) {
    levels = search.levels;
    try {
      search.run();
    } catch (CancellationException e) {
      profile = search.plan.profiles() ? SearchProfile.of(search) : null;
      if (search.checkpointer != null) {
        search.checkpointer.save();
        Path saved = search.checkpointer.path();
        notes.add(
            saved == null
                ? "It stopped too early for a checkpoint."
                : "--resume continues from " + saved + ".");
      }
      throw e;
    } finally {
      counts = search.counts();
      counterexamples.addAll(search.counterexamples);
      shortest = search.shortest && !counterexamples.isEmpty();
    }
    options.progress().accept(counts);
    stopped = search.refusal;
    complete = search.complete;
    idleActions = idleActions(evaluator, search.firedActions());
    profile = search.plan.profiles() ? SearchProfile.of(search) : null;
    if (options.has(Extra.STATES) || options.has(Extra.GRAPH)) {
      graph = new StateGraph(search);
    }
    if (search.plan.history() != Plan.History.NONE) {
      countWithoutHistory(search);
    } else if (search.plan.readsLevel()) {
      notes.add("As in TLC, TLCGet(\"level\") sees each state only where it is first reached.");
    }
  }

  private void checkLivenessAfresh(Plan plan, Liveness.Goals goals) {
    if (model.symmetry() != null || model.view() != null) {
      notes.add(
          "Temporal properties were checked without SYMMETRY and VIEW, which can hide cycles.");
    }
    try (Search search = new Search(plan.forLiveness())) {
      search.run();
      counterexamples.addAll(search.counterexamples);
      stopped = search.refusal;
      complete &= search.complete;
      if (!search.ended()) {
        checkLiveness(search, goals);
      }
    }
  }

  private void checkLiveness(Search search, Liveness.Goals goals) {
    new Liveness(search).check(goals, options.has(Extra.CONTINUE), counterexamples);
    complete &= search.complete;
    if (search.startedWorkers().stream().anyMatch(worker -> worker.constrained)) {
      notes.add("Temporal properties were checked only on behaviors within the constraints.");
    }
  }

  /** Such a search stores a state once for each history. */
  private void countWithoutHistory(Search search) {
    Log.Reader states = search.store.states().reader();
    RowSet distinct = new RowSet();
    List<Long> within = new ArrayList<>();
    int depth = 0;
    for (int state = 0; state < counts.distinct(); state++) {
      if (distinct.add(states.rows(state), Log.offset(state))) {
        depth = within.size() + 1;
      }
      if (within.size() < levels.finished() && state + 1 == levels.end(within.size())) {
        within.add((long) distinct.size());
      }
    }
    distinctWithin = within;
    counts = new Counts(distinct.size(), counts.generated(), depth, counts.queued());
  }

  /** The names of the actions of which no instance has fired. */
  public static List<String> idleActions(Evaluator evaluator, BitSet fired) {
    List<ActionInstance> actions = evaluator.actions();
    Set<String> idle = new LinkedHashSet<>();
    for (ActionInstance action : actions) {
      idle.add(action.name());
    }
    for (int i = fired.nextSetBit(0); i >= 0; i = fired.nextSetBit(i + 1)) {
      idle.remove(actions.get(i).name());
    }
    return List.copyOf(idle);
  }
}
