package dev.bmc.benchmarks;

import dev.bmc.benchmarks.Measurement.Outcome;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Rows as Markdown: each tool's time and memory, then bmc against each peer. */
final class Table {
  private Table() {}

  static String render(List<Row> rows, Collection<Tool> tools) {
    List<Tool> peers = tools.stream().filter(Tool::isPeer).toList();
    List<String> header = new ArrayList<>(List.of("Problem"));
    tools.forEach(tool -> header.add(tool.title));
    peers.forEach(peer -> header.add("bmc against " + peer.title));
    StringBuilder table = new StringBuilder(line(header));
    table.append(line(Collections.nCopies(header.size(), "---")));
    for (Row row : rows) {
      List<String> cells = new ArrayList<>(List.of(label(row)));
      tools.forEach(tool -> cells.add(cell(row.measurements().get(tool))));
      Measurement ours = row.measurements().get(Tool.BMC);
      peers.forEach(peer -> cells.add(comparison(ours, row.measurements().get(peer))));
      table.append(line(cells));
    }
    return table.toString();
  }

  private static String label(Row row) {
    var states = row.distinctStates(Tool.BMC);
    return row.problem().length().isEmpty() && states.isPresent()
        ? String.format(Locale.ROOT, "%s (%,d)", row.problem().name(), states.getAsLong())
        : row.problem().name();
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  static String cell(@Nullable Measurement run) {
    if (run == null) {
      return "";
    }
    return switch (run.outcome()) {
      case HOLDS, VIOLATED ->
          String.format(Locale.ROOT, "%.2f s", run.seconds())
              + (run.peakKibibytes().isPresent()
                  ? ", " + run.peakKibibytes().getAsLong() / 1024 + " MiB"
                  : "");
      case TIMEOUT -> String.format(Locale.ROOT, "over %.0f s", run.seconds());
      case UNKNOWN -> "unknown";
      case ERROR -> "error";
    };
  }

  /** A time-out gives only a lower bound on the ratio. Losses are in bold. */
  static String comparison(@Nullable Measurement ours, @Nullable Measurement theirs) {
    if (ours == null || theirs == null || (!ours.answered() && !theirs.answered())) {
      return "";
    }
    boolean lost = !ours.answered() || (theirs.answered() && ours.seconds() > theirs.seconds());
    Measurement loser = lost ? ours : theirs;
    if (!loser.answered() && loser.outcome() != Outcome.TIMEOUT) {
      return lost ? "**no answer**" : "only bmc answers";
    }
    double ratio = loser.seconds() / (lost ? theirs : ours).seconds();
    String times = String.format(Locale.ROOT, "%s%.1fx", loser.answered() ? "" : "over ", ratio);
    return lost ? "**" + times + " slower**" : times + " faster";
  }
}
