package dev.bmc.eval.value;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ValueTest {
  private static final Words WORDS = new Words(List.of("b", "a"));

  private static Value random(Random random, int depth) {
    int kind = random.nextInt(depth == 0 ? 4 : 7);
    Value[] parts = new Value[kind < 4 ? 0 : random.nextInt(4)];
    Arrays.setAll(parts, i -> random(random, depth - 1));
    return switch (kind) {
      case 0 -> BoolValue.of(random.nextBoolean());
      case 1 ->
          IntValue.of(BigInteger.valueOf(random.nextInt(5) - 2L).pow(random.nextInt(2) * 69 + 1));
      case 2 -> WORDS.string(List.of("a", "b", "#c").get(random.nextInt(3)));
      case 3 -> WORDS.modelValue("m");
      case 4 -> FiniteSet.of(parts);
      case 5 -> FunctionValue.tuple(parts);
      default -> {
        Map<Value, Value> entries = new HashMap<>();
        for (Value part : parts) {
          entries.put(part, random(random, depth - 1));
        }
        yield FunctionValue.of(entries);
      }
    };
  }

  private static List<Value> sample(int size) {
    Random random = new Random(7);
    List<Value> values = new ArrayList<>();
    while (values.size() < size) {
      values.add(random(random, 2));
    }
    return values;
  }

  @Test
  void orderEqualityTextAndIdsAgree() {
    List<Value> values = sample(300);
    Collections.sort(values);
    ValuePool pool = new ValuePool();
    for (int i = 0; i < values.size(); i++) {
      for (Value later : values.subList(i, values.size())) {
        Value value = values.get(i);
        boolean same = value.toString().equals(later.toString());
        assertThat(Integer.signum(later.compareTo(value))).isEqualTo(same ? 0 : 1);
        assertThat(value.equals(later)).isEqualTo(same);
        assertThat(pool.id(value) == pool.id(later)).isEqualTo(same);
      }
    }
  }

  @Test
  void threadsAgreeOnIds() {
    ValuePool pool = new ValuePool();
    List<Value> values = sample(20_000);
    List<List<Integer>> ids =
        Collections.nCopies(8, values).parallelStream()
            .map(all -> all.stream().map(pool::id).toList())
            .toList();
    assertThat(new HashSet<>(ids)).hasSize(1);
    assertThat(ids.get(0).stream().map(pool::value).toList()).isEqualTo(values);
  }

  @Test
  void lazySetsListTheirMembersInOrder() {
    FiniteSet base = FiniteSet.of(sample(6));
    SetValue subsets = new PowerSet(base);
    for (SetValue set : List.of(subsets, FunctionSet.of(FiniteSet.indices(2), subsets))) {
      List<Value> members = set.expand().members();
      assertThat(members).isSorted().hasSize(set.cardinality().intValue()).allMatch(set::contains);
      assertThat(new HashSet<>(members)).hasSameSizeAs(members);
    }
  }

  @Test
  void itfReadsWhatItWrites() throws IOException {
    JsonFactory json = new JsonFactory();
    for (Value value : sample(500)) {
      StringWriter text = new StringWriter();
      try (JsonGenerator out = json.createGenerator(text)) {
        Itf.write(out, value);
      }
      try (JsonParser in = json.createParser(text.toString())) {
        in.nextToken();
        assertThat((Object) Itf.read(in, WORDS, Set.of("m"))).isEqualTo(value);
      }
    }
  }
}
