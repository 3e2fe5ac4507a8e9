package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import java.util.List;

final class ProveCommand implements Command {
  private static final Flag INDUCTIVE =
      Flag.single(
          "--inductive",
          "IND",
          "Prove IND true initially, preserved, and implying the invariants.");

  @Override
  public String name() {
    return "prove";
  }

  @Override
  public String summary() {
    return "Find a proof for every length, or a counterexample of any length.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "bmc prove --timeout 600 Spec.tla", "bmc prove --inductive IndInv --inv Safe Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return Flags.search(Flags.ENGINE, INDUCTIVE);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Request request = arguments.request().inductive(arguments.text(INDUCTIVE)).build();
    return Output.present(Bmc.prove(request), arguments, terminal);
  }
}
