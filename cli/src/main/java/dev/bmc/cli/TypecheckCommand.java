package dev.bmc.cli;

import dev.bmc.api.Bmc;
import java.util.List;

final class TypecheckCommand implements Command {
  @Override
  public String name() {
    return "typecheck";
  }

  @Override
  public String summary() {
    return "Infer and check types, and print them.";
  }

  @Override
  public List<String> examples() {
    return List.of("bmc typecheck Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return List.of(Flags.SPEC, Flags.LIB, Flags.TIMEOUT, Flags.JSON);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    return Output.present(Bmc.typecheck(arguments.request().build()), arguments, terminal);
  }
}
