package dev.bmc.smt.circuit;

import java.util.Arrays;

/** Builds Boolean terms, and simplifies as it builds. One thread uses it. */
public final class Circuit {
  public static final int FALSE = 0;
  public static final int TRUE = 1;

  private final Nodes nodes = new Nodes();
  private final Ints axioms = new Ints();

  /** For a literal, a group of literals of which at most one is true, or null. */
  private int[][] groups = new int[1024][];

  public Nodes nodes() {
    return nodes;
  }

  public static int not(int literal) {
    return literal ^ 1;
  }

  public static int of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public int input(Gate gate) {
    return nodes.fresh(gate, Nodes.NO_OPERANDS);
  }

  public int input() {
    return input(Gate.BOOL_INPUT);
  }

  /** Every solver over this circuit asserts it, so it may only restrict fresh inputs. */
  public void addAxiom(int literal) {
    axioms.add(literal);
  }

  public Ints axioms() {
    return axioms;
  }

  /** Records that no assignment which satisfies the axioms makes two of these true. */
  public void markExclusive(int[] literals) {
    if (literals.length < 3 && (literals.length < 2 || literals[0] == not(literals[1]))) {
      return;
    }
    if (groups.length < 2 * nodes.size()) {
      groups = Arrays.copyOf(groups, 4 * nodes.size());
    }
    for (int literal : literals) {
      if (groups[literal] == null || groups[literal].length < literals.length) {
        groups[literal] = literals;
      }
    }
  }

  /** Literals that exclude each other, this one among them; empty when none are known. */
  int[] group(int literal) {
    return literal < groups.length && groups[literal] != null ? groups[literal] : Nodes.NO_OPERANDS;
  }

  private boolean exclusive(int a, int b) {
    int[] group = group(a);
    return a == not(b) || (a != b && group.length > 0 && group == group(b));
  }

  public int and(int a, int b) {
    if (a > b) {
      return and(b, a);
    }
    if (a == FALSE || exclusive(a, b)) {
      return FALSE;
    }
    if (a == TRUE || a == b || exclusive(not(a), b)) {
      return b;
    }
    if (exclusive(a, not(b))) {
      return a;
    }
    int[] inner = nodes.operands(b);
    if (nodes.gate(b) == Gate.AND && inner.length <= 4) {
      boolean positive = (b & 1) == 0;
      for (int i = 0; i < inner.length; i++) {
        if (exclusive(a, inner[i])) {
          return positive ? FALSE : a;
        }
        if (a == inner[i] && positive) {
          return b;
        }
        if (a == inner[i] && inner.length == 2) {
          return and(a, not(inner[1 - i]));
        }
      }
    }
    return nodes.shared(Gate.AND, a, b);
  }

  public int or(int a, int b) {
    return not(and(not(a), not(b)));
  }

  public int implies(int a, int b) {
    return or(not(a), b);
  }

  public int and(Ints literals) {
    return conjoin(literals.toArray(), 0);
  }

  public int or(Ints literals) {
    return not(conjoin(literals.toArray(), 1));
  }

  public int all(int... literals) {
    return conjoin(literals.clone(), 0);
  }

  public int any(int... literals) {
    return not(conjoin(literals.clone(), 1));
  }

  private int conjoin(int[] literals, int negate) {
    int count = 0;
    for (int literal : literals) {
      int operand = literal ^ negate;
      if (operand == FALSE) {
        return FALSE;
      }
      if (operand != TRUE) {
        literals[count++] = operand;
      }
    }
    Arrays.sort(literals, 0, count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (kept > 0 && exclusive(literals[kept - 1], literals[i])) {
        return FALSE;
      }
      if (kept == 0 || literals[kept - 1] != literals[i]) {
        literals[kept++] = literals[i];
      }
    }
    return switch (kept) {
      case 0 -> TRUE;
      case 1 -> literals[0];
      case 2 -> and(literals[0], literals[1]);
      default -> nodes.shared(Gate.AND, Arrays.copyOf(literals, kept));
    };
  }

  public int ite(int condition, int then, int otherwise) {
    if ((condition & 1) == 1) {
      return ite(not(condition), otherwise, then);
    }
    if (condition == FALSE || then == otherwise) {
      return otherwise;
    }
    if (then == TRUE || then == condition) {
      return or(condition, otherwise);
    }
    if (then == FALSE || then == not(condition)) {
      return and(not(condition), otherwise);
    }
    if (otherwise == FALSE || otherwise == condition) {
      return and(condition, then);
    }
    if (otherwise == TRUE || otherwise == not(condition)) {
      return implies(condition, then);
    }
    int negate = then & 1;
    return nodes.shared(Gate.ITE, condition, then ^ negate, otherwise ^ negate) ^ negate;
  }

  public int iff(int a, int b) {
    return a < b ? ite(a, b, not(b)) : ite(b, a, not(a));
  }

  /**
   * The option whose selector is true. Selectors are exclusive; with none true, any result does.
   */
  public int select(int[] selectors, int[] options) {
    if (options.length == 2) {
      return ite(selectors[0], options[0], options[1]);
    }
    // Most steps leave a bit alone: only the selectors that change it appear in the result.
    int usual = mostFrequent(options);
    Ints set = new Ints();
    Ints cleared = new Ints();
    for (int i = 0; i < options.length; i++) {
      if (options[i] != usual) {
        set.add(and(selectors[i], options[i]));
        if (options[i] != TRUE && !extendsDisjunction(options[i], usual)) {
          cleared.add(selectors[i]);
        }
      }
    }
    if (set.isEmpty()) {
      return usual;
    }
    set.add(and(usual, not(or(cleared))));
    return or(set);
  }

  private boolean extendsDisjunction(int literal, int disjunct) {
    return (literal & 1) == 1
        && nodes.gate(literal) == Gate.AND
        && Arrays.binarySearch(nodes.operands(literal), not(disjunct)) >= 0;
  }

  /** The majority's value when there is a majority (Boyer and Moore's vote). */
  private static int mostFrequent(int[] options) {
    int candidate = options[0];
    int lead = 0;
    for (int option : options) {
      candidate = lead == 0 ? option : candidate;
      lead += option == candidate ? 1 : -1;
    }
    return candidate;
  }

  /** Literals of which exactly one is true, over fresh inputs that are added to {@code inputs}. */
  public int[] oneOf(int count, Ints inputs) {
    int[] chosen = new int[count];
    if (count > 16) {
      // A grid keeps the chains of implications short.
      int[] columns = oneOf((int) Math.ceil(Math.sqrt(count)), inputs);
      int rest = count % columns.length;
      int[] rows = oneOf(count / columns.length + Integer.signum(rest), inputs);
      for (int i = 0; i < count; i++) {
        int column = i % columns.length;
        boolean takesRest = rest > 0 && i == count - 1;
        int inColumn = takesRest ? not(any(Arrays.copyOf(columns, column))) : columns[column];
        chosen[i] = and(rows[i / columns.length], inColumn);
      }
    } else {
      int noneYet = TRUE;
      for (int i = 0; i < count; i++) {
        int take = TRUE;
        if (i < count - 1) {
          take = input();
          inputs.add(take);
        }
        chosen[i] = and(noneYet, take);
        noneYet = and(noneYet, not(take));
      }
    }
    markExclusive(chosen.clone());
    return chosen;
  }

  /** Entry k says that more than k of the literals are true, for each k below {@code cap}. */
  public int[] moreThan(int[] literals, int cap) {
    if (literals.length <= 1) {
      return Arrays.copyOf(literals, Math.min(cap, literals.length));
    }
    int half = literals.length / 2;
    int[] left = moreThan(Arrays.copyOf(literals, half), cap);
    int[] right = moreThan(Arrays.copyOfRange(literals, half, literals.length), cap);
    int[] sum = new int[Math.min(cap, literals.length)];
    for (int k = 0; k < sum.length; k++) {
      Ints ways = new Ints();
      for (int i = Math.max(0, k + 1 - right.length); i <= Math.min(left.length, k + 1); i++) {
        ways.add(and(i == 0 ? TRUE : left[i - 1], i == k + 1 ? TRUE : right[k - i]));
      }
      sum[k] = or(ways);
    }
    return sum;
  }
}
