package dev.bmc.conform;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.bmc.eval.value.Itf;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Streams the entries of a log: one JSON object a line, or the states of an ITF trace. */
public final class LogReader implements AutoCloseable {
  private static final Set<String> ITF_HEADER = Set.of("vars", "params", "loop");

  /**
   * One object of the log.
   *
   * @param thread in a history, who invokes or returns; else null
   */
  record Entry(Event event, @Nullable String thread, boolean returns) {}

  private final Path file;
  private final Actions actions;
  private final Map<String, Integer> variables = new LinkedHashMap<>();
  private final Set<String> modelValues;
  private final String init;
  private final JsonParser in;
  private boolean inTrace;
  private long state;
  private long line = 1;

  public LogReader(Path file, Actions actions) {
    this.file = file;
    this.actions = actions;
    Model model = actions.model();
    for (Variable variable : model.variables()) {
      variables.put(variable.name(), variable.index());
    }
    modelValues = modelValues(model);
    init = requireNonNull(model.behavior()).init().name();
    try {
      InputStream bytes = Files.newInputStream(file);
      in = new JsonFactory().createParser(bytes);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** The names that a string in a log stands for. */
  public static Set<String> modelValues(Model model) {
    Set<String> names = new HashSet<>();
    Deque<Expr> open = new ArrayDeque<>();
    model.spec().definitions().forEach(definition -> open.push(definition.body()));
    while (!open.isEmpty()) {
      Expr expr = open.pop();
      if (expr instanceof Expr.ModelValueLiteral value) {
        names.add(value.name());
      }
      open.addAll(expr.children());
    }
    return names;
  }

  /** Whether the event is the initial predicate, or may be. */
  boolean isInitial(Event event) {
    return event.action() == null || event.action().equals(init);
  }

  /** Null at the end of the log. */
  @Nullable Entry next() {
    boolean inObject = false;
    try {
      while (true) {
        inObject = false;
        JsonToken token = in.nextToken();
        if (token == null) {
          return null;
        }
        line = in.currentTokenLocation().getLineNr();
        inObject = true;
        if (inTrace && token == JsonToken.END_ARRAY) {
          inTrace = false;
          while (in.nextToken() != JsonToken.END_OBJECT) {
            in.skipChildren();
          }
          continue;
        }
        state++;
        Fields fields = new Fields();
        if (read(fields, !inTrace)) {
          return new Entry(
              new Event(line, fields.action, fields.arguments, fields.values),
              fields.thread,
              fields.returns);
        }
      }
    } catch (JsonProcessingException e) {
      // A line that is cut short shows only on the next one, so the object's own line is named.
      boolean ownLine = (inObject && !inTrace) || e.getLocation() == null;
      String cause = e.getOriginalMessage();
      int detail = cause.indexOf(" (start marker");
      throw malformed(
          ownLine ? line : e.getLocation().getLineNr(),
          detail < 0 ? cause : cause.substring(0, detail));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static final class Fields {
    final List<@Nullable Value> arguments = new ArrayList<>();
    final Map<Integer, Value> values = new HashMap<>();
    @Nullable String action;
    @Nullable String thread;
    boolean returns;
    boolean listsVariables;
  }

  /** False if the object turns out to be a whole ITF trace, whose states come next. */
  private boolean read(Fields fields, boolean mayBeTrace) throws IOException {
    expect(JsonToken.START_OBJECT, "expected a JSON object");
    while (in.nextToken() != JsonToken.END_OBJECT) {
      String name = in.currentName();
      in.nextToken();
      Integer variable = variables.get(name);
      if (mayBeTrace && name.equals("states") && (variable == null || fields.listsVariables)) {
        expect(JsonToken.START_ARRAY, "the states of an ITF trace are an array");
        inTrace = true;
        state = -1;
        return false;
      }
      if (variable != null) {
        if (fields.values.put(variable, value()) != null) {
          throw malformed(line, name + " is given twice");
        }
      } else if (name.equals("#meta")) {
        meta(fields);
      } else if (mayBeTrace && ITF_HEADER.contains(name)) {
        fields.listsVariables = true;
        in.skipChildren();
      } else if (name.startsWith("#")) {
        in.skipChildren();
      } else if (!readKeyword(name, fields)) {
        List<String> known = new ArrayList<>(variables.keySet());
        known.addAll(List.of("action", "arguments", "thread", "invoke", "return"));
        throw malformed(line, name + " is not a variable of the spec" + Spelling.hint(name, known));
      }
    }
    if (fields.listsVariables) {
      throw malformed(line, "the ITF trace has no states");
    }
    return true;
  }

  private void meta(Fields fields) throws IOException {
    expect(JsonToken.START_OBJECT, "#meta is an object");
    while (in.nextToken() != JsonToken.END_OBJECT) {
      String name = in.currentName();
      in.nextToken();
      if (!readKeyword(name, fields)) {
        in.skipChildren();
      }
    }
  }

  private boolean readKeyword(String name, Fields fields) throws IOException {
    switch (name) {
      case "action", "invoke" -> {
        expect(JsonToken.VALUE_STRING, "an action's name is a string");
        fields.action = in.getText();
      }
      case "arguments" -> {
        expect(JsonToken.START_ARRAY, "the arguments are an array");
        while (in.nextToken() != JsonToken.END_ARRAY) {
          fields.arguments.add(in.currentToken() == JsonToken.VALUE_NULL ? null : value());
        }
      }
      case "thread" -> {
        if (!in.currentToken().isScalarValue()) {
          throw malformed(line, "a thread is a number or a string");
        }
        fields.thread = in.getText();
      }
      case "return" -> {
        if (fields.returns) {
          throw malformed(line, "return is given twice");
        }
        fields.returns = true;
        read(fields, false);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private Value value() throws IOException {
    return Itf.read(in, actions.words(), modelValues);
  }

  private void expect(JsonToken token, String otherwise) {
    if (in.currentToken() != token) {
      throw malformed(line, otherwise);
    }
  }

  /** Refuses an event that names no action of the spec, or gives it too many arguments. */
  void checkAction(Event event) {
    String misuse =
        event.action() != null
            ? actions.misuse(event.action(), event.arguments().size())
            : event.arguments().isEmpty() ? null : "arguments need an action";
    if (misuse != null) {
      throw malformed(event.line(), misuse);
    }
  }

  /** How a message about the last entry starts. An ITF trace may be all on one line. */
  public String place(long at) {
    return file + ":" + at + ": " + (inTrace && state >= 0 ? "state " + state + ": " : "");
  }

  InputException malformed(long at, String cause) {
    return new InputException(InputException.Kind.SYNTAX, null, place(at) + cause);
  }

  private InputException unreadable(IOException cause) {
    String reason =
        cause instanceof NoSuchFileException ? "there is no such file" : cause.getMessage();
    return new InputException(
        InputException.Kind.CONFIG, null, "cannot read " + file + ": " + reason);
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }
}
