package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import java.util.List;

final class CompareCommand implements Command {
  private static final Flag COUNTS_ONLY =
      Flag.toggle("--counts-only", "Compare the state counts; check no property and no deadlock.");

  @Override
  public String name() {
    return "compare";
  }

  @Override
  public String summary() {
    return "Run both engines on one model, and compare their states and verdicts.";
  }

  @Override
  public List<String> examples() {
    return List.of("bmc compare --length 6 Spec.tla", "bmc compare --counts-only Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return Flags.search(Flags.LENGTH, COUNTS_ONLY);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Request request = arguments.request().countsOnly(arguments.has(COUNTS_ONLY)).build();
    return Output.present(Bmc.compare(request), arguments, terminal);
  }
}
