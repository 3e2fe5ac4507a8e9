package dev.bmc.explicit;

import static dev.bmc.explicit.Specs.explore;
import static dev.bmc.explicit.Specs.model;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bmc.frontend.model.Model;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
  private static Model all(int size, String values, String symmetry) {
    String points =
        IntStream.range(0, size).mapToObj(i -> "p" + i).collect(Collectors.joining(", "));
    return model(
        "CONSTANTS P, Q, a, b, c; VARIABLE x; Init == x \\in "
            + values
            + "; Next == UNCHANGED x; Sym == "
            + symmetry,
        "INIT Init NEXT Next SYMMETRY Sym CONSTANTS a = a b = b c = c Q = {a, b, c} P = {"
            + points
            + "}");
  }

  /** The counts are those of unlabelled structures, known from combinatorics. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          5;  SUBSET {e \\in SUBSET P : Cardinality(e) = 2}; Permutations(P); 34
          3;  SUBSET (P \\X P);     Permutations(P); 104
          5;  [P -> P];            Permutations(P); 47
          6;  Permutations(P);     Permutations(P); 11
          3;  SUBSET SUBSET P;     Permutations(P); 80
          3;  SUBSET (P \\X Q);     Permutations(P) \\cup Permutations(Q); 36
          4;  [P -> 1..3];         {f \\in Permutations(P) : TRUE}; 15
          20; P \\X P;              Permutations(P); 2
          1;  [Q -> 1..3];         {a :> b @@ b :> c @@ c :> a}; 11
          1;  [Q -> 1..3];         {}; 27
          """)
  void countsEachOrbitOnce(int size, String values, String symmetry, long orbits) {
    SearchResult result = explore(all(size, values, symmetry), new SearchOptions(2, null));
    assertThat(result.counts().distinct()).isEqualTo(orbits);
  }

  @Test
  void tracesAreBehaviorsOfTheUnreducedModel() {
    SearchResult result =
        explore(Cube.model(6, "SYMMETRY Perms INVARIANT Low"), new SearchOptions(2, null));
    assertThat(Specs.summary(result)).isEqualTo("INVARIANT Low in 12");
  }

  @Test
  void refusesWhatIsNoPermutation() {
    assertThatThrownBy(() -> explore(all(1, "P", "{a :> b}"), new SearchOptions(1, null)))
        .hasMessage(
            "SYMMETRY needs a set of permutations of model values, but this holds (a :> b)");
  }
}
