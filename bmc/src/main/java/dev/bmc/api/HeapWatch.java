package dev.bmc.api;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** Notices a heap so full that the JVM does little but collect, which can go on for hours. */
final class HeapWatch {
  private static final double FULL = 0.7;
  private static final double MOSTLY = 0.85;

  private final long windowMillis;
  private long windowStart;
  private long collectedBefore = -1;
  private long collectionsBefore;

  HeapWatch(long windowMillis) {
    this.windowMillis = windowMillis;
  }

  /** To be asked at intervals. One long collection is normal; several with no pause are not. */
  boolean thrashing() {
    Runtime runtime = Runtime.getRuntime();
    // Asked first because the management classes are slow to load.
    if (runtime.totalMemory() - runtime.freeMemory() < FULL * runtime.maxMemory()) {
      collectedBefore = -1;
      return false;
    }
    long now = System.nanoTime() / 1_000_000;
    long collected = 0;
    long collections = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      // Concurrent collectors also report their cycles, which stop nobody.
      if (!collector.getName().endsWith("Cycles")) {
        collected += collector.getCollectionTime();
        collections += collector.getCollectionCount();
      }
    }
    boolean begun = collectedBefore >= 0;
    if (begun && (now - windowStart < windowMillis || collections - collectionsBefore < 4)) {
      return false;
    }
    boolean thrashing = begun && collected - collectedBefore > MOSTLY * (now - windowStart);
    windowStart = now;
    collectedBefore = collected;
    collectionsBefore = collections;
    return thrashing;
  }
}
