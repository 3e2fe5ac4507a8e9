package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import dev.bmc.api.Result;
import java.util.List;

final class TranslateCommand implements Command {
  private static final Flag WRITE = Flag.toggle("--write", "Update the file instead of printing.");
  private static final Flag FORCE =
      Flag.toggle("--force", "With --write, replace even an edited translation.");

  @Override
  public String name() {
    return "translate";
  }

  @Override
  public String summary() {
    return "Print the module with its PlusCal translated.";
  }

  @Override
  public List<String> examples() {
    return List.of("bmc translate Spec.tla", "bmc translate --write Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return List.of(Flags.SPEC, WRITE, FORCE, Flags.JSON);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    if (arguments.has(FORCE) && !arguments.has(WRITE)) {
      throw arguments.misuse("--force needs --write.");
    }
    Request request = arguments.request().build();
    Result result =
        arguments.has(WRITE)
            ? Bmc.translateInPlace(request, arguments.has(FORCE))
            : Bmc.translate(request);
    return Output.present(result, arguments, terminal);
  }
}
