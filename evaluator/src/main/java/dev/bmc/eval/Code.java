package dev.bmc.eval;

import dev.bmc.eval.value.Value;
import dev.bmc.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** A node that is compiled when it is first needed. */
abstract class Code extends Node {
  private @Nullable Node node;

  Code(Span span) {
    super(span);
  }

  abstract Node compile();

  final Node node() {
    Node known = node;
    if (known == null) {
      known = compile();
      node = known;
    }
    return known;
  }

  @Override
  final Value eval(Frame f) {
    return node().eval(f);
  }

  @Override
  final boolean test(Frame f) {
    return node().test(f);
  }

  @Override
  final int id(Frame f) {
    return node().id(f);
  }
}
