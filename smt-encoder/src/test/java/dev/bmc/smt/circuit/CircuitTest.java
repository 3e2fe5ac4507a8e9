package dev.bmc.smt.circuit;

import static dev.bmc.smt.circuit.Circuit.not;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Six inputs have 64 assignments, so a long is a whole truth table. */
class CircuitTest {
  private static final long[] TABLES = {
    0xAAAAAAAAAAAAAAAAL, 0xCCCCCCCCCCCCCCCCL, 0xF0F0F0F0F0F0F0F0L,
    0xFF00FF00FF00FF00L, 0xFFFF0000FFFF0000L, 0xFFFFFFFF00000000L
  };

  private record Formula(int literal, long table) {}

  private static Sampler tables(Circuit circuit) {
    Sampler sampler = new Sampler(circuit);
    int[] next = {0};
    sampler.run(input -> TABLES[next[0]++]);
    return sampler;
  }

  /** Random formulas over three free inputs and a choice of one of four. */
  private static List<Formula> formulas(Circuit circuit, Random random) {
    List<Formula> all = new ArrayList<>();
    int[] free = {circuit.input(), circuit.input(), circuit.input(), Circuit.TRUE};
    int[] chosen = circuit.oneOf(4, new Ints());
    Sampler leaves = tables(circuit);
    IntStream.concat(Arrays.stream(free), Arrays.stream(chosen))
        .forEach(literal -> all.add(new Formula(literal, leaves.value(literal))));
    while (all.size() < 80) {
      Formula x = all.get(random.nextInt(all.size()));
      Formula y = all.get(random.nextInt(all.size()));
      Formula z = all.get(random.nextInt(all.size()));
      all.add(
          switch (random.nextInt(7)) {
            case 0 -> new Formula(not(x.literal), ~x.table);
            case 1 -> new Formula(circuit.and(x.literal, y.literal), x.table & y.table);
            case 2 -> new Formula(circuit.or(x.literal, y.literal), x.table | y.table);
            case 3 -> new Formula(circuit.iff(x.literal, y.literal), ~(x.table ^ y.table));
            case 4 ->
                new Formula(
                    circuit.any(x.literal, y.literal, z.literal), x.table | y.table | z.table);
            case 5 ->
                new Formula(
                    circuit.ite(x.literal, y.literal, z.literal),
                    (x.table & y.table) | (~x.table & z.table));
            default ->
                new Formula(
                    circuit.select(chosen, new int[] {x.literal, y.literal, x.literal, z.literal}),
                    ((all.get(4).table | all.get(6).table) & x.table)
                        | (all.get(5).table & y.table)
                        | (all.get(7).table & z.table));
          });
    }
    return all;
  }

  @Test
  void simplificationKeepsTheMeaning() {
    for (int seed = 0; seed < 300; seed++) {
      Circuit circuit = new Circuit();
      List<Formula> formulas = formulas(circuit, new Random(seed));
      Sampler sampler = tables(circuit);
      for (Formula formula : formulas) {
        assertThat(sampler.value(formula.literal)).as("seed %d", seed).isEqualTo(formula.table);
      }
    }
  }

  @Test
  void factsFollowFromWhatIsAssumed() {
    for (int seed = 0; seed < 30; seed++) {
      Circuit circuit = new Circuit();
      List<Formula> formulas = formulas(circuit, new Random(seed));
      Sampler sampler = tables(circuit);
      Facts facts = new Facts(circuit);
      for (Formula assumed : formulas) {
        assertThat(facts.assumeOnly(assumed.literal) || assumed.table == 0).isTrue();
        long wrong = 0;
        for (Formula other : formulas) {
          wrong |= assumed.table & (sampler.value(facts.simplify(other.literal)) ^ other.table);
        }
        assertThat(wrong).as("seed %d", seed).isZero();
      }
    }
  }

  @Test
  void eliminatingAnInputTriesBothValues() {
    for (int seed = 0; seed < 100; seed++) {
      Circuit circuit = new Circuit();
      List<Formula> formulas = formulas(circuit, new Random(seed));
      Quantifiers quantifiers = new Quantifiers(new Arithmetic(circuit));
      for (Formula formula : formulas) {
        int bound = quantifiers.exists(new int[] {formulas.get(0).literal}, formula.literal);
        long whenTrue = formula.table & TABLES[0];
        long whenFalse = formula.table & ~TABLES[0];
        assertThat(tables(circuit).value(bound))
            .isEqualTo(whenTrue | whenTrue >>> 1 | whenFalse | whenFalse << 1);
      }
    }
  }

  @Test
  void unaryCountsAreExact() {
    Circuit circuit = new Circuit();
    int[] more = circuit.moreThan(IntStream.range(0, 6).map(i -> circuit.input()).toArray(), 5);
    Sampler sampler = tables(circuit);
    for (int row = 0; row < 64; row++) {
      for (int k = 0; k < 5; k++) {
        assertThat((sampler.value(more[k]) >>> row & 1) == 1).isEqualTo(Integer.bitCount(row) > k);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 17, 20, 23, 25})
  void exactlyOneIsChosenAndEachCanBe(int count) {
    Circuit circuit = new Circuit();
    int[] chosen = circuit.oneOf(count, new Ints());
    Sampler sampler = new Sampler(circuit);
    Random random = new Random(1);
    long[] ever = new long[count];
    for (int pass = 0; pass < 200; pass++) {
      sampler.run(input -> random.nextLong());
      long covered = 0;
      for (int i = 0; i < count; i++) {
        assertThat(covered & sampler.value(chosen[i])).isZero();
        covered |= sampler.value(chosen[i]);
        ever[i] |= sampler.value(chosen[i]);
      }
      assertThat(covered).isEqualTo(-1L);
    }
    assertThat(ever).doesNotContain(0L);
  }
}
