package dev.bmc.frontend.syntax;

import dev.bmc.frontend.source.Span;
import java.util.List;
import java.util.Set;

/**
 * An outermost module.
 *
 * @param identifiers in the order of their first appearance
 * @param end the offset after its closing line, where another module may follow
 */
public record ParsedModule(
    Unit.Module module, List<Span> typeAliases, Set<String> identifiers, int end) {}
