package dev.bmc.frontend.source;

import java.util.Locale;

/** Suggests what a misspelt name was meant to be. */
public final class Spelling {
  private static final int MAX_LENGTH = 100;

  private Spelling() {}

  /** {@code "; did you mean 'x'?"} for the nearest candidate, or nothing if none is near. */
  public static String hint(String word, Iterable<String> candidates) {
    if (word.length() > MAX_LENGTH) {
      return "";
    }
    String hint = "";
    String lower = word.toLowerCase(Locale.ROOT);
    int limit = Math.min(3, word.length() / 3) + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - word.length()) < limit && !candidate.equals(word)) {
        int distance = distance(lower, candidate.toLowerCase(Locale.ROOT));
        if (distance < limit) {
          limit = distance;
          hint = "; did you mean '" + candidate + "'?";
        }
      }
    }
    return hint;
  }

  /** Insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
