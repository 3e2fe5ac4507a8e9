package dev.bmc.explicit;

import dev.bmc.frontend.model.Model;

/** Three counters that wrap around: a graph with wide levels and steps back to early ones. */
final class Cube {
  private Cube() {}

  static Model model(int side, String cfg) {
    return Specs.model(
        """
        CONSTANTS N, Keys
        VARIABLES c, fixed
        Init == /\\ c = [k \\in Keys |-> 0]
                /\\ fixed = [text |-> "a", flags |-> BOOLEAN, large |-> -(2^70)]
        Next == \\E k \\in Keys : c' = [c EXCEPT ![k] = (@ + 1) % N] /\\ UNCHANGED fixed
        Low == \\E k \\in Keys : 3 * c[k] < 2 * N
        Coarse == {c[k] % 50 : k \\in Keys}
        Perms == Permutations(Keys)
        """,
        "INIT Init NEXT Next CONSTANTS Keys = {k1, k2, k3} N = " + side + " " + cfg);
  }
}
