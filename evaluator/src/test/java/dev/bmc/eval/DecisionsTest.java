package dev.bmc.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bmc.eval.trace.State;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What a machine has learnt in other states must never change what it finds in this one. */
class DecisionsTest {
  private static final String[] NUMBERS = {
    "i",
    "y[i]",
    "y[1]",
    "y[y[i]]",
    "Cardinality(x) % 3",
    "Sum(x) % 3",
    "lazy",
    "Or(y[7], 1)",
    "[k \\in Nat |-> y[k % 3]][i + 1]",
    "CHOOSE k \\in 0..2 : k >= y[2]",
    "<<[k \\in Nat |-> y[0]]>>[1][4]",
    "Cardinality({e \\in x : e[1] = 1 /\\ e[2] /= y[0]}) % 3"
  };
  private static final String[] GUARDS = {
    "? = ?",
    "? < ?",
    "<<?, ?>> \\in x",
    "<<?, ?>> \\notin x",
    "(? = 0 \\/ ? < 2)",
    "(\\E m \\in x : m[1] = i /\\ m[2] >= ?)",
    "(\\A m \\in x : m[1] = 0 => m[2] /= ?)",
    "x \\subseteq (0..1) \\X (0..2)",
    "ENABLED (y' = y /\\ y'[0] = ?)"
  };
  private static final String[] ON_X = {
    "x' = x \\cup {<<?, ?>>}",
    "x' = x \\ {<<?, ?>>}",
    "UNCHANGED x",
    "x' \\in {{}, {<<?, 1>>}}",
    "(\\E m \\in x : m[2] /= 0 /\\ x' = x \\ {m})"
  };
  private static final String[] ON_Y = {
    "y' = [y EXCEPT ![?] = ?]",
    "y' = [y EXCEPT ![?] = (@ + 1) % 3, ![?] = (@ + ?) % 3]",
    "y' = y",
    "y' = [y EXCEPT ![? + 1] = 0]",
    "y' = [n \\in 0..2 |-> IF n = ? THEN ? ELSE y[n]]"
  };
  private static final String[] AFTER = {
    "TRUE",
    "y'[?] /= 1",
    "<<1, ?>> \\notin x'",
    "(\\E m \\in x' : m[1] = 2)",
    "UNCHANGED y",
    "(x' = x \\/ Sum(x') > ?)",
    "y' = [y EXCEPT ![0] = ?]"
  };

  /** Each question mark in a template stands for a number. */
  private static String pick(Random random, String[] templates) {
    StringBuilder out = new StringBuilder();
    String template = templates[random.nextInt(templates.length)];
    for (int i = 0; i < template.length(); i++) {
      if (template.charAt(i) == '?') {
        out.append('(').append(NUMBERS[random.nextInt(NUMBERS.length)]).append(')');
      } else {
        out.append(template.charAt(i));
      }
    }
    return out.toString();
  }

  private static Evaluator randomSystem(Random random) {
    List<String> actions = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      List<String> parts = new ArrayList<>();
      for (String[] templates : List.of(GUARDS, ON_X, ON_Y, AFTER)) {
        parts.add(pick(random, templates));
      }
      actions.add("(" + String.join(" /\\ ", parts) + ")");
    }
    return Specs.system(
        """
        RECURSIVE Sum(_), Or(_, _)
        Sum(s) == IF s = {} THEN 0 ELSE LET m == CHOOSE m \\in s : TRUE
                                            v == y[m[1]]
                                        IN v + Sum(s \\ {m}) + Cardinality({v, m[2], 1})
        Or(unused, n) == IF n = 0 THEN y[0] ELSE Or(unused, n - 1)
        Init == x = {} /\\ y = <<>>
        Step(i) == LET lazy == (y[0] + y[i]) % 3 IN lazy >= 0 /\\ (ACTIONS)
        Next == Step(0) \\/ \\E i \\in {y[1], 2} : Step(i)
        """
            .replace("ACTIONS", String.join(" \\/ ", actions)),
        "");
  }

  private static State randomState(Random random) {
    List<Value> pairs = new ArrayList<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      pairs.add(
          FunctionValue.tuple(IntValue.of(random.nextInt(3)), IntValue.of(random.nextInt(3))));
    }
    Map<Value, Value> function = new HashMap<>();
    for (int key = 0; key < 3; key++) {
      function.put(IntValue.of(key), IntValue.of(random.nextInt(3)));
    }
    return new State(List.of(FiniteSet.of(pairs), FunctionValue.of(function)));
  }

  private static List<String> successors(Machine machine, int[] state) {
    List<String> found = new ArrayList<>();
    long before = machine.generated();
    machine.successors(state, next -> found.add(machine.action() + Arrays.toString(next)));
    found.add("generated " + (machine.generated() - before));
    return found;
  }

  @Test
  void aMachineThatHasLearntAgreesWithAFreshOne() {
    int successors = 0;
    for (int seed = 0; seed < Integer.getInteger("seeds", 30); seed++) {
      Random random = new Random(seed);
      Evaluator evaluator = randomSystem(random);
      Machine learnt = evaluator.newMachine();
      for (int i = 0; i < 400; i++) {
        State state = randomState(random);
        List<String> found = successors(learnt, evaluator.encode(state));
        if (i % 10 == 0) {
          assertThat(found)
              .as("seed %d in %s", seed, state)
              .isEqualTo(successors(evaluator.newMachine(), evaluator.encode(state)));
          // A machine for replay takes none of the short cuts, and does not count as TLC does.
          Machine plain = new Machine(new Frame(evaluator, true, null));
          List<String> expected = successors(plain, evaluator.encode(state));
          assertThat(found.subList(0, found.size() - 1))
              .isEqualTo(expected.subList(0, expected.size() - 1));
          successors += found.size() - 1;
        }
      }
    }
    assertThat(successors).isGreaterThan(500);
  }
}
