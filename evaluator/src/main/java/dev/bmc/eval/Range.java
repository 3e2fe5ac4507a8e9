package dev.bmc.eval;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.LazySet;
import dev.bmc.eval.value.Limits;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** {@code x \in S}: the members that a loop binds its name to. */
final class Range {
  /** A lazy set up to this size is written out rather than streamed. */
  private static final int LISTED = 1 << 12;

  final Node set;
  final Cell cell;
  private final Expr chooser;

  Range(Expr chooser, Node set, Cell cell) {
    this.chooser = chooser;
    this.set = set;
    this.cell = cell;
  }

  SetValue set(Frame f) {
    SetValue members = set.set(f);
    if (members instanceof FiniteSet finite) {
      f.charge(finite.size());
      return finite;
    }
    return members.bound() <= LISTED ? listed(f, members) : members;
  }

  FiniteSet listed(Frame f, SetValue members) {
    try {
      f.charge(Math.min(members.bound(), Limits.SET_SIZE));
      return members.expand();
    } catch (UnsupportedException e) {
      throw set.located(e);
    }
  }

  /**
   * The members of a lazy set. In replay the witnesses come first, and stand for the whole of a set
   * that is too large.
   *
   * @param mayStopEarly one member can decide, so a huge set is worth a try
   */
  Iterable<Value> stream(Frame f, SetValue members, boolean mayStopEarly) {
    return () -> new Stream(f, members, mayStopEarly);
  }

  private final class Stream implements Iterator<Value> {
    private final Frame frame;
    private final SetValue members;
    private final Iterator<Value> witnesses;
    private @Nullable Iterator<Value> rest;
    private long allowed;

    Stream(Frame f, SetValue members, boolean mayStopEarly) {
      this.frame = f;
      this.members = members;
      this.witnesses = FiniteSet.of(f.witnesses(chooser)).select(members, true).iterator();
      boolean huge = members.bound() > Limits.STREAM_SIZE;
      this.allowed = !huge ? Long.MAX_VALUE : mayStopEarly ? Limits.TRIED_MEMBERS : 0;
    }

    @Override
    public boolean hasNext() {
      if (witnesses.hasNext()) {
        return true;
      }
      if (frame.witnesses != null && members.bound() > Limits.TRIED_MEMBERS && !replayGoesOn()) {
        frame.assumed = true;
        return false;
      }
      try {
        frame.charge(1);
        if (allowed-- == 0) {
          throw ((LazySet) members).tooLarge();
        }
        if (rest == null) {
          rest = members.iterator();
        }
        return rest.hasNext();
      } catch (UnsupportedException e) {
        throw set.located(e);
      }
    }

    /** A witness ends the search; without one it goes as far as explicit search would. */
    private boolean replayGoesOn() {
      if (!frame.witnesses(chooser).isEmpty()) {
        return false;
      }
      return members.bound() <= Limits.STREAM_SIZE
          || (members instanceof LazySet lazy
              && lazy.isEnumerable()
              && allowed > 0
              && frame.trials-- > 0);
    }

    @Override
    public Value next() {
      return witnesses.hasNext() ? witnesses.next() : requireNonNull(rest).next();
    }
  }
}
