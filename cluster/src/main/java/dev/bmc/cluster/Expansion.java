package dev.bmc.cluster;

import dev.bmc.eval.Evaluator;
import dev.bmc.explicit.Stepper;
import dev.bmc.explicit.checkpoint.ValueCodec;
import java.io.Serializable;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * One task: checks a partition of a level, and streams its successors with their parents' hashes.
 */
final class Expansion implements Iterator<Tuple2<byte[], Integer>> {
  private static final int STATES_PER_BATCH = 2048;
  private static final int MOST_REMEMBERED = 1 << 18;

  /**
   * A state at which something was found; the driver visits it again to learn what.
   *
   * @param rank the lowest is reported
   */
  @SuppressWarnings("ArrayRecordComponent") // Nobody changes or compares it.
  record Suspect(int rank, byte[] state, long link) implements Serializable {}

  /** What a task has done. A task that Spark repeats reports the same again. */
  record Report(int partition, long generated, BitSet fired, @Nullable Suspect suspect)
      implements Serializable {}

  private final int partition;
  private final Iterator<Tuple2<byte[], Long>> level;
  private final Consumer<Report> reports;
  private final Stepper stepper;
  private final ValueCodec codec;
  private final Deque<Tuple2<byte[], Integer>> ready = new ArrayDeque<>();

  /** Successors that need not be shuffled again. */
  private final Set<IntBuffer> sent = new HashSet<>();

  private @Nullable Suspect suspect;
  private boolean reported;

  Expansion(
      Recipe recipe,
      int partition,
      Iterator<Tuple2<byte[], Long>> level,
      Consumer<Report> reports) {
    this.partition = partition;
    this.level = level;
    this.reports = reports;
    Evaluator evaluator = DeepStack.call(recipe::evaluator);
    stepper = DeepStack.call(() -> new Stepper(evaluator));
    codec = new ValueCodec(evaluator);
  }

  @Override
  public boolean hasNext() {
    while (ready.isEmpty() && level.hasNext()) {
      // Spark's iterators may only be used on the task's own thread.
      List<Tuple2<byte[], Long>> batch = new ArrayList<>();
      while (batch.size() < STATES_PER_BATCH && level.hasNext()) {
        batch.add(level.next());
      }
      ready.addAll(DeepStack.call(() -> successors(batch)));
    }
    if (ready.isEmpty() && !reported) {
      reported = true;
      reports.accept(new Report(partition, stepper.generated(), stepper.fired(), suspect));
    }
    return !ready.isEmpty();
  }

  @Override
  public Tuple2<byte[], Integer> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.removeFirst();
  }

  private List<Tuple2<byte[], Integer>> successors(List<Tuple2<byte[], Long>> batch) {
    if (sent.size() > MOST_REMEMBERED) {
      sent.clear();
    }
    List<Tuple2<byte[], Integer>> found = new ArrayList<>();
    for (Tuple2<byte[], Long> entry : batch) {
      if (Thread.currentThread().isInterrupted() || (suspect != null && suspect.rank() == 0)) {
        break;
      }
      int[] state = codec.decode(entry._1());
      Integer hash = Visited.hash(entry._1());
      sent.add(IntBuffer.wrap(state));
      Stepper.Fault fault =
          stepper.visit(
              state,
              Link.steps(entry._2()),
              next -> {
                if (suspect == null && sent.add(IntBuffer.wrap(next.clone()))) {
                  found.add(new Tuple2<>(codec.encode(next), hash));
                }
              });
      if (fault != null && (suspect == null || rank(fault) < suspect.rank())) {
        suspect = new Suspect(rank(fault), entry._1(), entry._2());
      }
    }
    return found;
  }

  /** At one stage a violation beats a refusal. */
  private static int rank(Stepper.Fault fault) {
    int stage =
        switch (fault.stage()) {
          case STATE -> 0;
          case DEADLOCK -> 2;
          case STEP -> 4;
        };
    return fault.violation() == null ? stage + 1 : stage;
  }
}
