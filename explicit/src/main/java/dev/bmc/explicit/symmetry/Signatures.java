package dev.bmc.explicit.symmetry;

import static dev.bmc.explicit.store.Rows.mix;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.ModelValue;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import org.jspecify.annotations.Nullable;

/**
 * Hashes the role that each point plays in a value. Renaming the points of a value moves the hashes
 * with them and changes none. For one thread.
 */
final class Signatures {
  private static final int MAX_CACHED = 1 << 20;

  static final class Signature {
    final int id;

    /** The same for all renamings of the value. */
    final long shape;

    /** By point, 0 for one that does not occur; empty if none does. */
    final long[] roles;

    Signature(int id, long shape, long[] roles) {
      this.id = id;
      this.shape = shape;
      this.roles = roles;
    }

    long role(int point) {
      return roles.length == 0 ? 0 : roles[point];
    }
  }

  private final Group group;
  private final ValuePool pool;
  private final long[] none = {};
  private @Nullable Signature[] cache = new Signature[1 << 12];

  Signatures(Group group, ValuePool pool) {
    this.group = group;
    this.pool = pool;
  }

  Signature of(int id) {
    Signature cached = cache[id & (cache.length - 1)];
    return cached != null && cached.id == id ? cached : compute(id);
  }

  private Signature compute(int id) {
    Value value = pool.value(id);
    long[] roles = new long[group.orbits.length];
    long shape = 0;
    boolean occurs = false;
    if (value instanceof ModelValue && group.points.contains(value)) {
      int point = group.points.indexOf(value);
      roles[point] = 1;
      shape = -1L - group.orbits[point];
      occurs = true;
    } else if (value instanceof FiniteSet set) {
      for (int i = 0; i < set.size(); i++) {
        Signature member = of(pool.id(set.get(i)));
        shape += addEntry(member, member, roles);
        occurs |= member.roles.length > 0;
      }
    } else if (value instanceof FunctionValue function) {
      for (int i = 0; i < function.size(); i++) {
        Signature key = of(pool.id(function.domain().get(i)));
        Signature result = of(pool.id(function.get(i)));
        shape += addEntry(key, result, roles);
        occurs |= key.roles.length + result.roles.length > 0;
      }
    }
    if (id >= cache.length && cache.length < MAX_CACHED) {
      cache = new Signature[4 * cache.length];
    }
    Signature signature = new Signature(id, mix(occurs ? shape : id), occurs ? roles : none);
    cache[id & (cache.length - 1)] = signature;
    return signature;
  }

  private static long addEntry(Signature key, Signature result, long[] roles) {
    long shape = mix(mix(key.shape) + result.shape);
    for (int point = 0; point < roles.length; point++) {
      long role = mix(key.role(point)) + result.role(point);
      roles[point] += role == 0 ? 0 : mix(shape + role);
    }
    return shape;
  }
}
