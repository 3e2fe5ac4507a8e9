package dev.bmc.cluster;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Merges sorted candidates into the sorted known states, and gives each state once. */
final class Merge implements Iterator<Tuple2<byte[], Long>> {
  private final Iterator<Tuple2<byte[], Long>> known;
  private final Iterator<Tuple2<byte[], Integer>> candidates;
  private final int steps;
  private @Nullable Tuple2<byte[], Long> old;
  private @Nullable Tuple2<byte[], Integer> candidate;

  Merge(
      Iterator<Tuple2<byte[], Long>> known,
      Iterator<Tuple2<byte[], Integer>> candidates,
      int steps) {
    this.known = known;
    this.candidates = candidates;
    this.steps = steps;
    old = following(known);
    candidate = following(candidates);
  }

  @Override
  public boolean hasNext() {
    return old != null || candidate != null;
  }

  @Override
  public Tuple2<byte[], Long> next() {
    if (old != null && (candidate == null || Arrays.compare(old._1(), candidate._1()) <= 0)) {
      Tuple2<byte[], Long> kept = old;
      old = following(known);
      skip(kept._1());
      return kept;
    }
    if (candidate == null) {
      throw new NoSuchElementException();
    }
    byte[] state = candidate._1();
    return new Tuple2<>(state, Link.of(steps, skip(state)));
  }

  /** Returns the least of the parents' hashes, which does not depend on the order of arrival. */
  private int skip(byte[] state) {
    int least = Integer.MAX_VALUE;
    while (candidate != null && Arrays.equals(candidate._1(), state)) {
      least = Math.min(least, candidate._2());
      candidate = following(candidates);
    }
    return least;
  }

  private static <T> @Nullable T following(Iterator<T> items) {
    return items.hasNext() ? items.next() : null;
  }
}
