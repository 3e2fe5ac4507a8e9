package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import java.util.List;

final class CheckCommand implements Command {
  static final Flag SHORTEST =
      Flag.toggle("--shortest", "Insist on a counterexample that is proved shortest.");
  private static final Flag DUMP_SMT =
      Flag.single("--dump-smt", "FILE", "Write the symbolic engine's queries as SMT-LIB.");

  @Override
  public String name() {
    return "check";
  }

  @Override
  public String summary() {
    return "Look for a violation within a number of steps.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "bmc check --length 10 Spec.tla",
        "bmc check --no-config --const N=3 --inv Safe,TypeOK Spec.tla",
        "bmc check --engine symbolic --length 40 --report report.html Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return Flags.search(Flags.LENGTH, Flags.ENGINE, SHORTEST, DUMP_SMT);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Request request =
        arguments
            .request()
            .shortest(arguments.has(SHORTEST))
            .dumpSmt(arguments.path(DUMP_SMT))
            .build();
    return Output.present(Bmc.check(request), arguments, terminal);
  }
}
