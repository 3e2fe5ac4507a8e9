package dev.bmc.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import dev.bmc.api.Failure;
import dev.bmc.api.Result;
import dev.bmc.api.Setup;
import dev.bmc.api.Table;
import dev.bmc.api.Trace;
import dev.bmc.eval.value.Itf;
import dev.bmc.eval.value.Limits;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Position;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Results as the object of --json, and traces in the Informal Trace Format. */
final class JsonReport {
  private final JsonGenerator out;

  private JsonReport(JsonGenerator out) {
    this.out = out;
  }

  private interface Fields {
    void writeTo(JsonReport report) throws IOException;
  }

  static String render(Result result, List<Table> tables, List<Path> files) {
    return object(report -> report.result(result, tables, files));
  }

  static String itf(Failure failure) {
    return itf(failure.trace(), failure.message());
  }

  static String itf(Trace trace, String description) {
    return object(report -> report.trace(trace, description));
  }

  static String misuse(String message) {
    return object(
        report -> {
          report.field("verdict", "usage-error");
          report.field("message", message);
        });
  }

  private static String object(Fields fields) {
    StringWriter text = new StringWriter();
    JsonFactory factory = new JsonFactory();
    factory.setStreamWriteConstraints(
        StreamWriteConstraints.builder().maxNestingDepth(Limits.RECURSION_DEPTH).build());
    try (JsonGenerator out = factory.createGenerator(text)) {
      out.writeStartObject();
      fields.writeTo(new JsonReport(out));
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private void result(Result result, List<Table> tables, List<Path> files) throws IOException {
    field("verdict", result.verdict().label());
    field("message", result.message());
    if (result.engine() != null) {
      field("engine", result.engine().label());
    }
    field("method", result.method());
    if (result.setup() != null) {
      field("complete", result.complete());
      setup(result.setup());
    }
    Result.Counts counts = result.counts();
    if (counts != null) {
      field("distinctStates", counts.distinctStates());
      field("generatedStates", counts.generatedStates());
      field("depth", counts.depth());
    }
    if (result.statesWithin() != null) {
      out.writeObjectFieldStart("statesWithin");
      field("symbolic", result.statesWithin().symbolic());
      field("explicit", result.statesWithin().explicit());
      out.writeEndObject();
    }
    field("output", result.output());
    diagnostics("errors", result.errors());
    diagnostics("warnings", result.warnings());
    failures(result.failures());
    tables(tables);
    field("files", files.isEmpty() ? null : files);
    field("seconds", result.elapsed().toMillis() / 1000.0);
  }

  private void setup(Setup setup) throws IOException {
    field("version", setup.version());
    field("z3Version", setup.z3Version());
    field("spec", setup.spec());
    field("config", setup.config());
    field("length", setup.length());
    out.writeObjectFieldStart("constants");
    for (Map.Entry<String, String> constant : setup.constants().entrySet()) {
      field(constant.getKey(), constant.getValue());
    }
    out.writeEndObject();
    field("properties", setup.properties());
    field("deadlock", setup.deadlock());
    field("workers", setup.workers());
    field("seed", setup.seed());
  }

  private void failures(List<Failure> failures) throws IOException {
    if (failures.isEmpty()) {
      return;
    }
    failure(failures.get(0));
    if (failures.size() > 1) {
      out.writeArrayFieldStart("further");
      for (Failure failure : failures.subList(1, failures.size())) {
        out.writeStartObject();
        field("verdict", failure.verdict().label());
        field("message", failure.message());
        failure(failure);
        out.writeEndObject();
      }
      out.writeEndArray();
    }
  }

  private void failure(Failure failure) throws IOException {
    field("property", failure.property());
    diagnostics("causes", failure.causes());
    field("steps", failure.trace().steps());
    field("shortest", failure.shortest());
    out.writeObjectFieldStart("trace");
    trace(failure.trace(), failure.message());
    out.writeEndObject();
  }

  private void trace(Trace trace, String description) throws IOException {
    List<Trace.State> states = trace.states();
    out.writeObjectFieldStart("#meta");
    field("format", "ITF");
    field("description", description);
    out.writeEndObject();
    field("vars", states.isEmpty() ? List.of() : states.get(0).values().keySet());
    field("loop", trace.loop());
    out.writeArrayFieldStart("states");
    for (int index = 0; index < states.size(); index++) {
      Trace.State state = states.get(index);
      out.writeStartObject();
      out.writeObjectFieldStart("#meta");
      field("index", index);
      field("action", state.action());
      field("arguments", state.arguments());
      if (!state.shown().keySet().equals(state.values().keySet())) {
        field("alias", state.shown());
      }
      field("abstract", state.mapped().isEmpty() ? null : state.mapped());
      out.writeEndObject();
      for (Map.Entry<String, Value> variable : state.values().entrySet()) {
        field(variable.getKey(), variable.getValue());
      }
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private void diagnostics(String name, List<Diagnostic> diagnostics) throws IOException {
    if (diagnostics.isEmpty()) {
      return;
    }
    out.writeArrayFieldStart(name);
    for (Diagnostic diagnostic : diagnostics) {
      out.writeStartObject();
      if (diagnostic.span() != null) {
        Position at = diagnostic.span().position();
        field("file", at.file());
        field("line", at.line());
        field("column", at.column());
      }
      field("message", diagnostic.message());
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private void tables(List<Table> tables) throws IOException {
    if (tables.isEmpty()) {
      return;
    }
    out.writeArrayFieldStart("tables");
    for (Table table : tables) {
      out.writeStartObject();
      field("title", table.title());
      field("columns", table.columns());
      field("rows", table.rows());
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  /** Null leaves the field out. */
  private void field(String name, @Nullable Object content) throws IOException {
    if (content != null) {
      out.writeFieldName(name);
      write(content);
    }
  }

  private void write(Object content) throws IOException {
    if (content instanceof Value value) {
      Itf.write(out, value);
    } else if (content instanceof Collection<?> elements) {
      out.writeStartArray();
      for (Object element : elements) {
        write(element);
      }
      out.writeEndArray();
    } else if (content instanceof Map<?, ?> fields) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : fields.entrySet()) {
        field(entry.getKey().toString(), entry.getValue());
      }
      out.writeEndObject();
    } else {
      out.writeObject(content instanceof Path ? content.toString() : content);
    }
  }
}
