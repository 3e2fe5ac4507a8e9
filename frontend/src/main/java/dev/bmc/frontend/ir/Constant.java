package dev.bmc.frontend.ir;

import dev.bmc.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** A declared constant or constant operator that has no value yet. A model has none. */
public record Constant(String name, int arity, @Nullable Span annotation, Span span) {}
