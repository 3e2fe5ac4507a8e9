package dev.bmc.cluster;

import dev.bmc.frontend.source.InputException;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.hadoop.fs.Path;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * The states found so far, each with its {@link Link}. They are partitioned by hash and sorted
 * within a partition, so that adding a level is a merge of two streams.
 */
final class Visited implements AutoCloseable {
  private static final String DIRECTORY = "spark.checkpoint.dir";
  private static final int LEVELS_PER_CHECKPOINT = 8;

  private final JavaSparkContext context;
  private final Path directory;
  private final ByHash partitioner;
  private JavaRDD<Tuple2<byte[], Long>> states;
  private @Nullable Path lastCheckpoint;
  private int levels;

  Visited(JavaSparkContext context) {
    this.context = context;
    if (!context.isLocal() && !context.getConf().contains(DIRECTORY)) {
      throw new InputException(
          InputException.Kind.CONFIG,
          null,
          "name a folder that all executors share, with --conf " + DIRECTORY + "=DIR");
    }
    String parent = context.getConf().get(DIRECTORY, System.getProperty("java.io.tmpdir"));
    directory = new Path(parent, "bmc-" + UUID.randomUUID());
    context.setCheckpointDir(directory.toString());
    partitioner = new ByHash(context.defaultParallelism());
    states = context.parallelize(List.of(), partitioner.numPartitions());
  }

  static int hash(byte[] state) {
    return MurmurHash3.hash32x86(state);
  }

  int partitions() {
    return partitioner.numPartitions();
  }

  /** The states first reached in this many steps. */
  JavaRDD<Tuple2<byte[], Long>> level(int steps) {
    return states.filter(entry -> Link.steps(entry._2()) == steps);
  }

  /** Adds the next level from states with their parents' hashes; returns the new total. */
  long add(JavaPairRDD<byte[], Integer> candidates) throws IOException {
    int steps = levels++;
    JavaRDD<Tuple2<byte[], Long>> before = states;
    states =
        before
            .zipPartitions(
                candidates.repartitionAndSortWithinPartitions(partitioner, new ByBytes()),
                (known, sorted) -> new Merge(known, sorted, steps))
            .persist(StorageLevel.MEMORY_AND_DISK_SER());
    boolean cutsLineage = levels % LEVELS_PER_CHECKPOINT == 0;
    if (cutsLineage) {
      states.checkpoint();
    }
    long total = states.count();
    before.unpersist(false);
    if (cutsLineage) {
      delete(lastCheckpoint);
      lastCheckpoint = new Path(states.getCheckpointFile().get());
    }
    return total;
  }

  private void delete(@Nullable Path path) throws IOException {
    if (path != null) {
      path.getFileSystem(context.hadoopConfiguration()).delete(path, true);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      context.cancelAllJobs();
      states.unpersist(false);
    } finally {
      delete(directory);
    }
  }

  private static final class ByHash extends Partitioner {
    private static final long serialVersionUID = 1;
    private final int partitions;

    ByHash(int partitions) {
      this.partitions = partitions;
    }

    @Override
    public int numPartitions() {
      return partitions;
    }

    @Override
    public int getPartition(Object state) {
      return Math.floorMod(hash((byte[]) state), partitions);
    }
  }

  private static final class ByBytes implements Comparator<byte[]>, Serializable {
    private static final long serialVersionUID = 1;

    @Override
    public int compare(byte[] one, byte[] other) {
      return Arrays.compare(one, other);
    }
  }
}
