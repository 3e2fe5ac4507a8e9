package dev.bmc.eval.value;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the strings and model values of one spec. Those that it lists are ordered as listed; all
 * others follow them, ordered by their text.
 */
public final class Words {
  private final Map<String, Integer> ranks = new HashMap<>();

  public Words(List<String> inOrder) {
    for (String word : inOrder) {
      ranks.putIfAbsent(word, ranks.size());
    }
  }

  public StringValue string(String text) {
    return new StringValue(text, ranks.getOrDefault(text, Integer.MAX_VALUE), 0);
  }

  public ModelValue modelValue(String name) {
    return new ModelValue(name, ranks.getOrDefault(name, Integer.MAX_VALUE), 0);
  }

  public FunctionValue record(Map<String, ? extends Value> fields) {
    Map<Value, Value> entries = new HashMap<>();
    for (Map.Entry<String, ? extends Value> field : fields.entrySet()) {
      entries.put(string(field.getKey()), field.getValue());
    }
    return FunctionValue.of(entries);
  }
}
