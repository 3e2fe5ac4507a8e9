package dev.bmc.cli;

import dev.bmc.frontend.source.Spelling;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What the command line says about itself. */
final class Help {
  private Help() {}

  static String overview() {
    StringBuilder text = new StringBuilder("bmc checks TLA+ and PlusCal specs.\n\n");
    text.append("Usage: bmc COMMAND [OPTIONS] SPEC\n\nCommands:\n");
    for (Command command : Commands.ALL) {
      text.append("  ").append(command.name()).append(" ".repeat(12 - command.name().length()));
      text.append(command.summary()).append('\n');
    }
    return text
        + """

        Examples:
          bmc check --length 10 Spec.tla
          bmc explore --config Small.cfg Spec.tla

        'bmc COMMAND --help' lists a command's options. 'bmc --version' prints the version.
        """;
  }

  static String of(Command command, CommandLine parser) {
    parser
        .getCommandSpec()
        .usageMessage()
        .width(100)
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .description(command.summary(), "");
    return parser.getUsageMessage(CommandLine.Help.Ansi.OFF)
        + "\nExamples:\n  "
        + String.join("\n  ", command.examples())
        + "\n";
  }

  static String unknownCommand(String name) {
    if (name.endsWith(".tla")) {
      return "The command comes first, as in 'bmc check " + name + "'.";
    }
    List<String> names = new ArrayList<>();
    for (Command command : Commands.ALL) {
      names.add(command.name());
    }
    return "Unknown command '" + name + "'" + suggestion(name, names);
  }

  static String explain(ParameterException problem, String[] args) {
    if (problem instanceof UnmatchedArgumentException unmatched) {
      List<String> options =
          List.copyOf(problem.getCommandLine().getCommandSpec().optionsMap().keySet());
      String stray = unmatched.getUnmatched().get(0);
      for (String arg : args) {
        String word = arg.split("=", -1)[0];
        boolean flag = word.startsWith("--") || (word.startsWith("-") && arg.equals(stray));
        if (flag && !word.equals("--") && !options.contains(word)) {
          return "Unknown option '" + word + "'" + suggestion(word, options);
        }
      }
      return "Unexpected argument '" + stray + "'.";
    }
    String message = String.valueOf(problem.getMessage());
    return message.endsWith(".") ? message : message + ".";
  }

  private static String suggestion(String word, List<String> candidates) {
    String hint = Spelling.hint(word, candidates);
    return hint.isEmpty() ? "." : hint;
  }
}
