package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where the machines that were given this profile spend their time. Read it when they are done. */
public final class Profile {
  /** {@code nanos} leaves out the subexpressions that are listed themselves. */
  public record Cost(Span span, long evaluations, long nanos) {}

  private final List<Timed> probes = Collections.synchronizedList(new ArrayList<>());

  /** The costliest first. */
  public List<Cost> costliest(int limit) {
    Map<Span, Cost> bySpan = new LinkedHashMap<>();
    for (Timed probe : List.copyOf(probes)) {
      bySpan.merge(
          probe.span,
          new Cost(probe.span, probe.evaluations, probe.nanos),
          (a, b) -> new Cost(a.span(), a.evaluations() + b.evaluations(), a.nanos() + b.nanos()));
    }
    return bySpan.values().stream()
        .filter(cost -> cost.evaluations() > 0)
        .sorted(Comparator.comparingLong(Cost::nanos).reversed())
        .limit(limit)
        .toList();
  }

  Node time(Node body, Span span) {
    Timed probe = new Timed(body, span);
    probes.add(probe);
    return probe;
  }

  private static final class Timed extends Node {
    private final Node body;
    private long evaluations;
    private long nanos;

    Timed(Node body, Span span) {
      super(span);
      this.body = body;
    }

    @Override
    Value eval(Frame f) {
      long attributed = f.attributedNanos;
      long start = System.nanoTime();
      try {
        return body.eval(f);
      } finally {
        long own = System.nanoTime() - start - (f.attributedNanos - attributed);
        f.attributedNanos += own;
        nanos += own;
        evaluations++;
      }
    }
  }
}
