package dev.bmc.benchmarks;

import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** How each checker is asked a question, and how it reports its count of states. */
enum Tool {
  BMC("bmc"),
  BMC_SYMBOLIC("bmc, symbolic only"),
  TLC("TLC"),
  APALACHE("Apalache");

  private static final Pattern BMC_STATES = Pattern.compile("\"distinctStates\"\\s*:\\s*(\\d+)");
  private static final Pattern TLC_STATES =
      Pattern.compile("(?m)^\\d+ states generated, (\\d+) distinct states found");

  final String title;

  Tool(String title) {
    this.title = title;
  }

  boolean isPeer() {
    return this == TLC || this == APALACHE;
  }

  boolean takes(Problem problem) {
    return problem.length().isPresent() || this == BMC || this == TLC;
  }

  List<String> arguments(Problem problem) {
    String config = "--config=" + Problem.CONFIG;
    if (problem.length().isEmpty()) {
      return this == TLC
          ? tlc(Problem.CONFIG, problem.module())
          : List.of("explore", "--json", config, problem.module());
    }
    String length = "--length=" + problem.length().getAsInt();
    return switch (this) {
      case BMC -> List.of("check", "--json", config, length, problem.module());
      case BMC_SYMBOLIC ->
          List.of("check", "--json", "--engine=symbolic", config, length, problem.module());
      case TLC -> tlc(Problem.BOUNDED_CONFIG, Problem.BOUNDED_MODULE);
      case APALACHE -> List.of("check", "--no-deadlock", config, length, problem.module());
    };
  }

  private static List<String> tlc(String config, String module) {
    return List.of("-workers", "auto", "-config", config, module);
  }

  OptionalLong distinctStates(String output) {
    return (this == TLC ? TLC_STATES : BMC_STATES)
        .matcher(output)
        .results()
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .findFirst();
  }
}
