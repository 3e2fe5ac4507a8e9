package dev.bmc.smt.value;

/** Arrays of symbolic values that start with their constants, sorted by rank. */
final class Ranks {
  private Ranks() {}

  static int countConstants(Sym[] values) {
    int count = values.length;
    while (count > 0 && !(values[count - 1] instanceof Const)) {
      count--;
    }
    return count;
  }

  static long of(Sym value) {
    return value instanceof Const constant ? constant.rank : Long.MAX_VALUE;
  }

  static boolean countsFromOne(Sym[] values) {
    int count = values.length;
    return count == 0 || (of(values[0]) == 1 && of(values[count - 1]) == count);
  }

  static int find(Sym[] values, int count, Const wanted) {
    int at = firstAtLeast(values, count, wanted.rank);
    return at < count && values[at].equals(wanted) ? at : -1;
  }

  static int firstAtLeast(Sym[] values, int count, long rank) {
    int low = 0;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (of(values[middle]) < rank) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
