package dev.bmc.explicit.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
  private static void add(Store store, Batch batch) {
    batch.group();
    for (int shard = 0; shard < store.shards(); shard++) {
      store.sift(List.of(batch), shard);
    }
    for (int i = 0, number = store.reserve(batch); i < batch.size(); i++) {
      if (batch.isNew(i)) {
        store.set(number++, batch, i);
      }
    }
    batch.clear();
  }

  /** Rows grow by many words along the way. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 70})
  void behavesLikeAnOrderedSet(int variables) {
    Random random = new Random(variables);
    Store store = new Store(variables, null, 1);
    Cursor cursor = new Cursor(store.stateLayout());
    Log.Reader states = store.states().reader();
    Batch batch = store.newBatch();
    Set<String> expected = new LinkedHashSet<>();
    for (int round = 0; round < 100; round++) {
      for (int i = 0; i < 100; i++) {
        int[] state =
            round == 0
                ? new int[variables]
                : states.read(random.nextInt(store.size()), cursor).clone();
        if (variables > 0 && random.nextBoolean()) {
          state[random.nextInt(variables)] = random.nextInt(20 * round + 1) - 1;
        }
        expected.add(Arrays.toString(state));
        cursor.append(state, batch.states());
        batch.link(round, 0);
      }
      add(store, batch);
    }
    List<String> stored = new ArrayList<>();
    for (int state = 0; state < store.size(); state++) {
      stored.add(Arrays.toString(states.read(state, cursor)));
    }
    assertThat(stored).isEqualTo(List.copyOf(expected));
  }

  @Test
  void aStateThatFitsAWordTakesAtMost32Bytes() {
    Store store = new Store(3, null, 1);
    Cursor cursor = new Cursor(store.stateLayout());
    Batch batch = store.newBatch();
    for (int i = 0; i < 250_000; i++) {
      cursor.append(new int[] {i % 1000, i / 1000, i % 7}, batch.states());
      batch.link(i, 0);
    }
    add(store, batch);
    assertThat(store.size()).isEqualTo(250_000);
    assertThat(store.bytes()).isLessThanOrEqualTo(32L * store.size());
  }
}
