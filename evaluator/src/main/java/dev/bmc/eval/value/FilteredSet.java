package dev.bmc.eval.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The members of a set that is too large to list which pass a test. */
public abstract class FilteredSet extends LazySet {
  private final SetValue base;

  protected FilteredSet(SetValue base) {
    this.base = base;
  }

  protected abstract boolean passes(Value member);

  /** The whole set, as TLA+. */
  protected abstract String text();

  @Override
  public final boolean contains(Value value) {
    return base.contains(value) && passes(value);
  }

  @Override
  public final long bound() {
    return sizeIfListed(base.bound());
  }

  @Override
  final Iterator<Value> stream() {
    return new Members();
  }

  private final class Members implements Iterator<Value> {
    private final Iterator<Value> all =
        base instanceof FunctionSet functions ? functions.stream() : base.iterator();
    private @Nullable Value ahead;

    /** The members so far, unless they are many: a second pass then needs no tests. */
    private @Nullable List<Value> found = new ArrayList<>();

    /** Tests left before the search is given up; a set that can be gone through has no limit. */
    private long allowed = bound() > Limits.STREAM_SIZE ? Limits.SET_SIZE : Long.MAX_VALUE;

    @Override
    public boolean hasNext() {
      while (ahead == null && all.hasNext()) {
        if (allowed-- == 0) {
          throw tooLarge();
        }
        if (all instanceof FunctionSet.Odometer functions) {
          Watched candidate = new Watched(functions.peek());
          ahead = passes(candidate) ? candidate.function : null;
          functions.skip(ahead == null ? candidate.keysRead : candidate.function.size());
        } else {
          Value candidate = all.next();
          ahead = passes(candidate) ? candidate : null;
        }
      }
      if (ahead == null && found != null) {
        remember(found);
      }
      return ahead != null;
    }

    @Override
    public Value next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Value member = requireNonNull(ahead);
      ahead = null;
      if (found != null) {
        found.add(member);
        found = found.size() > 1 << 16 ? null : found;
      }
      return member;
    }
  }

  /**
   * Notes how far into a function the test looks. If it fails on the first few keys, so does every
   * function that starts in the same way.
   */
  private static final class Watched extends LazyFunction {
    final FunctionValue function;
    int keysRead;

    Watched(FunctionValue function) {
      super(function.domain());
      this.function = function;
    }

    @Override
    public Value at(Value key) {
      int index = function.domain().indexOf(key);
      keysRead = Math.max(keysRead, index + 1);
      return function.get(index);
    }

    @Override
    FunctionValue write() {
      keysRead = function.size();
      return function;
    }
  }

  @Override
  final boolean mayBeSmall() {
    return true;
  }

  @Override
  final boolean isCanonical() {
    return false;
  }

  @Override
  final void describe(StringBuilder out) {
    out.append(text());
  }
}
