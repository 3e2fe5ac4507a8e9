package dev.bmc.frontend.ir;

import dev.bmc.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A state variable; {@code index} is its place in {@link Spec#variables}.
 *
 * @param rigid it stands for a constant that {@code --cinit} leaves open; the model's initial
 *     predicate picks it and every action leaves it unchanged
 * @param annotation the text of its {@code @type} comment
 */
public record Variable(
    int index, String name, boolean rigid, @Nullable Span annotation, Span span) {}
