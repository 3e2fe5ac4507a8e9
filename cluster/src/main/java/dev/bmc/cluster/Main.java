package dev.bmc.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bmc.cli.ClusterCommand;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;

/** The driver program, for {@code spark-submit} and for {@code bmc-cluster}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(
        run(
            args,
            new PrintWriter(System.out, false, UTF_8),
            new PrintWriter(System.err, false, UTF_8)));
  }

  static int run(String[] args, PrintWriter out, PrintWriter err) {
    List<Cluster> opened = new ArrayList<>();
    try {
      return ClusterCommand.execute(
          args,
          out,
          err,
          (master, statistics) -> {
            SparkConf conf = master == null ? new SparkConf() : new SparkConf().setMaster(master);
            Cluster cluster = new Cluster(conf, statistics ? err::println : line -> {});
            opened.add(cluster);
            return cluster;
          });
    } finally {
      opened.forEach(Cluster::close);
      err.flush();
    }
  }
}
