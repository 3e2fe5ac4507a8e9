package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import dev.bmc.api.Result;
import java.util.List;

final class ParseCommand implements Command {
  private static final Flag SYNTAX_ONLY =
      Flag.toggle("--syntax-only", "Stop before names, and read no other module.");

  @Override
  public String name() {
    return "parse";
  }

  @Override
  public String summary() {
    return "Check syntax, names, arities and levels.";
  }

  @Override
  public List<String> examples() {
    return List.of("bmc parse Spec.tla", "bmc parse --lib ../modules Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return List.of(Flags.SPEC, SYNTAX_ONLY, Flags.LIB, Flags.TIMEOUT, Flags.JSON);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Request request = arguments.request().build();
    Result result = arguments.has(SYNTAX_ONLY) ? Bmc.checkSyntax(request) : Bmc.parse(request);
    return Output.present(result, arguments, terminal);
  }
}
