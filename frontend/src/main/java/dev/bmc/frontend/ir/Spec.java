package dev.bmc.frontend.ir;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.Span;
import java.util.List;

/**
 * A root module with all that it extends and instantiates, flattened.
 *
 * @param definitions the module-level definitions of the user's modules, each after those that it
 *     uses, recursion apart; library definitions are reached through calls
 * @param typeAliases the text of each {@code @typeAlias} comment
 * @param words strings, field names and model values in the order in which TLC first meets them,
 *     which is the order in which it sorts them
 * @param notes what the user should know, such as that an edited translation was used
 */
public record Spec(
    String name,
    List<Constant> constants,
    List<Variable> variables,
    List<Definition> definitions,
    List<Formula> assumptions,
    List<Span> typeAliases,
    List<String> words,
    List<Diagnostic> notes) {}
