package dev.bmc.cli;

import dev.bmc.api.Failure;
import dev.bmc.api.Phrases;
import dev.bmc.api.Result;
import dev.bmc.api.Table;
import dev.bmc.api.Trace;
import dev.bmc.api.Verdict;
import dev.bmc.cli.Terminal.Style;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Position;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A result for a person to read. The verdict comes after the trace, where the eye lands. */
final class TextReport {
  private final Terminal terminal;
  private final PrintWriter out;

  TextReport(Terminal terminal) {
    this.terminal = terminal;
    this.out = terminal.out();
  }

  void print(Result result, List<Table> tables, List<Path> files) {
    for (Diagnostic warning : result.warnings()) {
      terminal.err().println(warning.render("warning"));
    }
    for (Diagnostic error : result.errors()) {
      terminal.err().println(error.render("error"));
    }
    terminal.err().flush();
    if (result.output() != null) {
      out.print(result.output());
      if (result.setup() == null) {
        return;
      }
      out.println();
    }
    tables.forEach(this::table);
    for (Failure failure : result.failures()) {
      trace(failure.trace());
      for (Diagnostic cause : failure.causes()) {
        out.println(cause.render("note"));
      }
      verdict(failure.verdict(), failure.message());
      if (result.failures().size() > 1) {
        out.println();
      }
    }
    if (result.failures().isEmpty() || result.failures().get(0).verdict() != result.verdict()) {
      verdict(result.verdict(), summary(result));
    }
    Facts.of(result).forEach(this::fact);
    for (Path file : files) {
      fact("Saved", file.toString());
    }
  }

  /** An input error has just been printed in full. */
  private static String summary(Result result) {
    return switch (result.verdict()) {
      case SYNTAX_ERROR, TYPE_ERROR, CONFIG_ERROR ->
          Phrases.count(result.errors().size(), "error") + ".";
      default -> result.message();
    };
  }

  private void verdict(Verdict verdict, String message) {
    Style style =
        verdict == Verdict.OK ? Style.GREEN : verdict == Verdict.UNKNOWN ? Style.YELLOW : Style.RED;
    out.println(terminal.paint(style, verdict.label() + ":") + " " + message);
  }

  private void fact(String name, String text) {
    String head = "  " + name + " ".repeat(Math.max(1, 11 - name.length()));
    out.println(
        terminal.paint(Style.FAINT, head) + Wrapping.fit(text, head.length(), terminal.width()));
  }

  private void trace(Trace trace) {
    Map<String, Value> shown = Map.of();
    Map<String, Value> mapped = Map.of();
    int index = 0;
    for (Trace.State state : trace.states()) {
      Position at = state.source().position();
      out.println(
          terminal.paint(Style.BOLD, "State " + index++ + ": " + state.label())
              + terminal.paint(Style.FAINT, "  " + at.file() + ":" + at.line()));
      List<Change> changes = Change.between(shown, state.shown());
      if (changes.isEmpty()) {
        out.println(terminal.paint(Style.FAINT, "  (no change)"));
      }
      changes.forEach(change -> change("", change));
      // The step that breaks a refinement is shown with both of its abstract states whole.
      boolean whole = index >= trace.states().size() - 1;
      Change.between(whole ? Map.of() : mapped, state.mapped())
          .forEach(change -> change("abstract ", change));
      shown = state.shown();
      mapped = state.mapped();
    }
    if (trace.loop() != null) {
      String next = trace.loop() == trace.steps() ? "Stays in" : "Back to";
      out.println(terminal.paint(Style.BOLD, next + " state " + trace.loop() + ", for ever"));
    }
    if (index > 0) {
      out.println();
    }
  }

  private void change(String prefix, Change change) {
    String head = "  " + prefix + change.head();
    String value = Wrapping.fit(change.value().toString(), head.length(), terminal.width());
    out.println(terminal.paint(Style.CYAN, head) + value);
  }

  private void table(Table table) {
    List<List<?>> lines = new ArrayList<>(table.rows());
    lines.add(0, table.columns());
    int[] widths = new int[table.columns().size()];
    for (List<?> line : lines) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], Facts.cell(line.get(i)).length());
      }
    }
    out.println(terminal.paint(Style.BOLD, table.title()));
    for (List<?> line : lines) {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String cell = Facts.cell(line.get(i));
        String padding = " ".repeat(widths[i] - cell.length());
        text.append("  ").append(table.isNumeric(i) ? padding + cell : cell + padding);
      }
      out.println(text.toString().stripTrailing());
    }
    out.println();
  }
}
