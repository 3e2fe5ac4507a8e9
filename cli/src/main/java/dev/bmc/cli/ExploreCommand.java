package dev.bmc.cli;

import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

final class ExploreCommand implements Command {
  private static final Flag CONTINUE =
      Flag.toggle("--continue", "Go on after a violation; report each invariant once.");
  private static final Flag PROFILE =
      Flag.toggle("--profile", "Show states and time by action, and values by variable.");
  private static final Flag DOT =
      Flag.single("--dot", "FILE", "Draw a small state graph, in Graphviz's format.");
  private static final Flag OVERRIDES =
      Flag.repeated("--overrides", "JAR", "Java methods that replace operators. Repeatable.");
  private static final Flag CHECKPOINT =
      Flag.single("--checkpoint", "DIR", "Save the search there, at intervals and on Ctrl-C.");
  private static final Flag INTERVAL =
      Flag.single("--checkpoint-interval", "SECONDS", "The time between saves. Default: 300.");
  private static final Flag RESUME = Flag.toggle("--resume", "Go on from the checkpoint.");

  @Override
  public String name() {
    return "explore";
  }

  @Override
  public String summary() {
    return "Visit every reachable state, breadth first.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "bmc explore Spec.tla",
        "bmc explore --config Small.cfg --profile Spec.tla",
        "bmc explore --const N=2 --dot states.dot Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    return Flags.search(CONTINUE, PROFILE, DOT, OVERRIDES, CHECKPOINT, INTERVAL, RESUME);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Request.Builder request =
        arguments
            .request()
            .keepGoing(arguments.has(CONTINUE))
            .profile(arguments.has(PROFILE))
            .dot(arguments.path(DOT));
    for (String jar : arguments.all(OVERRIDES)) {
      request.overrides(Path.of(jar));
    }
    Path checkpoint = arguments.path(CHECKPOINT);
    if (checkpoint != null) {
      Duration interval =
          arguments.has(INTERVAL) ? arguments.seconds(INTERVAL) : Duration.ofMinutes(5);
      request.checkpoints(checkpoint, interval, arguments.has(RESUME));
    } else if (arguments.has(RESUME) || arguments.has(INTERVAL)) {
      throw arguments.misuse("--resume and --checkpoint-interval need --checkpoint DIR.");
    }
    return Output.present(Bmc.explore(request.build()), arguments, terminal);
  }
}
