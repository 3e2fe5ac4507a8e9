package dev.bmc.cli;

import java.util.List;

/** One subcommand. Only the command that runs is asked for its flags. */
interface Command {
  String name();

  /** One line, for the list of commands. */
  String summary();

  /** Whole command lines, for its help. */
  List<String> examples();

  /** Its positional parameters, in order, and its options. */
  List<Flag> flags();

  /** Returns the exit code. */
  int run(Arguments arguments, Terminal terminal);
}
