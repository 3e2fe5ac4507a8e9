package dev.bmc.api;

import dev.bmc.eval.Profile;
import dev.bmc.explicit.SearchProfile;
import dev.bmc.frontend.source.Span;
import dev.bmc.symbolic.DepthStatistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The engines' measurements as tables. */
final class Tables {
  private static final int EXCERPT = 48;

  private Tables() {}

  static Table statesByDepth(List<Long> within) {
    List<List<Object>> rows = new ArrayList<>();
    for (int steps = 0; steps < within.size(); steps++) {
      long before = steps == 0 ? 0 : within.get(steps - 1);
      rows.add(List.of((long) steps, within.get(steps) - before, within.get(steps)));
    }
    return new Table("States by depth", List.of("steps", "new", "within"), rows);
  }

  static Table comparison(Result.StatesWithin within) {
    List<List<Object>> rows = new ArrayList<>();
    for (int steps = 0; steps < within.symbolic().size(); steps++) {
      rows.add(List.of((long) steps, within.symbolic().get(steps), within.explicit().get(steps)));
    }
    return new Table("States within each depth", List.of("steps", "symbolic", "explicit"), rows);
  }

  static Table solving(List<DepthStatistics> depths) {
    List<DepthStatistics> sorted = new ArrayList<>(depths);
    sorted.sort(Comparator.comparing(DepthStatistics::strategy));
    List<List<Object>> rows = new ArrayList<>();
    for (DepthStatistics depth : sorted) {
      rows.add(
          List.of(
              depth.strategy().description(),
              (long) depth.depth(),
              seconds(depth.encoding().toNanos()),
              seconds(depth.solving().toNanos()),
              (long) depth.nodes()));
    }
    return new Table(
        "Solver by depth", List.of("strategy", "depth", "encoding s", "solving s", "nodes"), rows);
  }

  static List<Table> profile(SearchProfile profile) {
    List<List<Object>> actions = new ArrayList<>();
    for (SearchProfile.Action action : profile.actions()) {
      actions.add(
          List.of(
              action.name() + (action.generated() == 0 ? " (never fired)" : ""),
              action.generated(),
              action.distinct(),
              seconds(action.nanos()),
              action.span().position().toString()));
    }
    List<List<Object>> expressions = new ArrayList<>();
    for (Profile.Cost cost : profile.expressions()) {
      expressions.add(
          List.of(
              excerpt(cost.span()),
              cost.evaluations(),
              seconds(cost.nanos()),
              cost.span().position().toString()));
    }
    List<List<Object>> variables = new ArrayList<>();
    profile.distinctValues().forEach((name, count) -> variables.add(List.of(name, (long) count)));
    return List.of(
        new Table("Actions", List.of("action", "generated", "new", "seconds", "place"), actions),
        new Table(
            "Costliest expressions",
            List.of("expression", "evaluations", "seconds", "place"),
            expressions),
        new Table("Variables", List.of("variable", "distinct values"), variables));
  }

  private static String excerpt(Span span) {
    String text = span.text().replaceAll("\\s+", " ");
    return text.length() <= EXCERPT ? text : text.substring(0, EXCERPT - 3) + "...";
  }

  private static double seconds(long nanos) {
    return nanos / 1e9;
  }
}
