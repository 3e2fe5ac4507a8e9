package dev.bmc.benchmarks;

import dev.bmc.benchmarks.Measurement.Outcome;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** A sweep as SVG: seconds, on a logarithmic axis, against the number of steps. */
final class Plot {
  private static final int LEFT = 64;
  private static final int RIGHT = 520;
  private static final int TOP = 48;
  private static final int BOTTOM = 310;
  private static final int LOWEST_DECADE = -1;

  private final StringBuilder svg = new StringBuilder();
  private final List<Row> rows;
  private final double limit;

  private Plot(List<Row> rows, double limit) {
    this.rows = rows;
    this.limit = limit;
  }

  /** The rows are in order of length, and the limit is in seconds. */
  static String render(String title, List<Row> rows, Collection<Tool> tools, double limit) {
    Plot plot = new Plot(rows, limit);
    plot.add("<svg xmlns='http://www.w3.org/2000/svg' width='700' height='360'");
    plot.add("  font-family='sans-serif' font-size='13'>");
    plot.add("<rect width='700' height='360' fill='white'/>");
    plot.add("<text x='%d' y='24' font-size='15' font-weight='bold'>%s</text>", LEFT, title);
    plot.axes();
    int legendY = TOP;
    for (Tool tool : tools) {
      plot.series(tool);
      plot.legend(legendY, tool.title, colour(tool), colour(tool));
      legendY += 22;
    }
    plot.legend(legendY, "stopped at the limit", "gray", "white");
    plot.add("</svg>");
    return plot.svg.toString();
  }

  private void axes() {
    for (int decade = LOWEST_DECADE; Math.pow(10, decade) < limit; decade++) {
      gridLine(Math.pow(10, decade));
    }
    gridLine(limit);
    for (Row row : rows) {
      add("<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", x(row), BOTTOM + 20, steps(row));
    }
    add("<text x='%d' y='%d' text-anchor='middle'>steps</text>", (LEFT + RIGHT) / 2, BOTTOM + 40);
  }

  private void gridLine(double seconds) {
    String label = BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString();
    add("<path d='M%d %.1fH%d' stroke='#ddd'/>", LEFT, y(seconds), RIGHT);
    add("<text x='%d' y='%.1f' text-anchor='end'>%s s</text>", LEFT - 10, y(seconds) + 4, label);
  }

  private void series(Tool tool) {
    String previous = "";
    for (Row row : rows) {
      Measurement run = row.measurements().get(tool);
      if (run == null || !(run.answered() || run.outcome() == Outcome.TIMEOUT)) {
        return;
      }
      String point = String.format(Locale.ROOT, "%.1f %.1f", x(row), y(run.seconds()));
      if (!previous.isEmpty()) {
        add(
            "<path d='M%sL%s' stroke='%s' stroke-width='2' stroke-dasharray='%s'/>",
            previous, point, colour(tool), run.answered() ? "none" : "4");
      }
      marker(x(row), y(run.seconds()), colour(tool), run.answered() ? colour(tool) : "white");
      previous = point;
    }
  }

  private void legend(int y, String label, String stroke, String fill) {
    marker(RIGHT + 28, y, stroke, fill);
    add("<text x='%d' y='%d'>%s</text>", RIGHT + 40, y + 4, label);
  }

  private void marker(double x, double y, String stroke, String fill) {
    add("<circle cx='%.1f' cy='%.1f' r='4' stroke='%s' fill='%s'/>", x, y, stroke, fill);
  }

  /** From the Okabe-Ito palette, which colour-blind readers can tell apart. */
  private static String colour(Tool tool) {
    return switch (tool) {
      case BMC -> "#0072b2";
      case BMC_SYMBOLIC -> "#56b4e9";
      case TLC -> "#009e73";
      case APALACHE -> "#d55e00";
    };
  }

  private static int steps(Row row) {
    return row.problem().length().orElseThrow();
  }

  private double x(Row row) {
    return LEFT + (RIGHT - LEFT) * (double) steps(row) / steps(rows.get(rows.size() - 1));
  }

  private double y(double seconds) {
    double decades = Math.max(0, Math.log10(seconds) - LOWEST_DECADE);
    return BOTTOM - (BOTTOM - TOP) * decades / (Math.log10(limit) - LOWEST_DECADE);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would need a dependency of its own.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
