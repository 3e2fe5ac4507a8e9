package dev.bmc.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The table of commands. */
final class Commands {
  static final List<Command> ALL =
      List.of(
          new CheckCommand(),
          new ExploreCommand(),
          new ProveCommand(),
          new CompareCommand(),
          new SimulateCommand(),
          new ConformCommand(),
          new TypecheckCommand(),
          new ParseCommand(),
          new TranslateCommand(),
          new EvalCommand(),
          new CompletionCommand());

  private Commands() {}

  static @Nullable Command named(String name) {
    for (Command command : ALL) {
      if (command.name().equals(name)) {
        return command;
      }
    }
    return null;
  }

  /** Built through picocli's programmatic API, which starts far faster than its annotations. */
  static CommandLine parser(Command command) {
    CommandSpec spec = CommandSpec.create().name("bmc " + command.name());
    for (Flag flag : command.flags()) {
      flag.addTo(spec);
    }
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    // An expression may begin with a minus sign.
    spec.parser()
        .expandAtFiles(false)
        .overwrittenOptionsAllowed(true)
        .unmatchedOptionsArePositionalParams(command instanceof EvalCommand);
    return new CommandLine(spec);
  }
}
