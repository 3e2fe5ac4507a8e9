package dev.bmc.explicit.symmetry;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.explicit.store.Rows;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;

/** Applies permutations of points to values, and remembers recent results. For one thread. */
final class Renamer {
  private static final int MAX_CACHED = 1 << 20;
  private static final int POINTS_IN_A_WORD = 16;

  private final Group group;
  private final ValuePool pool;
  private final Signatures signatures;
  private final Map<IntBuffer, Long> longCodes = new HashMap<>();

  /** Pairs of words: a permutation's code, then an id above the id of its image. */
  private long[] cache = new long[1 << 10];

  private int misses;
  private int[] permutation = {};
  private long code;
  private boolean identity;

  Renamer(Group group, ValuePool pool, Signatures signatures) {
    this.group = group;
    this.pool = pool;
    this.signatures = signatures;
  }

  /** The array must not change while it is in use. */
  void use(int[] images) {
    permutation = images;
    identity = true;
    code = 0;
    for (int point = 0; point < images.length; point++) {
      identity &= images[point] == point;
      code = code << 4 | images[point];
    }
    if (images.length > POINTS_IN_A_WORD) {
      if (longCodes.size() == MAX_CACHED) {
        longCodes.clear();
        cache = new long[cache.length];
      }
      long fresh = longCodes.size();
      code = longCodes.computeIfAbsent(IntBuffer.wrap(images.clone()), key -> fresh);
    }
  }

  int image(int id) {
    if (identity) {
      return id;
    }
    int at = place(id);
    long entry = cache[at + 1];
    return cache[at] == code && (int) (entry >>> 32) == id ? (int) entry : compute(id);
  }

  private int place(int id) {
    return 2 * (int) Rows.mix(code * 0x9E3779B97F4A7C15L + id) & (cache.length - 1);
  }

  private int compute(int id) {
    int image = signatures.of(id).roles.length == 0 ? id : pool.id(rebuilt(pool.value(id)));
    if (++misses > cache.length / 4 && cache.length < 2 * MAX_CACHED) {
      cache = new long[4 * cache.length];
      misses = 0;
    }
    int at = place(id);
    cache[at] = code;
    cache[at + 1] = (long) id << 32 | image;
    return image;
  }

  private Value renamed(Value value) {
    return pool.value(image(pool.id(value)));
  }

  private Value rebuilt(Value value) {
    if (value instanceof FiniteSet set) {
      Value[] members = new Value[set.size()];
      for (int i = 0; i < members.length; i++) {
        members[i] = renamed(set.get(i));
      }
      return FiniteSet.of(members);
    }
    if (value instanceof FunctionValue function) {
      FiniteSet domain = (FiniteSet) renamed(function.domain());
      Value[] results = new Value[function.size()];
      for (int i = 0; i < results.length; i++) {
        results[domain.indexOf(renamed(function.domain().get(i)))] = renamed(function.get(i));
      }
      return FunctionValue.of(domain, results);
    }
    return group.points.get(permutation[group.points.indexOf(value)]);
  }
}
