package dev.bmc.explicit;

import dev.bmc.explicit.store.Batch;
import dev.bmc.explicit.store.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Does the parallel work of a search, a wave of chunks at a time. Workers generate the successors
 * of whole chunks, then sift whole shards, then store and check what is new. No two touch the same
 * data, and the outcome is that of a single worker.
 */
final class Waves implements AutoCloseable {
  private static final int CHUNKS_PER_WORKER = 48;
  private static final int SUCCESSORS_PER_CHUNK_AND_SHARD = 32;

  /** A wave whose chunks turn out this many times too large is cut short. */
  private static final int OVERSHOOT = 4;

  private final Search search;
  private final Store store;
  private final Crew crew;
  private final int maxChunks;
  private final int successorsPerChunk;
  private final List<Chunk> chunks = new ArrayList<>();
  private final List<Batch> batches = new ArrayList<>();
  private final AtomicLong successors = new AtomicLong();

  private int statesPerChunk = 1;

  // The wave at hand.
  private int count;
  private int steps;
  private boolean checking;

  private final Crew.Job expansion =
      new Crew.Job() {
        @Override
        boolean run(int worker, int task) {
          Chunk chunk = chunks.get(task);
          boolean clean = search.worker(worker).expand(chunk, steps - 1);
          long limit = (long) OVERSHOOT * maxChunks * successorsPerChunk;
          return successors.addAndGet(chunk.successors.size()) < limit && clean;
        }
      };

  private final Crew.Job sifting =
      new Crew.Job() {
        @Override
        boolean run(int worker, int task) {
          search.cancellation.run();
          store.sift(batches, task);
          return true;
        }
      };

  private final Crew.Job admission =
      new Crew.Job() {
        @Override
        boolean run(int worker, int task) {
          search.worker(worker).admit(chunks.get(task), steps, checking);
          return true;
        }
      };

  Waves(Search search) {
    this.search = search;
    store = search.store;
    crew = new Crew(search.plan.workers());
    maxChunks = CHUNKS_PER_WORKER * search.plan.workers();
    successorsPerChunk = SUCCESSORS_PER_CHUNK_AND_SHARD * store.shards();
  }

  /**
   * Leaves the first few of some states that are {@code depth} steps deep; returns where it ends.
   */
  int advance(int from, int to, int depth) {
    int size = Math.max(1, Math.min(statesPerChunk, (to - from) / (8 * search.plan.workers())));
    count = 0;
    for (long start = from; start < to && count < maxChunks; start += size) {
      open((int) start, (int) Math.min(to, start + size));
    }
    steps = depth + 1;
    successors.set(0);
    count = crew.run(expansion, count, chunks.get(count - 1).to - from);
    int end = chunks.get(count - 1).to;
    long fitting = (long) successorsPerChunk * (end - from) / (successors.get() + end - from);
    statesPerChunk = (int) Math.max(1, Math.min(fitting, 4L * statesPerChunk));
    absorb(!search.atBound());
    return end;
  }

  /** Makes the next wave a small one. */
  void slowDown() {
    statesPerChunk = 1;
  }

  /** Starts a wave that the caller fills with states that are {@code depth} steps deep. */
  void startFilling(int depth) {
    count = 0;
    steps = depth;
  }

  /** The chunk for the next state of such a wave; null when the wave is full. */
  @Nullable Chunk chunkToFill() {
    if (count > 0 && chunks.get(count - 1).successors.size() < successorsPerChunk / 4) {
      return chunks.get(count - 1);
    }
    return count < maxChunks ? open(0, 0) : null;
  }

  void finishFilling(boolean check) {
    for (int i = 0; i < count; i++) {
      chunks.get(i).successors.group();
    }
    absorb(check);
  }

  private Chunk open(int from, int to) {
    if (count == chunks.size()) {
      chunks.add(new Chunk(store.newBatch()));
    }
    Chunk chunk = chunks.get(count++);
    chunk.reset(from, to);
    return chunk;
  }

  private void absorb(boolean check) {
    batches.clear();
    long total = 0;
    for (int i = 0; i < count; i++) {
      batches.add(chunks.get(i).successors);
      total += batches.get(i).size();
    }
    crew.run(sifting, store.shards(), total);
    int before = store.size();
    for (int i = 0; i < count; i++) {
      chunks.get(i).firstNew = store.reserve(batches.get(i));
      if (search.plan.recordsSteps() && steps > 0) {
        search.steps.addAll(batches.get(i));
      }
    }
    checking = check;
    crew.run(admission, count, store.size() - before);
  }

  /** Of the last wave, in order. */
  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Collections.sort(chunks.get(i).findings);
      findings.addAll(chunks.get(i).findings);
    }
    return findings;
  }

  /** The new states of the last wave of initial states, up to a finding. */
  int newBefore(Finding finding) {
    int before = 0;
    for (int i = 0; i < count; i++) {
      Chunk chunk = chunks.get(i);
      boolean last = chunk.findings.contains(finding);
      for (int j = 0; j < chunk.successors.size() && (!last || 2 * j < finding.rank()); j++) {
        before += chunk.successors.isNew(j) ? 1 : 0;
      }
      if (last) {
        break;
      }
    }
    return before;
  }

  /** The successors that the last wave generated from the states up to one. */
  long generatedThrough(int state) {
    long generated = 0;
    for (int i = 0; i < count; i++) {
      generated += chunks.get(i).generatedThrough(state);
    }
    return generated;
  }

  @Nullable Finding firstDeadlock(int from, int to, int depth) {
    int size = (to - from) / (8 * maxChunks) + 1;
    @Nullable Finding[] found = new Finding[(int) (((long) to - from + size - 1) / size)];
    Crew.Job job =
        new Crew.Job() {
          @Override
          boolean run(int worker, int task) {
            int start = from + task * size;
            int end = start + Math.min(size, to - start);
            found[task] = search.worker(worker).firstDeadlock(start, end, depth);
            return found[task] == null;
          }
        };
    crew.run(job, found.length, to - from);
    for (Finding finding : found) {
      if (finding != null) {
        return finding;
      }
    }
    return null;
  }

  /** Drops the provisional states that were known, and empties the set of keys. */
  void spill() {
    Store.Spill spill = store.startSpill();
    Crew.Job job =
        new Crew.Job() {
          @Override
          boolean run(int worker, int task) {
            search.cancellation.run();
            spill.scan(task);
            return true;
          }
        };
    crew.run(job, spill.stretches(), store.size());
    spill.dropKnown();
  }

  @Override
  public void close() {
    crew.close();
  }
}
