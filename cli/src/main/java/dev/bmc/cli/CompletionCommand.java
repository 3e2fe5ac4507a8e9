package dev.bmc.cli;

import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

final class CompletionCommand implements Command {
  @Override
  public String name() {
    return "completion";
  }

  @Override
  public String summary() {
    return "Print a completion script for bash and zsh.";
  }

  @Override
  public List<String> examples() {
    return List.of("source <(bmc completion)");
  }

  @Override
  public List<Flag> flags() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    CommandLine root = new CommandLine(CommandSpec.create().name("bmc"));
    for (Command command : Commands.ALL) {
      root.addSubcommand(command.name(), Commands.parser(command));
    }
    terminal.out().print(AutoComplete.bash("bmc", root));
    return 0;
  }
}
