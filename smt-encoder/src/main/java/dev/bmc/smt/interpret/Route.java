package dev.bmc.smt.interpret;

import dev.bmc.frontend.ir.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An action instance: the disjuncts taken and the members bound on the way to a branch. */
public final class Route {
  public static final Route ANY = new Route(List.of(), List.of());

  private final List<Expr> forks;

  /** For a disjunction an index, and for a quantifier a symbolic value. */
  private final List<Object> taken;

  private Route(List<Expr> forks, List<Object> taken) {
    this.forks = forks;
    this.taken = taken;
  }

  Route then(Expr fork, Object choice) {
    Route longer = new Route(new ArrayList<>(forks), new ArrayList<>(taken));
    longer.forks.add(fork);
    longer.taken.add(choice);
    return longer;
  }

  /**
   * What this route takes at a fork that is reached by {@code sofar}; null where it leaves it open.
   */
  @SuppressWarnings("ReferenceEquality")
  @Nullable Object at(Expr fork, Route sofar) {
    int next = sofar.forks.size();
    return next < forks.size() && forks.get(next) == fork ? taken.get(next) : null;
  }

  /** The part that it shares with another route. */
  @SuppressWarnings("ReferenceEquality")
  public Route common(Route other) {
    int length = 0;
    while (length < Math.min(forks.size(), other.forks.size())
        && forks.get(length) == other.forks.get(length)
        && taken.get(length).equals(other.taken.get(length))) {
      length++;
    }
    return length == forks.size()
        ? this
        : new Route(forks.subList(0, length), taken.subList(0, length));
  }

  public @Nullable Route shortestPrefixIn(Set<Route> routes) {
    for (int length = 0; length <= forks.size(); length++) {
      Route prefix = new Route(forks.subList(0, length), taken.subList(0, length));
      if (routes.contains(prefix)) {
        return prefix;
      }
    }
    return null;
  }

  /** The text of the disjuncts taken, which does not depend on their order in the file. */
  public String family() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < forks.size(); i++) {
      if (taken.get(i) instanceof Integer index) {
        Expr disjunct = forks.get(i).children().get(index);
        text.setLength(0);
        text.append(disjunct.span().text());
      }
    }
    return text.toString();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Route route
        && forks.size() == route.forks.size()
        && common(route).forks.size() == forks.size();
  }

  @Override
  public int hashCode() {
    return taken.hashCode();
  }
}
