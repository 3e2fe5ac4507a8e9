package dev.bmc.cli;

import dev.bmc.api.Phrases;
import dev.bmc.api.Result;
import dev.bmc.api.Setup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the terminal and the HTML report say under the verdict. */
final class Facts {
  private Facts() {}

  static Map<String, String> of(Result result) {
    Map<String, String> facts = new LinkedHashMap<>();
    Setup setup = result.setup();
    if (setup == null) {
      return facts;
    }
    List<String> checked = new ArrayList<>(setup.properties());
    if (setup.deadlock()) {
      checked.add("deadlock");
    }
    if (!checked.isEmpty()) {
      facts.put("Checked", String.join(", ", checked));
    }
    List<String> constants = new ArrayList<>();
    setup.constants().forEach((name, value) -> constants.add(name + " = " + value));
    if (!constants.isEmpty()) {
      facts.put("Constants", String.join(", ", constants));
    }
    if (!result.failures().isEmpty() && result.failures().get(0).shortest()) {
      facts.put("Trace", "no shorter one exists");
    }
    if (result.method() != null) {
      facts.put("Method", result.method());
    }
    Result.Counts counts = result.counts();
    if (counts != null) {
      facts.put(
          "States",
          Phrases.number(counts.distinctStates())
              + " distinct, "
              + Phrases.number(counts.generatedStates())
              + " generated, depth "
              + counts.depth());
    }
    List<String> run = new ArrayList<>();
    if (result.engine() != null) {
      run.add(result.engine().label() + " engine");
    }
    if (setup.length() != null) {
      run.add("length " + setup.length());
    }
    run.add(Phrases.count(setup.workers(), "worker"));
    run.add("seed " + setup.seed());
    run.add("bmc " + setup.version());
    run.add("Z3 " + setup.z3Version());
    run.add(Phrases.seconds(result.elapsed().toMillis() / 1000.0) + " s");
    facts.put("Run", String.join(", ", run));
    return facts;
  }

  static String cell(Object cell) {
    if (cell instanceof Double seconds) {
      return Phrases.seconds(seconds);
    }
    return cell instanceof Long count ? Phrases.number(count) : cell.toString();
  }
}
