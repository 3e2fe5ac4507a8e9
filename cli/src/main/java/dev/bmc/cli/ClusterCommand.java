package dev.bmc.cli;

import dev.bmc.api.Backend;
import dev.bmc.api.Bmc;
import dev.bmc.api.Request;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command line of the cluster module: {@code explore} and {@code check}, on its backend. */
public final class ClusterCommand implements Command {
  public interface Connector {
    /**
     * Opens the connection.
     *
     * @param master as given with {@code --master}
     * @param statistics whether {@code --stats} is given
     */
    Backend connect(@Nullable String master, boolean statistics);
  }

  private static final Flag MASTER =
      Flag.single("--master", "URL", "Spark's master, such as local[2]. Default: spark-submit's.");

  private final Command plain;
  private final Connector connector;

  private ClusterCommand(Command plain, Connector connector) {
    this.plain = plain;
    this.connector = connector;
  }

  /** Returns the exit code. */
  public static int execute(String[] args, PrintWriter out, PrintWriter err, Connector connector) {
    Command plain = args.length == 0 ? null : Commands.named(args[0]);
    try {
      if (!(plain instanceof ExploreCommand || plain instanceof CheckCommand)) {
        err.println("Usage: bmc-cluster explore|check [--master URL] [OPTION]... SPEC");
        return Main.USAGE;
      }
      String[] rest = Arrays.copyOfRange(args, 1, args.length);
      return Main.execute(new ClusterCommand(plain, connector), rest, Terminal.plain(out, err));
    } finally {
      out.flush();
      err.flush();
    }
  }

  @Override
  public String name() {
    return plain.name();
  }

  @Override
  public String summary() {
    return plain.summary();
  }

  @Override
  public List<String> examples() {
    return List.of("bmc-cluster " + name() + " --master 'local[2]' Spec.tla");
  }

  @Override
  public List<Flag> flags() {
    List<Flag> flags =
        new ArrayList<>(
            plain instanceof CheckCommand
                ? Flags.search(MASTER, Flags.LENGTH, CheckCommand.SHORTEST)
                : Flags.search(MASTER));
    flags.remove(Flags.WORKERS);
    return flags;
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Request request = arguments.request().shortest(arguments.has(CheckCommand.SHORTEST)).build();
    Backend backend = connector.connect(arguments.text(MASTER), arguments.has(Flags.STATS));
    return Output.present(
        plain instanceof CheckCommand ? Bmc.check(request, backend) : Bmc.explore(request, backend),
        arguments,
        terminal);
  }
}
