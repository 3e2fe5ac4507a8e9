package dev.bmc.eval.value;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The primitives of the module Json. */
public final class Json {
  private Json() {}

  /** The values in a file, one after another. A relative name starts beside the other file. */
  public static List<Value> read(String beside, String name, Words words) {
    try (JsonParser in =
        new JsonFactory().createParser(Path.of(beside).resolveSibling(name).toFile())) {
      List<Value> values = new ArrayList<>();
      while (in.nextToken() != null) {
        values.add(Itf.read(in, words, Set.of()));
      }
      return values;
    } catch (JsonProcessingException e) {
      throw new Undefined("cannot read ", name, ": ", e.getOriginalMessage());
    } catch (IOException | InvalidPathException e) {
      throw new Undefined("cannot read ", name, ": ", String.valueOf(e.getMessage()));
    }
  }

  static String text(Value value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
      write(out, value.settled());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator out, Value value) throws IOException {
    if (value instanceof IntValue number) {
      out.writeNumber(number.value());
    } else if (value instanceof BoolValue || value instanceof Word) {
      Itf.write(out, value);
    } else if (value instanceof FunctionValue function && !function.isSequence()) {
      out.writeStartObject();
      for (int i = 0; i < function.size(); i++) {
        Value key = function.domain().get(i);
        out.writeFieldName(key instanceof Word word ? word.text() : key.toString());
        write(out, function.get(i));
      }
      out.writeEndObject();
    } else {
      out.writeStartArray();
      for (Value part :
          value instanceof SetValue set ? set.expand() : Functions.written(value).values()) {
        write(out, part);
      }
      out.writeEndArray();
    }
  }
}
