package dev.bmc.api;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/**
 * Notices a heap that collections leave nearly full. The JVM would go on collecting for hours, and
 * by the time it gave up there would be no room left in which to say how far the run got.
 */
final class HeapWatch {
  private static final double FULL = 0.87;

  private long collectionsSeen;
  private int strikes;

  /**
   * To be asked at intervals: how often in a row it has found that a collection freed too little.
   */
  int strikes() {
    Runtime runtime = Runtime.getRuntime();
    double limit = FULL * runtime.maxMemory();
    // Asked first because the management classes are slow to load.
    if (runtime.totalMemory() - runtime.freeMemory() < limit || survivingBytes() < limit) {
      strikes = 0;
      return 0;
    }
    long collections = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      collections += collector.getCollectionCount();
    }
    strikes += collections > collectionsSeen ? 1 : 0;
    collectionsSeen = collections;
    return strikes;
  }

  private static long survivingBytes() {
    long bytes = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      MemoryUsage usage = pool.getCollectionUsage();
      bytes += pool.getType() == MemoryType.HEAP && usage != null ? usage.getUsed() : 0;
    }
    return bytes;
  }
}
