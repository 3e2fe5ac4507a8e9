package dev.bmc.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bmc.cli.ClusterCommand;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.spark.SparkConf;

/** The driver program, for {@code spark-submit} and for {@code bmc-cluster}. */
public final class Main {
  private static final int BEFORE_SPARK_STOPS = 100;

  private Main() {}

  public static void main(String[] args) {
    Thread main = Thread.currentThread();
    Semaphore finished = new Semaphore(0);
    // On Ctrl-C, the search reports how far it got and deletes its checkpoints.
    ShutdownHookManager.get()
        .addShutdownHook(
            () -> {
              if (!finished.tryAcquire()) {
                main.interrupt();
                finished.acquireUninterruptibly();
              }
            },
            BEFORE_SPARK_STOPS);
    int exitCode;
    try {
      exitCode =
          run(
              args,
              new PrintWriter(System.out, false, UTF_8),
              new PrintWriter(System.err, false, UTF_8));
    } finally {
      finished.release();
    }
    System.exit(exitCode);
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
      // Spark cannot stop on an interrupted thread.
      Thread.interrupted();
      opened.forEach(Cluster::close);
      err.flush();
    }
  }
}
