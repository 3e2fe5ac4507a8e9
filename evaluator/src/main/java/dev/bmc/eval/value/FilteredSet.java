package dev.bmc.eval.value;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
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
    return base.bound();
  }

  @Override
  final Iterator<Value> stream() {
    if (bound() > Limits.STREAM_SIZE) {
      throw tooLarge();
    }
    Iterator<Value> all = base.iterator();
    return new Iterator<>() {
      private @Nullable Value ahead;

      @Override
      public boolean hasNext() {
        while (ahead == null && all.hasNext()) {
          Value candidate = all.next();
          ahead = passes(candidate) ? candidate : null;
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
        return member;
      }
    };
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
