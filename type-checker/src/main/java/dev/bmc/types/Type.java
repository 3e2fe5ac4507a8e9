package dev.bmc.types;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A type. Each prints in the syntax of Apalache's annotations, as far as that reaches. */
public sealed interface Type {
  Type BOOL = Basic.BOOL;
  Type INT = Basic.INT;
  Type STR = Basic.STR;
  Type MODEL_VALUE = Basic.MODEL_VALUE;
  Type DYNAMIC = Basic.DYNAMIC;

  enum Basic implements Type {
    BOOL("Bool"),
    INT("Int"),
    STR("Str"),
    /** A model value of the cfg. It fits wherever any other value does. */
    MODEL_VALUE("MODEL_VALUE"),
    /** Nothing is known, or the type would be infinite. */
    DYNAMIC("?");

    private final String text;

    Basic(String text) {
      this.text = text;
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** At run time its values are the strings {@code "x_OF_name"}. */
  record Uninterpreted(String name) implements Type {
    @Override
    public String toString() {
      return name;
    }
  }

  /** Any type at all, the same one wherever the name occurs in one type. */
  record Parameter(String name) implements Type {
    @Override
    public String toString() {
      return name;
    }
  }

  record SetOf(Type element) implements Type {
    @Override
    public String toString() {
      return "Set(" + element + ")";
    }
  }

  record SeqOf(Type element) implements Type {
    @Override
    public String toString() {
      return "Seq(" + element + ")";
    }
  }

  record Function(Type key, Type value) implements Type {
    @Override
    public String toString() {
      return (key instanceof Function ? "(" + key + ")" : operand(key)) + " -> " + operand(value);
    }
  }

  record Tuple(List<Type> elements) implements Type {
    @Override
    public String toString() {
      return joined(elements, "<<", ">>");
    }
  }

  /**
   * A record.
   *
   * @param partial a value may lack some of the fields, as in Apalache's old {@code [a: Int]}
   * @param rest stands for any further fields; null when there are none
   */
  record RecordOf(SortedMap<String, Type> fields, boolean partial, @Nullable Parameter rest)
      implements Type {
    @Override
    public String toString() {
      StringJoiner text =
          partial
              ? new StringJoiner(", ", "[", "]")
              : new StringJoiner(", ", "{ ", " }").setEmptyValue("{}");
      for (Map.Entry<String, Type> field : fields.entrySet()) {
        text.add(field.getKey() + ": " + field.getValue());
      }
      return (rest == null ? text : text.add(rest.name())).toString();
    }
  }

  /**
   * At run time a record {@code [tag |-> t, value |-> v]}.
   *
   * @param rest stands for any further tags; null when there are none
   */
  record Variant(SortedMap<String, Type> options, @Nullable Parameter rest) implements Type {
    @Override
    public String toString() {
      if (options.isEmpty()) {
        return "Variant(" + (rest == null ? "" : rest.name()) + ")";
      }
      StringJoiner text = new StringJoiner(" | ");
      for (Map.Entry<String, Type> option : options.entrySet()) {
        text.add(option.getKey() + "(" + option.getValue() + ")");
      }
      return (rest == null ? text : text.add(rest.name())).toString();
    }
  }

  /** Values of several kinds: at least two alternatives, none of them a union. */
  record Union(List<Type> alternatives) implements Type {
    @Override
    public String toString() {
      StringJoiner text = new StringJoiner(" | ");
      for (Type alternative : alternatives) {
        text.add(alternative instanceof Function ? "(" + alternative + ")" : operand(alternative));
      }
      return text.toString();
    }
  }

  record Operator(List<Type> parameters, Type result) implements Type {
    @Override
    public String toString() {
      return joined(parameters, "(", ")") + " => " + result;
    }
  }

  private static String operand(Type type) {
    boolean loose = type instanceof Union || type instanceof Variant || type instanceof Operator;
    return loose ? "(" + type + ")" : type.toString();
  }

  private static String joined(List<Type> types, String open, String close) {
    StringJoiner text = new StringJoiner(", ", open, close);
    for (Type type : types) {
      text.add(type.toString());
    }
    return text.toString();
  }
}
