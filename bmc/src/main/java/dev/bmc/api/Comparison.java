package dev.bmc.api;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.trace.State;
import dev.bmc.explicit.SearchOptions.Extra;
import dev.bmc.explicit.SearchResult;
import dev.bmc.explicit.StateGraph;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds the engines against each other: the very states at each depth, then each property. */
final class Comparison {
  private final Run run;
  private final Subject subject;
  private final Model model;
  private final int length;

  private Comparison(Run run, Subject subject) {
    this.run = run;
    this.subject = subject;
    this.model = subject.model();
    this.length = run.request().length();
  }

  static Answer run(Run run) {
    return SymbolicRun.preloading(
        run,
        () ->
            Searches.search(
                run,
                Searches.load(run).unreduced(),
                run.request().length(),
                subject -> new Comparison(run, subject).compare()));
  }

  private Answer compare() {
    Subject bare = subject.with(Properties.NONE);
    SearchResult explored = ExplicitRun.explore(run, bare, length, Set.of(Extra.STATES));
    if (explored.stopped() != null) {
      return Answer.stopped(explored.stopped());
    }
    // An error ends explicit search, so only the depths before it can be counted.
    boolean cut = !explored.counterexamples().isEmpty();
    int depth = cut ? Math.min(length, explored.statesWithin().size() - 1) : length;
    List<List<State>> solved = depth < 0 ? List.of() : SymbolicRun.statesByDepth(bare, depth);
    List<Long> symbolic = new ArrayList<>();
    List<Long> explicit = new ArrayList<>();
    Set<State> reached = new HashSet<>();
    String difference = null;
    for (int steps = 0; steps <= depth; steps++) {
      boolean grew = steps < solved.size() && reached.addAll(solved.get(steps));
      List<Long> within = explored.statesWithin();
      symbolic.add((long) reached.size());
      explicit.add(within.isEmpty() ? 0 : within.get(Math.min(steps, within.size() - 1)));
      if (difference == null && (grew || steps < within.size())) {
        difference = difference(reached, requireNonNull(explored.graph()), steps);
      }
    }
    Answer answer = difference != null ? new Answer(Verdict.MISMATCH, difference) : verdicts(cut);
    answer.statesWithin = new Result.StatesWithin(List.copyOf(symbolic), List.copyOf(explicit));
    answer.tables.add(0, Tables.comparison(answer.statesWithin));
    if (cut) {
      answer.warn("A step fails, so states are counted only up to it.");
    } else if (explored.counts().generated() == 0) {
      answer.warn(Answer.NO_INITIAL_STATE);
    }
    return answer;
  }

  private @Nullable String difference(Set<State> symbolic, StateGraph graph, int steps) {
    Set<State> explicit = graph.statesWithin(steps);
    for (Set<State> side : List.of(symbolic, explicit)) {
      for (State state : side) {
        if (!symbolic.contains(state) || !explicit.contains(state)) {
          return "A fault of bmc: within "
              + Phrases.count(steps, "step")
              + ", only "
              + (symbolic.contains(state) ? "the symbolic engine" : "explicit search")
              + " reaches "
              + subject.evaluator().record(state)
              + ".";
        }
      }
    }
    return null;
  }

  private Answer verdicts(boolean cut) {
    Map<String, Properties> questions = new LinkedHashMap<>();
    if (!run.request().countsOnly()) {
      questions.put("(evaluation)", Properties.NONE);
      for (String name : subject.propertyNames()) {
        questions.put(name, only(name));
      }
      if (model.properties().deadlock()) {
        questions.put("(deadlock)", only(null));
      }
    }
    List<List<Object>> rows = new ArrayList<>();
    Answer answer = null;
    for (Map.Entry<String, Properties> question : questions.entrySet()) {
      Subject variant = subject.with(question.getValue());
      Answer symbolic = Answer.of(() -> SymbolicRun.check(run, variant, length, true));
      Answer explicit = Answer.of(() -> ExplicitRun.search(run, variant, length));
      rows.add(List.of(question.getKey(), cell(symbolic), cell(explicit)));
      Answer objection = objection(question.getKey(), symbolic, explicit);
      if (objection != null && (answer == null || answer.verdict() == Verdict.UNKNOWN)) {
        answer = objection;
      }
    }
    if (answer == null) {
      String scope = cut ? "up to a failing step" : "within " + Phrases.count(length, "step");
      String more = rows.isEmpty() ? "." : ", and on every verdict.";
      answer = new Answer(Verdict.OK, "The engines agree on the states " + scope + more);
    }
    if (!rows.isEmpty()) {
      answer.tables.add(new Table("Verdicts", List.of("property", "symbolic", "explicit"), rows));
    }
    return answer;
  }

  /**
   * Both counterexamples have been replayed, so two of different kinds are both right: an error and
   * a violation can be equally shallow. Lassos need not be shortest.
   */
  static @Nullable Answer objection(String name, Answer symbolic, Answer explicit) {
    for (Answer side : List.of(symbolic, explicit)) {
      if (side.verdict() == Verdict.UNKNOWN || side.verdict() == Verdict.MISMATCH) {
        return side.restated(side.verdict(), side.message());
      }
    }
    boolean agree = (symbolic.verdict() == Verdict.OK) == (explicit.verdict() == Verdict.OK);
    if (symbolic.verdict() == explicit.verdict()
        && !symbolic.failures.isEmpty()
        && !explicit.failures.isEmpty()) {
      Failure one = symbolic.failures.get(0);
      Failure other = explicit.failures.get(0);
      agree = !one.shortest() || !other.shortest() || one.trace().steps() == other.trace().steps();
    }
    if (agree) {
      return null;
    }
    Answer mismatch =
        new Answer(
            Verdict.MISMATCH,
            ("A fault of bmc: for " + name + " the symbolic engine says " + cell(symbolic))
                + (", and explicit search says " + cell(explicit) + "."));
    mismatch.failures.addAll(symbolic.failures);
    mismatch.failures.addAll(explicit.failures);
    return mismatch;
  }

  private static String cell(Answer answer) {
    String label = answer.verdict().label();
    return answer.failures.isEmpty()
        ? label
        : label + " in " + Phrases.count(answer.failures.get(0).trace().steps(), "step");
  }

  /** The conjuncts of one property; null stands for deadlock. */
  private Properties only(@Nullable String name) {
    Properties all = model.properties();
    List<Definition> traceInvariants =
        all.traceInvariants().stream().filter(each -> each.name().equals(name)).toList();
    return new Properties(
        named(all.invariants(), name),
        named(all.actionInvariants(), name),
        traceInvariants,
        named(all.initial(), name),
        named(all.actions(), name),
        named(all.temporal(), name),
        named(all.postconditions(), name),
        name == null);
  }

  private static List<Formula> named(List<Formula> formulas, @Nullable String name) {
    return formulas.stream().filter(formula -> formula.name().equals(name)).toList();
  }
}
