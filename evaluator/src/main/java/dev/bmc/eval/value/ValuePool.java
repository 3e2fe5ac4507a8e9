package dev.bmc.eval.value;

import dev.bmc.frontend.source.UnsupportedException;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Numbers plain values: equal values get the same id, and share one instance whose parts are shared
 * too. Ids are positive and dense. Look-ups take no lock; an insertion locks one of many shards.
 */
public final class ValuePool {
  public static final int FALSE_ID = 1;
  public static final int TRUE_ID = 2;

  private static final int CHUNK_BITS = 15;
  private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;
  private static final int SHARD_BITS = 8;

  /**
   * An open-addressed table of hashes above ids, at most half full. It holds no references, which
   * the collector would have to scan. A stale read only sends a reader to the lock.
   */
  private static final class Shard {
    volatile long[] table = new long[16];
    int size;
  }

  private final Value[][] chunks = new Value[1 << 15][];
  private final Shard[] shards = new Shard[1 << SHARD_BITS];
  private final AtomicInteger nextId = new AtomicInteger(TRUE_ID + 1 + IntValue.SHARED_COUNT);

  public ValuePool() {
    for (int i = 0; i < shards.length; i++) {
      shards[i] = new Shard();
    }
    Value[] first = chunk(0);
    first[FALSE_ID] = BoolValue.FALSE;
    first[TRUE_ID] = BoolValue.TRUE;
    for (int i = 0; i < IntValue.SHARED_COUNT; i++) {
      Value number = IntValue.of(IntValue.LEAST_SHARED + (long) i);
      first[number.id] = number;
    }
  }

  public Value value(int id) {
    return chunks[id >>> CHUNK_BITS][id & CHUNK_MASK];
  }

  /** Refused for a value that cannot be written out. */
  public int id(Value value) {
    return owns(value) ? value.id : find(value).id;
  }

  /** The shared instance that equals the value. */
  public Value intern(Value value) {
    return owns(value) ? value : find(value);
  }

  /** The id if the value is the shared instance, else zero. */
  public int idIfShared(Value value) {
    return owns(value) ? value.id : 0;
  }

  /** The id of a value that is known to be shared, as each part of a shared value is. */
  public static int idOfShared(Value value) {
    return value.id;
  }

  /** Every id is below this. */
  public int size() {
    return nextId.get();
  }

  private boolean owns(Value value) {
    Value[] chunk = chunks[value.id >>> CHUNK_BITS];
    return chunk != null && value.isSame(chunk[value.id & CHUNK_MASK]);
  }

  private Value find(Value given) {
    Value value = given.hash == 0 ? written(given) : given;
    Shard shard = shards[value.hash >>> (Integer.SIZE - SHARD_BITS)];
    Value found = lookUp(shard.table, value);
    return found != null ? found : insert(shard, value);
  }

  private static Value written(Value lazy) {
    Value value = lazy instanceof LazySet set && set.mayBeSmall() ? set.expand() : lazy.settled();
    if (!value.isPlain()) {
      throw new UnsupportedException(
          null, "a state cannot hold " + value.brief() + ", which cannot be written out");
    }
    return value;
  }

  private @Nullable Value lookUp(long[] table, Value value) {
    int mask = table.length - 1;
    long entry;
    for (int at = value.hash & mask; (entry = table[at]) != 0; at = (at + 1) & mask) {
      if ((int) (entry >>> 32) == value.hash) {
        VarHandle.acquireFence();
        Value held = value((int) entry);
        if (held.sameAs(value)) {
          return held;
        }
      }
    }
    return null;
  }

  private static void enter(long[] table, long entry) {
    int at = (int) (entry >>> 32) & (table.length - 1);
    while (table[at] != 0) {
      at = (at + 1) & (table.length - 1);
    }
    table[at] = entry;
  }

  private Value insert(Shard shard, Value value) {
    // The parts go first, so that no thread holds two locks.
    Value[] parts = {};
    FiniteSet domain = FiniteSet.EMPTY;
    if (value instanceof FiniteSet set) {
      parts = internAll(set.members);
    } else if (value instanceof FunctionValue function) {
      parts = internAll(function.values);
      domain = (FiniteSet) intern(function.domain());
    }
    synchronized (shard) {
      long[] table = shard.table;
      Value found = lookUp(table, value);
      if (found != null) {
        return found;
      }
      int id = nextId.getAndIncrement();
      Value shared = copy(value, domain, parts, id);
      chunk(id >>> CHUNK_BITS)[id & CHUNK_MASK] = shared;
      VarHandle.releaseFence();
      enter(table, (long) value.hash << 32 | id);
      if (2 * ++shard.size > table.length) {
        shard.table = doubled(table);
      }
      return shared;
    }
  }

  private static Value copy(Value value, FiniteSet domain, Value[] parts, int id) {
    if (value instanceof IntValue number) {
      return number.withId(id);
    }
    if (value instanceof Word word) {
      return word.withId(id);
    }
    return value instanceof FiniteSet
        ? new FiniteSet(parts, id)
        : new FunctionValue(domain, parts, id);
  }

  private Value[] internAll(Value[] parts) {
    Value[] shared = new Value[parts.length];
    for (int i = 0; i < parts.length; i++) {
      shared[i] = intern(parts[i]);
    }
    return shared;
  }

  private static long[] doubled(long[] table) {
    long[] larger = new long[2 * table.length];
    for (long entry : table) {
      if (entry != 0) {
        enter(larger, entry);
      }
    }
    return larger;
  }

  private Value[] chunk(int index) {
    if (index == chunks.length) {
      throw new UnsupportedException(null, "there are too many distinct values");
    }
    if (chunks[index] == null) {
      synchronized (chunks) {
        if (chunks[index] == null) {
          chunks[index] = new Value[1 << CHUNK_BITS];
        }
      }
    }
    return chunks[index];
  }
}
