package dev.bmc.cluster;

import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Adds up what Spark's tasks report, repeated ones included. */
final class Traffic extends SparkListener {
  private final AtomicLong tasks = new AtomicLong();
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong records = new AtomicLong();
  private final AtomicLong lost = new AtomicLong();

  @Override
  public void onTaskEnd(SparkListenerTaskEnd end) {
    tasks.incrementAndGet();
    TaskMetrics metrics = end.taskMetrics();
    if (metrics != null) {
      bytes.addAndGet(metrics.shuffleWriteMetrics().bytesWritten());
      records.addAndGet(metrics.shuffleWriteMetrics().recordsWritten());
    }
  }

  @Override
  public void onExecutorRemoved(SparkListenerExecutorRemoved removed) {
    lost.incrementAndGet();
  }

  String summary() {
    return "Spark: %s tasks, %s bytes shuffled in %s records, executors lost: %s"
        .formatted(tasks, bytes, records, lost);
  }
}
