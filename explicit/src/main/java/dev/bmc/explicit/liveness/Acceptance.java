package dev.bmc.explicit.liveness;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** A condition on the edges of a cycle. */
sealed interface Acceptance {

  /** Some edge passes: {@code []<>p}. */
  record SomeEdge(IntPredicate test) implements Acceptance {}

  /** Every edge passes: {@code <>[]p}. */
  record EveryEdge(IntPredicate test) implements Acceptance {}

  record All(List<Acceptance> parts) implements Acceptance {}

  record Any(List<Acceptance> parts) implements Acceptance {}

  default List<Acceptance> conjuncts() {
    if (!(this instanceof All all)) {
      return List.of(this);
    }
    List<Acceptance> flat = new ArrayList<>();
    for (Acceptance part : all.parts()) {
      flat.addAll(part.conjuncts());
    }
    return flat;
  }
}
