package dev.bmc.frontend.syntax;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** An operator symbol: the spelling that stands for all of its spellings, and its precedence. */
public final class Operator {
  private static final Map<String, Operator> BY_SPELLING = table();

  final String name;
  private final int low;
  private final int high;
  private final boolean leftAssociative;

  private Operator(String name, int low, int high, boolean leftAssociative) {
    this.name = name;
    this.low = low;
    this.high = high;
    this.leftAssociative = leftAssociative;
  }

  static Operator of(String spelling) {
    return requireNonNull(BY_SPELLING.get(spelling), spelling);
  }

  static boolean exists(String spelling) {
    return BY_SPELLING.containsKey(spelling);
  }

  /** The one name of an operator or number set that has several spellings. */
  public static String canonical(String spelling) {
    Operator operator = BY_SPELLING.get(spelling);
    return operator == null ? spelling : operator.name;
  }

  boolean bindsTighterThan(Operator other) {
    return low > other.high;
  }

  /** In {@code a this b next c}, whether {@code a this b} is the left operand of {@code next}. */
  boolean groupsBefore(Operator next) {
    return bindsTighterThan(next) || (this == next && leftAssociative);
  }

  private static Map<String, Operator> table() {
    Map<String, Operator> table = new HashMap<>(512);
    add(table, 1, 1, false, "=> ⇒");
    add(table, 2, 2, false, "<=> \\equiv ≡ ⇔,~> ↝,-+-> ⇸");
    add(table, 3, 3, true, "/\\ \\land ∧,\\/ \\lor ∨");
    add(table, 4, 4, false, "~ \\lnot \\neg ¬");
    add(table, 4, 15, false, "[] □,<> ◇,ENABLED,UNCHANGED");
    add(table, 5, 5, false, "=,# /= ≠,\\in ∈,\\notin ∉,<,>,\\leq <= =< ≤,\\geq >= ≥,:= ≔,::= ⩴");
    add(table, 5, 5, false, "\\subseteq ⊆,\\subset ⊂,\\supseteq ⊇,\\supset ⊃,\\ll ≪,\\gg ≫");
    add(table, 5, 5, false, "\\sqsubseteq ⊑,\\sqsubset ⊏,\\sqsupseteq ⊒,\\sqsupset ⊐");
    add(table, 5, 5, false, "\\prec ≺,\\preceq ⪯,\\succ ≻,\\succeq ⪰,\\sim ∼,\\simeq ≃");
    add(table, 5, 5, false, "\\approx ≈,\\asymp ≍,\\cong ≅,\\doteq ≐,\\propto ∝");
    add(table, 5, 5, false, "|- ⊢,|= ⊨,-| ⊣,=| ⫤");
    add(table, 5, 14, true, "\\cdot ⋅");
    add(table, 6, 6, true, "@@");
    add(table, 7, 7, false, ":>,<:");
    add(table, 8, 8, true, "\\cup \\union ∪,\\cap \\intersect ∩");
    add(table, 8, 8, false, "\\");
    add(table, 9, 9, false, ".. ‥,... …");
    add(table, 9, 13, true, "$,$$,##,?? ⁇,\\uplus ⊎,\\sqcap ⊓,\\sqcup ⊔");
    add(table, 9, 13, false, "!! ‼");
    add(table, 9, 14, false, "\\wr ≀");
    add(table, 10, 10, true, "+,++,\\oplus (+) ⊕");
    add(table, 10, 11, true, "|,|| ‖,%%");
    add(table, 10, 11, false, "%");
    add(table, 10, 13, true, "\\X \\times ×");
    add(table, 10, 13, false, "SUBSET,UNION,DOMAIN");
    add(table, 11, 11, true, "-,--,\\ominus (-) ⊖");
    add(table, 12, 12, false, "-.");
    add(table, 13, 13, true, "*,**,&,&&,\\o \\circ ∘,\\odot (.) ⊙,\\otimes (\\X) ⊗");
    add(table, 13, 13, true, "\\star ⋆,\\bigcirc ◯,\\bullet ●");
    add(table, 13, 13, false, "/,//,\\div ÷,\\oslash (/) ⊘");
    add(table, 14, 14, false, "^,^^");
    add(table, 15, 15, false, "',^+ ⁺,^*,^#,Nat ℕ,Int ℤ,Real ℝ");
    return table;
  }

  /** Commas separate the operators, and spaces the spellings of one. */
  @SuppressWarnings("StringSplitter") // One plain character: String.split compiles no regex.
  private static void add(
      Map<String, Operator> table, int low, int high, boolean leftAssociative, String operators) {
    for (String synonyms : operators.split(",")) {
      String[] spellings = synonyms.split(" ");
      Operator operator = new Operator(spellings[0], low, high, leftAssociative);
      for (String spelling : spellings) {
        table.put(spelling, operator);
      }
    }
  }
}
