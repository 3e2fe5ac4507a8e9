package dev.bmc.testing;

import dev.bmc.conform.Actions;
import dev.bmc.conform.LogReader;
import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.Words;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.source.Spelling;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns what an implementation observes into the values of variables. */
final class Observations {
  private final Map<String, Integer> variables = new LinkedHashMap<>();
  private final Words words;
  private final Set<String> modelValues;

  Observations(Actions actions) {
    for (Variable variable : actions.model().variables()) {
      variables.put(variable.name(), variable.index());
    }
    words = actions.words();
    modelValues = LogReader.modelValues(actions.model());
  }

  Map<Integer, Value> of(Map<String, ?> observed) {
    Map<Integer, Value> values = new TreeMap<>();
    observed.forEach(
        (name, value) -> {
          Integer index = variables.get(name);
          if (index == null) {
            throw new IllegalArgumentException(
                name + " is not a variable of the spec" + Spelling.hint(name, variables.keySet()));
          }
          values.put(index, value(value));
        });
    return values;
  }

  private Value value(@Nullable Object object) {
    if (object instanceof Value value) {
      return value;
    } else if (object instanceof Boolean bool) {
      return BoolValue.of(bool);
    } else if (object instanceof Integer
        || object instanceof Long
        || object instanceof Short
        || object instanceof Byte
        || object instanceof BigInteger) {
      return IntValue.of(new BigInteger(object.toString()));
    } else if (object instanceof String text) {
      return modelValues.contains(text) ? words.modelValue(text) : words.string(text);
    } else if (object instanceof List<?> list) {
      return FunctionValue.tuple(list.stream().map(this::value).toList());
    } else if (object instanceof Set<?> set) {
      return FiniteSet.of(set.stream().map(this::value).toList());
    } else if (object instanceof Map<?, ?> map) {
      Map<Value, Value> entries = new HashMap<>();
      map.forEach((key, value) -> entries.put(value(key), value(value)));
      return FunctionValue.of(entries);
    }
    throw new IllegalArgumentException("TLA+ has no value for " + object);
  }
}
