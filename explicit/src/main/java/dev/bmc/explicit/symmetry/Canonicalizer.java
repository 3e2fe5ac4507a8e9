package dev.bmc.explicit.symmetry;

import dev.bmc.eval.value.ValuePool;
import dev.bmc.explicit.store.Rows;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Maps all renamings of a vector of values to the same one. Points are sorted by the roles that
 * they play. Orders are tried only among points that tie and yet cannot be swapped without a
 * change. For one thread.
 */
public final class Canonicalizer {
  private final Group group;
  private final Signatures signatures;
  private final Renamer renamer;
  private final Runnable poll;

  /** The points, by orbit. The point at a place of {@link #order} is renamed to this one. */
  private final int[] homes;

  private final int[] order;
  private final long[] roles;

  /** For each point, one that stands for all that it can be swapped with. */
  private final int[] twins;

  private final int[] permutation;
  private final int[] best;
  private boolean first;

  /**
   * @param poll throws when the search is to stop
   */
  public Canonicalizer(Group group, ValuePool pool, int length, Runnable poll) {
    this.group = group;
    this.poll = poll;
    signatures = new Signatures(group, pool);
    renamer = new Renamer(group, pool, signatures);
    int points = group.orbits.length;
    homes =
        IntStream.range(0, points)
            .boxed()
            .sorted(Comparator.comparingInt(point -> group.orbits[point]))
            .mapToInt(point -> point)
            .toArray();
    order = new int[points];
    roles = new long[points];
    twins = new int[points];
    permutation = new int[points];
    best = new int[length];
  }

  /** The result is valid until the next call. */
  public int[] canonical(int[] vector) {
    first = true;
    if (group.elements != null) {
      for (int[] element : group.elements) {
        consider(element, vector);
      }
    } else {
      sortByRole(vector);
      findTwins(vector);
      arrange(0, vector);
    }
    return best;
  }

  private void sortByRole(int[] vector) {
    Arrays.fill(roles, 0);
    for (int slot = 0; slot < vector.length; slot++) {
      long[] inSlot = signatures.of(vector[slot]).roles;
      long weight = Rows.mix(slot + 1L) | 1;
      for (int point = 0; point < inSlot.length; point++) {
        roles[point] += inSlot[point] * weight;
      }
    }
    for (int i = 0; i < homes.length; i++) {
      int point = homes[i];
      int at = i;
      for (;
          at > 0 && sameOrbit(order[at - 1], point) && roles[order[at - 1]] > roles[point];
          at--) {
        order[at] = order[at - 1];
      }
      order[at] = point;
    }
  }

  private void findTwins(int[] vector) {
    for (int i = 0; i < order.length; i++) {
      int point = order[i];
      twins[point] = point;
      for (int j = i - 1; j >= 0 && twins[point] == point && tied(order[j], point); j--) {
        if (twins[order[j]] == order[j] && swappable(order[j], point, vector)) {
          twins[point] = order[j];
        }
      }
    }
  }

  private boolean swappable(int one, int other, int[] vector) {
    for (int point = 0; point < permutation.length; point++) {
      permutation[point] = point == one ? other : point == other ? one : point;
    }
    renamer.use(permutation);
    for (int id : vector) {
      if (renamer.image(id) != id) {
        return false;
      }
    }
    return true;
  }

  /** Tries every order, from a place on, that keeps the roles sorted and differs beyond twins. */
  private void arrange(int start, int[] vector) {
    int place = start;
    while (place + 1 < order.length && !tied(order[place], order[place + 1])) {
      place++;
    }
    if (place + 1 >= order.length) {
      for (int i = 0; i < order.length; i++) {
        permutation[order[i]] = homes[i];
      }
      consider(permutation, vector);
      return;
    }
    for (int i = place; i < order.length && tied(order[place], order[i]); i++) {
      if (firstOfItsTwins(place, i)) {
        swap(place, i);
        arrange(place + 1, vector);
        swap(place, i);
      }
    }
  }

  private boolean firstOfItsTwins(int from, int place) {
    for (int i = from; i < place; i++) {
      if (twins[order[i]] == twins[order[place]]) {
        return false;
      }
    }
    return true;
  }

  private void consider(int[] images, int[] vector) {
    renamer.use(images);
    boolean better = first;
    if (!first) {
      poll.run();
    }
    first = false;
    for (int slot = 0; slot < vector.length; slot++) {
      int image = renamer.image(vector[slot]);
      if (!better && image > best[slot]) {
        return;
      }
      better |= image < best[slot];
      best[slot] = image;
    }
  }

  private boolean tied(int one, int other) {
    return roles[one] == roles[other] && sameOrbit(one, other);
  }

  private boolean sameOrbit(int one, int other) {
    return group.orbits[one] == group.orbits[other];
  }

  private void swap(int i, int j) {
    int point = order[i];
    order[i] = order[j];
    order[j] = point;
  }
}
