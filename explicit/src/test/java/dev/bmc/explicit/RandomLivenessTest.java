package dev.bmc.explicit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.eval.trace.Counterexample;
import dev.bmc.eval.value.IntValue;
import dev.bmc.frontend.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Random formulas on random graphs, against a trial of every lasso under a semantics of its own.
 */
class RandomLivenessTest {
  private static final int CASES = Integer.getInteger("cases", 400);
  private static final int STATES = 4;
  private static final int MAX_STEPS = 6;

  private record Run(List<Integer> states, int loop) {
    int at(int position) {
      return states.get(position);
    }

    int after(int position) {
      return at(position + 1 < states.size() ? position + 1 : loop);
    }

    boolean ever(int from, IntPredicate test) {
      return IntStream.range(Math.min(from, loop), states.size()).anyMatch(test);
    }
  }

  private record Term(String text, BiPredicate<Run, Integer> holds) {}

  /** Steps between different states; {@code from * STATES + to} numbers one. */
  private record Action(List<Integer> steps) {
    boolean takes(int from, int to) {
      return steps.contains(from * STATES + to);
    }

    boolean enabled(int from) {
      return IntStream.range(0, STATES).anyMatch(to -> takes(from, to));
    }

    String text() {
      return steps.stream()
          .map(step -> " \\/ (x = " + step / STATES + " /\\ x' = " + step % STATES + ")")
          .collect(Collectors.joining("", "(FALSE", ")"));
    }
  }

  private Random random;
  private Action next;

  @Test
  void agreesWithEveryLassoUpToALength() {
    int violated = 0;
    for (int seed = 0; seed < CASES; seed++) {
      random = new Random(seed * 7919L);
      next =
          some(
              IntStream.range(0, STATES * STATES)
                  .filter(i -> i % (STATES + 1) != 0)
                  .boxed()
                  .toList());
      Term fair = new Term("TRUE", (run, i) -> true);
      for (int count = random.nextInt(4); count > 0; count--) {
        fair = and(fair, random.nextInt(6) == 0 ? always(eventually(formula(2))) : fairness());
      }
      Term property = formula(4);
      Term violation = and(fair, not(property));
      String text =
          "VARIABLE x; Spec == x = 0 /\\ [][%s]_x /\\ %s; P == <>FALSE \\/ %s"
              .formatted(next.text(), fair.text(), property.text());
      Model model = Specs.model(text, "SPECIFICATION Spec PROPERTY P CHECK_DEADLOCK FALSE");
      int bound = random.nextInt(MAX_STEPS);
      assertThat(refutes(model, bound, violation))
          .as("within %d: %s", bound, text)
          .isEqualTo(exists(new ArrayList<>(List.of(0)), bound, violation));
      if (refutes(model, null, violation)) {
        violated++;
      } else {
        assertThat(exists(new ArrayList<>(List.of(0)), MAX_STEPS, violation)).as(text).isFalse();
      }
    }
    assertThat(violated).isBetween(CASES / 5, 4 * CASES / 5);
  }

  private static boolean refutes(Model model, Integer bound, Term violation) {
    SearchResult result = Specs.explore(model, new SearchOptions(1, bound));
    assertThat(result.stopped()).isNull();
    for (Counterexample lasso : result.counterexamples()) {
      List<Integer> states =
          lasso.states().stream()
              .map(s -> (int) ((IntValue) s.values().get(0)).longValue())
              .toList();
      assertThat(violation.holds().test(new Run(states, lasso.loop()), 0)).isTrue();
      assertThat(lasso.steps()).isLessThanOrEqualTo(bound == null ? Integer.MAX_VALUE : bound);
    }
    return !result.counterexamples().isEmpty();
  }

  private boolean exists(List<Integer> path, int steps, Term formula) {
    int last = path.get(path.size() - 1);
    for (int loop = 0; loop < path.size(); loop++) {
      if ((path.get(loop) == last || next.takes(last, path.get(loop)))
          && formula.holds().test(new Run(path, loop), 0)) {
        return true;
      }
    }
    for (int state = 0; state < STATES && steps > 0; state++) {
      List<Integer> longer = new ArrayList<>(path);
      longer.add(state);
      if (next.takes(last, state) && exists(longer, steps - 1, formula)) {
        return true;
      }
    }
    return false;
  }

  private Action some(List<Integer> steps) {
    return new Action(steps.stream().filter(step -> random.nextBoolean()).toList());
  }

  private Term formula(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(11)) {
      case 0 -> predicate();
      case 1 -> not(formula(depth - 1));
      case 2 -> and(formula(depth - 1), formula(depth - 1));
      case 3 -> or(formula(depth - 1), formula(depth - 1));
      case 4 -> always(formula(depth - 1));
      case 5 -> eventually(formula(depth - 1));
      case 6 -> {
        Term cause = formula(depth - 1);
        Term effect = formula(depth - 1);
        yield new Term(
            "(" + cause.text() + " ~> " + effect.text() + ")",
            always(or(not(cause), eventually(effect))).holds());
      }
      case 7 -> fairness();
      case 8 -> eventually(taken(some(next.steps())));
      case 9 -> or(eventually(always(predicate())), eventually(always(predicate())));
      default -> always(eventually(formula(depth - 1)));
    };
  }

  private Term predicate() {
    int members = random.nextInt(1 << STATES);
    return new Term(
        "((%d \\div 2^x) %% 2 = 1)".formatted(members),
        (run, i) -> (members >> run.at(i) & 1) == 1);
  }

  private Term fairness() {
    Action action = some(next.steps());
    Term enabled = new Term("", (run, i) -> action.enabled(run.at(i)));
    boolean strong = random.nextBoolean();
    Term owed = strong ? always(eventually(enabled)) : eventually(always(enabled));
    return new Term(
        (strong ? "SF_x" : "WF_x") + action.text(),
        or(not(owed), always(eventually(taken(action)))).holds());
  }

  private static Term taken(Action action) {
    return new Term(
        "<<" + action.text() + ">>_x", (run, i) -> action.takes(run.at(i), run.after(i)));
  }

  private static Term not(Term term) {
    return new Term("(~" + term.text() + ")", term.holds().negate());
  }

  private static Term and(Term left, Term right) {
    return new Term(
        "(" + left.text() + " /\\ " + right.text() + ")", left.holds().and(right.holds()));
  }

  private static Term or(Term left, Term right) {
    return new Term(
        "(" + left.text() + " \\/ " + right.text() + ")", left.holds().or(right.holds()));
  }

  private static Term always(Term term) {
    return new Term(
        "([]" + term.text() + ")", (run, i) -> !run.ever(i, j -> !term.holds().test(run, j)));
  }

  private static Term eventually(Term term) {
    return new Term(
        "(<>" + term.text() + ")", (run, i) -> run.ever(i, j -> term.holds().test(run, j)));
  }
}
