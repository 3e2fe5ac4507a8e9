package dev.bmc.eval;

import java.util.ArrayList;
import java.util.List;

/**
 * Lets a value be chosen in the middle of an expression: the evaluation is repeated until it has
 * been made with every sequence of choices.
 */
final class Choices {
  /** For each choice of the current run, the option taken and the number of options. */
  private final List<int[]> made = new ArrayList<>();

  private int position;

  void reset() {
    made.clear();
    position = 0;
  }

  int choose(int options) {
    if (position == made.size()) {
      made.add(new int[] {0, options});
    }
    return made.get(position++)[0] % options;
  }

  /** Prepares the next run; false when all have been made. */
  boolean advance() {
    position = 0;
    while (!made.isEmpty()) {
      int[] last = made.get(made.size() - 1);
      if (++last[0] < last[1]) {
        return true;
      }
      made.remove(made.size() - 1);
    }
    return false;
  }
}
