package dev.bmc.differential;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.explicit.Explorer;
import dev.bmc.explicit.SearchOptions;
import dev.bmc.explicit.SearchResult;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Random processes that mostly keep to their own data, with an invariant that only some
 * interleavings break. Orderings, rounds and conserved sums have something to get wrong here.
 */
final class ProcessSpecs {
  private static final List<String> VARIABLES = List.of("pc", "own", "shared", "sent");

  private static final List<String> GUARDS =
      List.of(
          "own[p] = #",
          "own[p] < own[q]",
          "pc[q] = #",
          "pc[q] /= #",
          "shared < #",
          "shared = own[p]",
          "<<q, #>> \\in sent",
          "<<q, #>> \\notin sent",
          "(\\E m \\in sent : m[2] = own[p])",
          "6 \\div (4 - own[p] - own[q]) > 0");

  private static final List<String> UPDATES =
      List.of(
          "own' = [own EXCEPT ![p] = @ + 1]",
          "own' = [own EXCEPT ![p] = #]",
          "own' = [own EXCEPT ![p] = shared]",
          "own' = [own EXCEPT ![p] = own[q] + 1]",
          "own' = [own EXCEPT ![p] = @ + 1, ![q] = @ - 1]",
          "own' = [own EXCEPT ![1 + (shared % 3)] = #]",
          "own' = [own EXCEPT ![q] = #]",
          "shared' = #",
          "shared' = shared + own[p]",
          "sent' = sent \\cup {<<p, own[p]>>}",
          "sent' = sent \\cup {<<p, #>>}",
          "sent' = sent \\ {<<q, #>>}");

  private static final List<String> FACTS =
      List.of(
          "pc[?] = #",
          "pc[?] = 2",
          "own[?] = #",
          "own[?] > own[?]",
          "shared = #",
          "<<?, #>> \\in sent");

  private final SplittableRandom random;

  private ProcessSpecs(long seed) {
    random = new SplittableRandom(seed);
  }

  static RandomSpec generate(long seed) {
    return new ProcessSpecs(seed).spec();
  }

  private RandomSpec spec() {
    List<Term> actions = new ArrayList<>();
    for (int i = 0, count = random.nextInt(3, 6); i < count; i++) {
      actions.add(action(i % 3).or("FALSE"));
    }
    List<Term> facts = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      facts.add(Term.of(draw(FACTS)).or("TRUE"));
    }
    RandomSpec loose = spec(actions, Term.joined(facts, " /\\ "));
    return random.nextInt(3) == 0 ? loose : spec(actions, someReachableState(loose.model()));
  }

  private Term someReachableState(Model model) {
    SearchResult result =
        Explorer.explore(
            new Evaluator(model),
            model.with(Properties.NONE),
            new SearchOptions(1, Trial.DEEP_STEPS, SearchOptions.Extra.STATES));
    List<String> states =
        result.graph().statesWithin(Trial.DEEP_STEPS).stream()
            .map(state -> FunctionValue.tuple(state.values()).toString())
            .sorted()
            .toList();
    return Term.of(
        "<<", String.join(", ", VARIABLES), ">> = ", states.get(random.nextInt(states.size())));
  }

  private RandomSpec spec(List<Term> actions, Term bad) {
    return new RandomSpec(
        String.join(", ", VARIABLES),
        Term.of(
            "Init == pc = <<0, 0, 0>> /\\ own = <<0, 0, 0>> /\\ shared = 0 /\\ sent = {}\n",
            "Next == \\E p \\in 1..3 : LET q == 1 + (p % 3) IN ",
            Term.joined(actions, " \\/ "),
            "\nInv == ~(",
            bad,
            ")\n"),
        SpecGenerator.CONSTANTS
            + "INIT Init NEXT Next INVARIANT Inv CHECK_DEADLOCK "
            + (random.nextInt(4) == 0 ? "TRUE" : "FALSE"),
        List.of("Inv"));
  }

  private Term action(int label) {
    String update = draw(UPDATES);
    List<String> kept =
        VARIABLES.stream().skip(1).filter(name -> !update.startsWith(name + "'")).toList();
    return Term.of(
        "(pc[p] = %d /\\ ".formatted(label),
        Term.of(random.nextInt(3) == 0 ? draw(GUARDS) : "TRUE").or("TRUE"),
        " /\\ pc' = [pc EXCEPT ![p] = %d] /\\ ".formatted((label + 1) % 3),
        update,
        " /\\ UNCHANGED <<%s>>)".formatted(String.join(", ", kept)));
  }

  /** One of the forms, with a small number for each # and a process for each ?. */
  private String draw(List<String> forms) {
    StringBuilder text = new StringBuilder();
    for (char c : forms.get(random.nextInt(forms.size())).toCharArray()) {
      text.append(
          c == '#' ? "" + random.nextInt(3) : c == '?' ? "" + random.nextInt(1, 4) : "" + c);
    }
    return text.toString();
  }
}
