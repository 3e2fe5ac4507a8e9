package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import java.nio.file.Path;
import java.util.List;

final class EvalCommand implements Command {
  private static final Flag EXPR = Flag.positional("EXPR", "A constant TLA+ expression.");
  private static final Flag SPEC =
      Flag.single("--spec", "SPEC", "Evaluate inside this module, with its cfg's constants.");

  @Override
  public String name() {
    return "eval";
  }

  @Override
  public String summary() {
    return "Evaluate a constant expression.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "bmc eval '{x * x : x \\in 1..5}'", "bmc eval --spec Spec.tla --const N=3 Quorums");
  }

  @Override
  public List<Flag> flags() {
    return List.of(
        EXPR,
        SPEC,
        Flags.CONFIG,
        Flags.NO_CONFIG,
        Flags.CONST,
        Flags.LIB,
        Flags.TIMEOUT,
        Flags.JSON);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Path spec = arguments.path(SPEC);
    Request request = arguments.configure(spec == null ? Request.of() : Request.of(spec)).build();
    return Output.present(Bmc.eval(arguments.required(EXPR), request), arguments, terminal);
  }
}
