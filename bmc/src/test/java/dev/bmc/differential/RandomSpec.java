package dev.bmc.differential;

import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.ModelOptions;
import dev.bmc.frontend.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A generated module, without its header and helpers, its cfg, and its {@code --inv}. */
record RandomSpec(String variables, Term definitions, String config, List<String> invariants) {
  String module() {
    String body = definitions.toString();
    List<Map.Entry<String, String>> helpers = List.copyOf(Grammar.INSTANCE.definitions.entrySet());
    for (int i = helpers.size() - 1; i >= 0; i--) {
      String name = helpers.get(i).getKey();
      if (body.contains(name + "(") || body.contains(name + "[")) {
        body = helpers.get(i).getValue() + "\n" + body;
      }
    }
    Set<String> modules = new LinkedHashSet<>(List.of("Integers", "Sequences", "TLC"));
    for (Map.Entry<String, String> use : Grammar.INSTANCE.modules.entrySet()) {
      if (body.contains(use.getKey())) {
        modules.add(use.getValue());
      }
    }
    return "---- MODULE Random ----\nEXTENDS %s\nCONSTANTS Procs, P1, P2, None\nVARIABLES %s\n%s====\n"
        .formatted(String.join(", ", modules), variables, body);
  }

  Model model() {
    ModelOptions options =
        new ModelOptions(
            null, false, null, null, invariants, List.of(), null, Map.of(), false, List.of());
    return Frontend.model(new Source("Random.tla", module()), config, options);
  }

  /** A spec that is as small as single simplifications can make it, and still {@code fails}. */
  RandomSpec shrunk(Predicate<RandomSpec> fails) {
    RandomSpec smallest = this;
    for (boolean progress = true; progress; ) {
      progress = false;
      List<RandomSpec> candidates = smallest.simplifications();
      // What failed to simplify earlier in the text is not tried again until the next pass.
      for (int i = 0; i < candidates.size(); ) {
        if (fails.test(candidates.get(i))) {
          smallest = candidates.get(i);
          candidates = smallest.simplifications();
          progress = true;
        } else {
          i++;
        }
      }
    }
    return smallest;
  }

  private List<RandomSpec> simplifications() {
    List<RandomSpec> all = new ArrayList<>();
    for (Term simpler : definitions.simplifications()) {
      all.add(new RandomSpec(variables, simpler, config, invariants));
    }
    return all;
  }

  @Override
  public String toString() {
    return module() + config + (invariants.isEmpty() ? "" : "\\* --inv " + invariants + "\n");
  }
}
