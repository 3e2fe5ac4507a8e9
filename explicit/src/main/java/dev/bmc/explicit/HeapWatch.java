package dev.bmc.explicit;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/**
 * Gives up on a heap that is as good as full. The collector itself would go on for minutes, freeing
 * a little each time. For one thread.
 */
final class HeapWatch {
  private static final long WINDOW_NANOS = 500_000_000;
  private static final double FULL = 0.8;
  private static final double COLLECTING = 0.85;
  private static final int WINDOWS_ENDURED = 2;

  private long windowStart = System.nanoTime();

  /** The collectors' total time at the start of the window; negative if the heap had room then. */
  private long collectedMillis = -1;

  private int wasted;

  void check() {
    long now = System.nanoTime();
    if (now - windowStart < WINDOW_NANOS) {
      return;
    }
    Runtime heap = Runtime.getRuntime();
    boolean full = (double) (heap.totalMemory() - heap.freeMemory()) / heap.maxMemory() > FULL;
    long total = full ? collectorMillis() : -1;
    double share = (total - collectedMillis) * 1e6 / (now - windowStart);
    wasted = collectedMillis >= 0 && share > COLLECTING ? wasted + 1 : 0;
    if (wasted >= WINDOWS_ENDURED) {
      throw new OutOfMemoryError("nearly all time goes to collecting garbage");
    }
    collectedMillis = total;
    windowStart = now;
  }

  private static long collectorMillis() {
    long total = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      total += collector.getCollectionTime();
    }
    return total;
  }
}
