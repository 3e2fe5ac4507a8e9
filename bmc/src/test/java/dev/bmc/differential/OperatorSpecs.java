package dev.bmc.differential;

import dev.bmc.differential.Expressions.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Makes a spec whose one step stores the result of one rule of the {@link Grammar}, applied to
 * operands that vary with the initial state. Its states are that operator's table. The seeds take
 * the rules in turn.
 */
final class OperatorSpecs {
  private static final List<String> TEMPLATES =
      Grammar.INSTANCE.rules.values().stream()
          .flatMap(List::stream)
          .map(Grammar.Rule::template)
          .toList();

  private OperatorSpecs() {}

  static int count() {
    return TEMPLATES.size();
  }

  static RandomSpec generate(long seed) {
    String template = TEMPLATES.get((int) (seed % TEMPLATES.size()));
    Expressions draw = new Expressions(new SplittableRandom(seed), false, false);
    List<Name> scope = List.of(new Name("i", "Int"), new Name("j", "Int"), new Name("q", "Proc"));
    List<Object> text = new ArrayList<>();
    String[] pieces = template.split("`", -1);
    // Each operand that binds no name becomes a definition, so that it can be shrunk by itself.
    for (int hole = 1; hole < pieces.length; hole += 2) {
      if (!pieces[hole].contains(" ")) {
        String name = "Operand" + hole;
        text.addAll(List.of(name, " == ", draw.varying(pieces[hole], scope), "\n"));
        pieces[hole] = name;
      } else {
        pieces[hole] = "`" + pieces[hole] + "`";
      }
    }
    text.addAll(
        List.of(
            "Init == i \\in 0..2 /\\ j \\in {" + draw.between(-2, 0) + ", 1, 2}",
            " /\\ q \\in {P1, P2} /\\ (q = P2 => i = 1) /\\ result = None\n",
            "Next == UNCHANGED <<i, j, q>> /\\ result' = <<",
            draw.expand(String.join("", pieces), 2, scope),
            ">>\n"));
    String config = SpecGenerator.CONSTANTS + "INIT Init\nNEXT Next\n";
    return new RandomSpec("i, j, q, result", Term.of(text.toArray()), config, List.of());
  }
}
