package dev.bmc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bmc.api.Failure;
import dev.bmc.api.Result;
import dev.bmc.api.Setup;
import dev.bmc.api.Table;
import dev.bmc.api.Trace;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Position;
import dev.bmc.frontend.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One page that needs nothing else. Its script only chooses which state is in view. */
final class HtmlReport {
  private static final int VALUE_WIDTH = 72;
  private static final int SOURCE_LINES = 60;

  private final StringBuilder page = new StringBuilder();

  private HtmlReport() {}

  static String render(Result result, String commandLine) {
    HtmlReport report = new HtmlReport();
    report.document(result, commandLine);
    return report.page.toString();
  }

  private void document(Result result, String commandLine) {
    Setup setup = result.setup();
    page.append(
        """
        <!DOCTYPE html>
        <html lang="en"><head><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
        """);
    element("title", "", (setup == null ? "bmc" : setup.spec()) + ": " + result.verdict().label());
    page.append("<style>\n").append(resource("report.css")).append("</style></head><body>\n<h1>");
    element("span", "verdict " + result.verdict().label(), result.verdict().label());
    element("span", "", result.message());
    page.append("</h1>\n");
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Command", commandLine);
    if (setup != null && setup.config() != null) {
      facts.put("Config", setup.config());
    }
    facts.putAll(Facts.of(result));
    page.append("<dl>");
    facts.forEach(
        (name, text) -> {
          element("dt", "", name);
          element("dd", "", text);
        });
    page.append("</dl>\n");
    diagnostics("error", result.errors());
    diagnostics("warning", result.warnings());
    if (result.output() != null) {
      element("pre", "", result.output());
    }
    for (Failure failure : result.failures()) {
      element("h2", "", result.failures().size() == 1 ? "Counterexample" : failure.message());
      diagnostics("note", failure.causes());
      trace(failure.trace());
    }
    result.tables().forEach(this::table);
    result.statistics().forEach(this::table);
    page.append("<script>\n").append(resource("report.js")).append("</script></body></html>\n");
  }

  private void diagnostics(String severity, List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      element("pre", severity, diagnostic.render(severity));
    }
  }

  private void trace(Trace trace) {
    List<Trace.State> states = trace.states();
    if (states.isEmpty()) {
      return;
    }
    page.append("<section class=\"trace\"><nav aria-label=\"Steps\">");
    for (int index = 0; index < states.size(); index++) {
      element("button", "", index + "  " + states.get(index).label());
    }
    if (trace.loop() != null) {
      element("p", "", "Then state " + trace.loop() + " again, for ever.");
    }
    element("p", "hint", "Step with the arrow keys, Home and End.");
    page.append("</nav>\n");
    for (int index = 0; index < states.size(); index++) {
      Trace.State state = states.get(index);
      Trace.State before = states.get(Math.max(0, index - 1));
      page.append("<article><table class=\"state\">");
      values("", before.shown(), state.shown());
      values("abstract ", before.mapped(), state.mapped());
      page.append("</table><figure>");
      source(state.source());
      page.append("</figure></article>\n");
    }
    page.append("</section>\n");
  }

  private void values(String prefix, Map<String, Value> before, Map<String, Value> after) {
    after.forEach(
        (name, value) -> {
          List<Change> changes = Change.of(name, before.get(name), value);
          page.append(changes.isEmpty() ? "<tr>" : "<tr class=\"changed\">");
          element("th", "", prefix + name);
          page.append("<td>");
          element("pre", "", Wrapping.fit(value.toString(), 0, VALUE_WIDTH));
          for (Change change : changes) {
            if (!change.head().equals(name + " = ")) {
              element("mark", "", change.head() + change.value());
            }
          }
          page.append("</td></tr>");
        });
  }

  /** The user's own lines, also where the action was translated from PlusCal. */
  private void source(Span span) {
    Position start = span.position();
    Map<Integer, String> lines = new TreeMap<>();
    for (int at = span.start(); at < span.end() && lines.size() < SOURCE_LINES; at++) {
      if (at == span.start() || span.source().text().charAt(at - 1) <= ' ') {
        Position position = span.source().position(at);
        lines.putIfAbsent(position.line(), position.lineText());
      }
    }
    element("figcaption", "", start.file() + ":" + start.line());
    element("pre", "", String.join("\n", lines.values()));
  }

  private void table(Table table) {
    element("h2", "", table.title());
    page.append("<table class=\"figures\"><tr>");
    for (int i = 0; i < table.columns().size(); i++) {
      element("th", table.isNumeric(i) ? "number" : "", table.columns().get(i));
    }
    page.append("</tr>\n");
    double[] greatest = new double[table.columns().size()];
    for (List<Object> row : table.rows()) {
      for (int i = 1; i < row.size(); i++) {
        greatest[i] = Math.max(greatest[i], row.get(i) instanceof Number n ? n.doubleValue() : 0);
      }
    }
    for (List<Object> row : table.rows()) {
      page.append("<tr>");
      for (int i = 0; i < row.size(); i++) {
        if (row.get(i) instanceof Number number) {
          long percent =
              greatest[i] == 0 ? 0 : Math.round(100 * number.doubleValue() / greatest[i]);
          page.append("<td class=\"number\" style=\"--share:").append(percent).append("%\">");
          page.append(Facts.cell(number)).append("</td>");
        } else {
          element("td", "", row.get(i).toString());
        }
      }
      page.append("</tr>\n");
    }
    page.append("</table>\n");
  }

  /** The one way in which text enters the page. */
  private void element(String tag, String style, String text) {
    page.append('<').append(tag).append(style.isEmpty() ? ">" : " class=\"" + style + "\">");
    page.append(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    page.append("</").append(tag).append('>');
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
