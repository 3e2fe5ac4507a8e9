package dev.bmc.eval.value;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Values in the Informal Trace Format, and in plain JSON, which it extends. */
public final class Itf {
  private Itf() {}

  /** A model value is written as a string, as the format has nothing else for it. */
  public static void write(JsonGenerator out, Value given) throws IOException {
    Value value = given.settled();
    if (value instanceof BoolValue bool) {
      out.writeBoolean(bool.value());
    } else if (value instanceof Word word) {
      out.writeString(word.text());
    } else if (value instanceof FunctionValue function && function.isSequence()) {
      writeAll(out, function.values());
    } else {
      out.writeStartObject();
      writeFields(out, value);
      out.writeEndObject();
    }
  }

  private static void writeFields(JsonGenerator out, Value value) throws IOException {
    if (value instanceof IntValue) {
      out.writeStringField("#bigint", value.toString());
    } else if (value instanceof FiniteSet set) {
      out.writeFieldName("#set");
      writeAll(out, set);
    } else if (value instanceof FunctionValue function && hasPlainFields(function)) {
      for (int i = 0; i < function.size(); i++) {
        out.writeFieldName(((Word) function.domain().get(i)).text());
        write(out, function.get(i));
      }
    } else if (value instanceof FunctionValue function) {
      out.writeArrayFieldStart("#map");
      for (int i = 0; i < function.size(); i++) {
        writeAll(out, List.of(function.domain().get(i), function.get(i)));
      }
      out.writeEndArray();
    } else {
      out.writeStringField("#unserializable", value.toString());
    }
  }

  private static boolean hasPlainFields(FunctionValue function) {
    for (Value key : function.domain()) {
      if (!(key instanceof StringValue field) || field.text().startsWith("#")) {
        return false;
      }
    }
    return true;
  }

  private static void writeAll(JsonGenerator out, Iterable<Value> values) throws IOException {
    out.writeStartArray();
    for (Value value : values) {
      write(out, value);
    }
    out.writeEndArray();
  }

  /**
   * Reads the value that starts at the parser's current token, and stops on its last token.
   *
   * @param modelValues the strings that stand for model values
   */
  public static Value read(JsonParser in, Words words, Set<String> modelValues) throws IOException {
    JsonToken token = in.currentToken();
    if (token == null) {
      throw new JsonParseException(in, "expected a value");
    }
    return switch (token) {
      case VALUE_TRUE, VALUE_FALSE -> BoolValue.of(in.getBooleanValue());
      case VALUE_NUMBER_INT -> IntValue.of(in.getBigIntegerValue());
      case VALUE_STRING ->
          modelValues.contains(in.getText())
              ? words.modelValue(in.getText())
              : words.string(in.getText());
      case START_ARRAY -> {
        List<Value> elements = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
          elements.add(read(in, words, modelValues));
        }
        yield FunctionValue.tuple(elements);
      }
      case START_OBJECT -> readObject(in, words, modelValues);
      default -> throw new JsonParseException(in, "TLA+ has no value for " + in.getText());
    };
  }

  private static Value readObject(JsonParser in, Words words, Set<String> modelValues)
      throws IOException {
    Map<String, Value> fields = new HashMap<>();
    while (in.nextToken() != JsonToken.END_OBJECT) {
      String name = in.currentName();
      in.nextToken();
      if (name.equals("#meta")) {
        in.skipChildren();
      } else {
        fields.put(name, read(in, words, modelValues));
      }
    }
    for (Map.Entry<String, Value> field : fields.entrySet()) {
      if (fields.size() == 1 && field.getKey().startsWith("#")) {
        try {
          return tagged(field.getKey(), field.getValue());
        } catch (Undefined | NumberFormatException e) {
          throw new JsonParseException(in, "bad " + field.getKey() + ": " + e.getMessage(), e);
        }
      }
    }
    return words.record(fields);
  }

  private static Value tagged(String tag, Value content) {
    return switch (tag) {
      case "#bigint" ->
          IntValue.of(new BigInteger(content instanceof Word w ? w.text() : content.toString()));
      case "#tup" -> Functions.sequence(content);
      case "#set" -> FiniteSet.of(Functions.sequence(content).values());
      case "#map" -> {
        Map<Value, Value> entries = new HashMap<>();
        for (Value entry : Functions.sequence(content).values) {
          FunctionValue pair = Functions.sequence(entry);
          if (pair.size() != 2) {
            throw Undefined.expected("a key and a value", pair);
          }
          entries.put(pair.get(0), pair.get(1));
        }
        yield FunctionValue.of(entries);
      }
      default -> throw new Undefined("it stands for no value");
    };
  }
}
