package dev.bmc.explicit.simulate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a failing sequence shorter by leaving parts out. */
public final class Shrinker {
  /** Up to this length, every stretch and every pair is tried too. */
  private static final int SHORT = 40;

  /** Runs a candidate. */
  public interface Trial<T> {
    /** The steps that ran up to the failure, or null if there was none. */
    @Nullable List<T> failure(List<T> candidate);
  }

  private Shrinker() {}

  /** A failing sequence from which no single step can be left out. */
  public static <T> List<T> shrink(List<T> failing, Trial<T> trial) {
    List<T> best = failing;
    while (true) {
      int before = best.size();
      for (int size = before;
          size > 0;
          size = size <= SHORT && before <= SHORT ? size - 1 : size / 2) {
        for (int at = 0; at < best.size(); ) {
          List<T> shorter = trial.failure(without(best, at, at + size));
          if (shorter != null && shorter.size() < best.size()) {
            best = shorter;
          } else {
            at += before <= SHORT ? 1 : size;
          }
        }
      }
      if (best.size() == before) {
        List<T> shorter = before <= SHORT ? withoutAPair(best, trial) : null;
        if (shorter == null) {
          return best;
        }
        best = shorter;
      }
    }
  }

  /** Steps that undo each other, such as a lock and its unlock, can only go together. */
  private static <T> @Nullable List<T> withoutAPair(List<T> failing, Trial<T> trial) {
    for (int second = 2; second < failing.size(); second++) {
      for (int first = 0; first < second - 1; first++) {
        List<T> shorter =
            trial.failure(without(without(failing, second, second + 1), first, first + 1));
        if (shorter != null) {
          return shorter;
        }
      }
    }
    return null;
  }

  private static <T> List<T> without(List<T> list, int from, int to) {
    List<T> rest = new ArrayList<>(list);
    rest.subList(from, Math.min(to, rest.size())).clear();
    return rest;
  }
}
