package dev.bmc.differential;

import static dev.bmc.differential.Expressions.with;

import dev.bmc.differential.Expressions.Name;
import dev.bmc.eval.Evaluator;
import dev.bmc.explicit.Explorer;
import dev.bmc.explicit.SearchOptions;
import dev.bmc.explicit.SearchResult;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Makes a small well-formed spec from a seed. Beside its random variables it has {@code phase},
 * which some actions advance, and which keeps most properties true for the first few steps.
 */
final class SpecGenerator {
  enum Purpose {
    /** Safety within a bound: values may grow without limit, and levels may be read. */
    BOUNDED,
    /** Safety of a finite model. */
    FINITE,
    /** One temporal property of a finite model, where nothing is undefined. */
    TEMPORAL,
    /** Safety of processes that interleave, some steps deep. */
    PROCESSES,
    /** The table of one operator. */
    OPERATOR
  }

  static final String CONSTANTS = "CONSTANTS P1 = p1 P2 = p2 Procs = {p1, p2, p3} None = None\n";

  private static final int FEWEST_STATES = 8;
  private static final int MOST_STATES = 150;
  private static final int LONGEST_STATE = 200;
  private static final Name PHASE = new Name("phase", "Int");

  private final Purpose purpose;
  private final Expressions draw;
  private final boolean partial;
  private final boolean bounded;

  /** {@code phase} counts the steps, so a state has one level however it is reached. */
  private final boolean clocked;

  /** Every action may become disabled, so that there are deadlocks. */
  private final boolean runsDown;

  private final List<Name> variables = new ArrayList<>();
  private final List<String> actions = new ArrayList<>();
  private final List<String> invariants = new ArrayList<>();
  private final List<Object> text = new ArrayList<>();
  private final StringBuilder config = new StringBuilder(CONSTANTS);

  private SpecGenerator(SplittableRandom random, Purpose purpose) {
    this.purpose = purpose;
    this.partial = purpose != Purpose.TEMPORAL && random.nextInt(100) < 35;
    this.bounded = purpose != Purpose.BOUNDED || random.nextInt(100) < 60;
    this.clocked = purpose == Purpose.BOUNDED && random.nextInt(100) < 12;
    this.runsDown = random.nextInt(100) < 25;
    boolean mixing = !bounded && random.nextInt(100) < 30;
    this.draw = new Expressions(random, partial, mixing);
  }

  /** Draws again while the spec is dull, except for one seed in sixteen. */
  static RandomSpec generate(long seed, Purpose purpose) {
    if (purpose == Purpose.OPERATOR) {
      return OperatorSpecs.generate(seed);
    }
    if (purpose == Purpose.PROCESSES) {
      return ProcessSpecs.generate(seed);
    }
    SplittableRandom random = new SplittableRandom(3 * seed + purpose.name().hashCode());
    while (true) {
      RandomSpec spec = new SpecGenerator(random, purpose).spec();
      if (isWorthTesting(spec.model(), seed % 16 == 0 ? 0 : FEWEST_STATES)) {
        return spec;
      }
    }
  }

  /** Its first three steps give enough states, yet not so many or so large as to be slow. */
  private static boolean isWorthTesting(Model model, int fewest) {
    SearchOptions options = new SearchOptions(1, 3, SearchOptions.Extra.STATES);
    SearchResult result =
        Explorer.explore(new Evaluator(model), model.with(Properties.NONE), options);
    long states = result.counts().distinct();
    return result.stopped() == null
        && states >= (result.counterexamples().isEmpty() ? fewest : fewest / 3)
        && states <= MOST_STATES
        && result.graph().statesWithin(3).stream()
            .allMatch(state -> state.values().toString().length() <= LONGEST_STATE);
  }

  private RandomSpec spec() {
    List<String> sorts = new ArrayList<>(Grammar.INSTANCE.literals.keySet());
    sorts.addAll(List.of("Int", "Int", "Int", "Ints", "Ints", "Seq", "Map", "Table", "Procs"));
    int count = purpose == Purpose.BOUNDED ? draw.between(2, 3) : draw.between(1, 2);
    List<String> names = new ArrayList<>(List.of(PHASE.text()));
    for (int i = 1; i <= count; i++) {
      variables.add(new Name("v" + i, draw.oneOf(sorts)));
      names.add("v" + i);
    }
    define("vars", "<<" + String.join(", ", names) + ">>");
    define("Init", init());
    List<Term> disjuncts = new ArrayList<>();
    for (int i = 1, last = draw.between(2, 4); i <= last; i++) {
      define("A" + i, action(i == 1).or("FALSE"));
      actions.add("A" + i);
      disjuncts.add(Term.of("A" + i).or("FALSE"));
    }
    if (!clocked && draw.chance(5)) {
      disjuncts.add(Term.of("(A1 \\cdot A2)").or("FALSE"));
    }
    define("Next", Term.joined(disjuncts, " \\/ "));
    if (purpose == Purpose.TEMPORAL) {
      temporalProperty();
    } else {
      config.append("INIT Init\nNEXT Next\n");
      constraints();
      safetyProperties();
    }
    return new RandomSpec(
        String.join(", ", names), Term.of(text.toArray()), config.toString(), invariants);
  }

  private void define(String name, Object body) {
    text.addAll(List.of(name, " == ", body, "\n"));
  }

  private void configure(String keyword, String name, Object body) {
    define(name, body);
    config.append(keyword).append(' ').append(name).append('\n');
  }

  private Term init() {
    List<Object> conjuncts = new ArrayList<>(List.of("phase = 0"));
    List<Name> scope = new ArrayList<>();
    for (Name variable : variables) {
      Term value = draw.of(variable.sort(), draw.chance(70) ? -1 : 1, scope);
      conjuncts.add(
          draw.chance(75)
              ? Term.of(variable.text(), " = ", value)
              : Term.of(
                  variable.text(),
                  " \\in ",
                  draw.setOf(variable.sort(), 0, scope),
                  " \\cup {",
                  value,
                  "}"));
      scope.add(variable);
    }
    return Term.joined(conjuncts, " /\\ ");
  }

  private List<Name> stateScope() {
    List<Name> scope = new ArrayList<>(variables);
    if (draw.chance(40)) {
      scope.add(0, PHASE);
    }
    if (clocked) {
      scope.add(0, new Name("TLCGet(\"level\")", "Int"));
    }
    if (!actions.isEmpty() && draw.chance(30)) {
      String action = draw.oneOf(actions);
      String formula = draw.chance(70) ? action : "<<" + action + ">>_v1";
      scope.add(new Name("(ENABLED " + formula + ")", "Bool"));
    }
    return scope;
  }

  private List<Name> stepScope() {
    List<Name> scope = new ArrayList<>(variables);
    for (Name variable : variables) {
      scope.add(primed(variable));
    }
    String other = draw.oneOf(variables).text();
    scope.add(
        new Name(draw.chance(50) ? "Changes(" + other + ")" : "(UNCHANGED " + other + ")", "Bool"));
    return scope;
  }

  private static Name primed(Name variable) {
    return new Name("(" + variable.text() + "')", variable.sort());
  }

  private Term action(boolean advances) {
    List<Name> scope = stateScope();
    List<Object> prefix = new ArrayList<>();
    for (int i = 0; i < 2 && draw.chance(i == 0 ? 65 : 20); i++) {
      String sort = draw.oneOf(List.of("Int", "Proc", draw.oneOf(variables).sort(), partOfState()));
      Name parameter = draw.fresh(sort);
      prefix.add(Term.of("\\E ", parameter.text(), " \\in ", draw.setOf(sort, 0, scope), " : "));
      scope = with(scope, parameter);
    }
    List<Object> conjuncts = new ArrayList<>();
    if (runsDown) {
      conjuncts.add(eventuallyRandom(scope));
    } else if (draw.chance(advances ? 25 : 50)) {
      conjuncts.add(draw.compound("Bool", draw.between(1, 2), scope));
    }
    Name updated = draw.oneOf(variables);
    for (Name variable : variables) {
      Term unchanged = Term.of("UNCHANGED ", variable.text());
      boolean changes = variable.equals(updated) || draw.chance(35);
      conjuncts.add(changes ? update(variable, scope).or(unchanged.toString()) : unchanged);
      scope = changes && draw.chance(25) ? with(scope, primed(variable)) : scope;
    }
    if (draw.chance(10)) {
      conjuncts.add(draw.compound("Bool", 1, stepScope()));
    }
    if (partial && draw.chance(15)) {
      conjuncts.add(Term.of("Assert(", eventuallyRandom(scope), ", \"failed\")").or("TRUE"));
    }
    conjuncts.add(phaseUpdate(advances));
    return Term.of(Term.of(prefix.toArray()), Term.joined(conjuncts, " /\\ "));
  }

  /** The sort of the members of a variable's values, where they have members. */
  private String partOfState() {
    return switch (draw.oneOf(variables).sort()) {
      case "Msgs", "Bag", "Queue" -> "Msg";
      case "Nest" -> "Ints";
      case "Seqs" -> "Seq";
      case "Pairs" -> "Pair";
      case "Mixeds" -> "Mixed";
      case "Procs", "Table", "Owners" -> "Proc";
      default -> "Int";
    };
  }

  private String phaseUpdate(boolean advances) {
    if (clocked) {
      return "phase' = phase + 1";
    }
    if (!advances && draw.chance(70)) {
      return "UNCHANGED phase";
    }
    int last = purpose == Purpose.TEMPORAL ? 2 : 4;
    return draw.chance(50)
        ? "phase < " + last + " /\\ phase' = phase + 1"
        : "phase' = (phase + 1) % " + (last + 1);
  }

  private Term update(Name variable, List<Name> scope) {
    String name = variable.text();
    String sort = variable.sort();
    Term value = stored(sort, draw.compound(sort, draw.between(1, 2), with(scope, variable)));
    return switch (draw.between(0, 13)) {
      case 0 -> Term.of("Assign(", name, ", ", value, ")");
      case 1 -> Term.of("(", name, "' = ", value, " \\/ ", update(variable, scope), ")");
      case 2 ->
          Term.of(
              "(IF ",
              draw.of("Bool", 1, scope),
              " THEN ",
              name,
              "' = ",
              value,
              " ELSE ",
              update(variable, scope),
              ")");
      case 3, 4 -> Term.of(name, "' \\in ", storedSet(sort, scope));
      case 5 -> {
        Name local = draw.fresh(sort);
        yield Term.of(
            "(LET ", local.text(), " == ", value, " IN ", name, "' = ", local.text(), ")");
      }
      case 6 -> Term.of("(", unusualUpdate(variable, value, scope), ")");
      default -> Term.of(name, "' = ", value);
    };
  }

  private Term unusualUpdate(Name variable, Term value, List<Name> scope) {
    String name = variable.text();
    Term assignment = Term.of(name, "' = ", value);
    Name local = draw.fresh("Int");
    String bound = local.text();
    Term inner = update(variable, with(scope, local));
    return switch (draw.between(0, 6)) {
      case 0 -> Term.of("[", assignment, "]_", name);
      case 1 -> Term.of("<<", assignment, ">>_", name);
      case 2 ->
          Term.of(
              "CASE ",
              draw.of("Bool", 1, scope),
              " -> ",
              assignment,
              " [] OTHER -> UNCHANGED ",
              name);
      case 3 -> Term.of("\\A ", bound, " \\in {0} \\cup ", draw.of("Ints", 0, scope), " : ", inner);
      case 4 ->
          Term.of(
              "\\E ",
              bound,
              " \\in (-200)..200 : ",
              bound,
              " >= 0 /\\ 2 * ",
              bound,
              " < 5 /\\ ",
              inner);
      case 5 -> Term.of(name, "' = Guess({", value, ", ", name, "})");
      default ->
          Term.of(
              "(",
              draw.of("Bool", 1, scope),
              " => ",
              assignment,
              ") /\\ ",
              name,
              "' \\in {",
              value,
              ", ",
              name,
              "}");
    };
  }

  private Term stored(String sort, Term value) {
    return bounded ? Expressions.bounded(sort, value) : value;
  }

  private Term storedSet(String sort, List<Name> scope) {
    Term set = draw.setOf(sort, 1, scope);
    String member = draw.fresh(sort).text();
    return bounded
        ? Term.of("{", Expressions.bounded(sort, member), " : ", member, " \\in ", set, "}")
        : set;
  }

  /** True in the first few phases, and anything after. */
  private Term eventuallyRandom(List<Name> scope) {
    Term early = Term.of("phase < " + draw.between(draw.chance(10) ? 0 : 1, 3)).or("FALSE");
    Term later = draw.compound("Bool", draw.between(1, 3), scope);
    return draw.chance(75)
        ? Term.of("(", early, " \\/ ", later, ")")
        : Term.of("(", later, " \\/ ", early, " \\/ ", draw.compound("Bool", 1, scope), ")");
  }

  private void constraints() {
    if (draw.chance(20)) {
      configure("CONSTRAINT", "Within", eventuallyRandom(stateScope()).or("TRUE"));
    }
    if (purpose == Purpose.BOUNDED && draw.chance(8)) {
      configure("CONSTRAINT", "Shallow", "TLCGet(\"level\") <= " + draw.between(2, 4));
    }
    if (draw.chance(15)) {
      configure("ACTION_CONSTRAINT", "Allowed", eventuallyRandom(stepScope()).or("TRUE"));
    }
  }

  private void safetyProperties() {
    config.append(!runsDown && draw.chance(60) ? "CHECK_DEADLOCK FALSE\n" : "");
    if (draw.chance(8)) {
      invariantOfTheCommandLine();
      return;
    }
    if (draw.chance(3)) {
      configure("PROPERTY", "Initially", draw.compound("Bool", 1, variables));
    }
    if (draw.chance(runsDown ? 40 : 85)) {
      List<Term> conjuncts = new ArrayList<>();
      for (int i = draw.between(1, 2); i > 0; i--) {
        conjuncts.add(eventuallyRandom(stateScope()).or("TRUE"));
      }
      configure("INVARIANT", "Inv", Term.joined(conjuncts, " /\\ "));
    }
    if (draw.chance(25)) {
      String subscript = draw.chance(70) ? "vars" : "v1";
      Term step = eventuallyRandom(stepScope()).or("TRUE");
      configure("PROPERTY", "Steps", Term.of("[][", step, "]_", subscript));
    }
  }

  /** A cfg can name neither an action invariant nor a trace invariant. */
  private void invariantOfTheCommandLine() {
    invariants.add("Inv");
    if (purpose != Purpose.BOUNDED || draw.chance(60)) {
      define("Inv", Term.of("phase' = 0 \\/ ", eventuallyRandom(stepScope())));
      return;
    }
    List<Name> scope = new ArrayList<>();
    for (Name variable : variables) {
      scope.add(new Name("h[i]." + variable.text(), variable.sort()));
      scope.add(new Name("h[Len(h)]." + variable.text(), variable.sort()));
    }
    // The template of a partial rule reads phase, which a trace invariant cannot.
    Term body = draw.total().compound("Bool", 2, scope);
    define("Inv(h)", Term.of("\\A i \\in 1..(Len(h) - 2) : ", body));
  }

  private void temporalProperty() {
    List<Object> conjuncts = new ArrayList<>(List.of("Init /\\ [][Next]_vars"));
    for (int i = draw.between(0, 3); i > 0; i--) {
      conjuncts.add(Term.of(" /\\ ", fairness()).or(""));
    }
    configure("SPECIFICATION", "Spec", Term.of(conjuncts.toArray()));
    configure("PROPERTY", "Live", temporal(draw.between(1, 3)));
    config.append("CHECK_DEADLOCK FALSE\n");
  }

  private String fairness() {
    return (draw.chance(65) ? "WF_" : "SF_")
        + (draw.chance(75) ? "vars(" : "v1(")
        + (draw.chance(30) ? "Next" : draw.oneOf(actions))
        + ")";
  }

  private Term temporal(int depth) {
    if (depth == 0) {
      return draw.chance(45)
          ? Term.of("(phase ", draw.oneOf(List.of("= ", "# ", "> ")), "" + draw.between(0, 2), ")")
          : draw.compound("Bool", 1, stateScope());
    }
    Term inner = temporal(depth - 1);
    Term formula =
        switch (draw.between(0, 11)) {
          case 0, 1 -> Term.of("<>(", inner, ")");
          case 2 -> Term.of("[](", inner, " => <>", temporal(0), ")");
          case 3 -> Term.of("[]<>(", inner, ")");
          case 4 -> Term.of("<>[](", inner, ")");
          case 5, 6 -> Term.of("(", inner, " ~> ", temporal(0), ")");
          case 7 -> Term.of("(", inner, " \\/ ", temporal(depth), ")");
          case 8 -> Term.of("(", inner, " => ", temporal(1), ")");
          case 9 -> Term.of(fairness());
          case 10 ->
              draw.chance(50)
                  ? Term.of("[]<><<", draw.oneOf(actions), ">>_vars")
                  : Term.of("<>[][", draw.compound("Bool", 1, stepScope()), "]_vars");
          default -> {
            Name process = draw.fresh("Proc");
            Term body = draw.compound("Bool", 1, with(stateScope(), process));
            yield Term.of(
                draw.chance(50) ? "(\\A " : "(\\E ",
                process.text(),
                " \\in Procs : []<>",
                body,
                ")");
          }
        };
    return new Term("Temporal", null, formula.parts());
  }
}
