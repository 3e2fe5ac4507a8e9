package dev.bmc.explicit;

import dev.bmc.explicit.store.Ints;

/** Where the levels of a search end. Level k holds the states that are first reached in k steps. */
final class Levels {
  private final Ints ends = new Ints();

  int finished() {
    return ends.size();
  }

  int start(int level) {
    return level == 0 ? 0 : ends.get(level - 1);
  }

  int end(int level) {
    return ends.get(level);
  }

  void finish(int end) {
    ends.add(end);
  }

  /** The level of a state. */
  int of(int state) {
    int low = 0;
    for (int high = ends.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (ends.get(middle) <= state) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
