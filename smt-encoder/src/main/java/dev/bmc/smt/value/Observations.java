package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.smt.circuit.Circuit;
import java.util.ArrayList;
import java.util.List;

/** Facts about a state, from which lemmas are built: each a literal and the same in TLA+. */
public final class Observations {
  /** Beyond this many SMT integers, none are compared with each other. */
  private static final int MOST_COMPARED = 24;

  public record Fact(int literal, String text) {
    public static final Fact ALWAYS = new Fact(TRUE, "");

    Fact and(Circuit circuit, int more, String moreText) {
      String joint = text.isEmpty() || moreText.isEmpty() ? "" : " /\\ ";
      return new Fact(circuit.and(literal, more), text + joint + moreText);
    }
  }

  /** An SMT integer that is a part of every state of the shape. */
  public record Quantity(int term, String name) {}

  private record Leaf(Sym value, String name, Fact context) {}

  private final Algebra a;
  private final List<Fact> facts = new ArrayList<>();
  private final List<Leaf> integers = new ArrayList<>();
  private boolean exact = true;
  private boolean printable = true;

  public Observations(Algebra algebra) {
    this.a = algebra;
  }

  public List<Fact> facts() {
    return facts;
  }

  public List<Quantity> quantities() {
    return integers.stream()
        .filter(leaf -> leaf.context.text.isEmpty())
        .map(leaf -> new Quantity(a.integers.term(leaf.value), leaf.name))
        .toList();
  }

  /** Whether the facts determine the state. */
  public boolean exact() {
    return exact;
  }

  /** Whether their texts are right; TLA+ has no test of a value's kind. */
  public boolean printable() {
    return printable;
  }

  void add(Fact fact) {
    facts.add(fact);
  }

  void markInexact(boolean inexact) {
    exact &= !inexact;
  }

  void markUnprintable(boolean unprintable) {
    printable &= !unprintable;
  }

  /** An SMT integer is known by its sign, and by how it compares with the others. */
  void addInteger(Sym value, String name, Fact context) {
    exact = false;
    Leaf leaf = new Leaf(value, name, context);
    List<Leaf> others = new ArrayList<>(integers.size() < MOST_COMPARED ? integers : List.of());
    others.add(new Leaf(a.constants.integer(0), "0", Fact.ALWAYS));
    for (Leaf other : others) {
      Fact both = context.and(a.circuit, other.context.literal, other.context.text);
      add(both.and(a.circuit, a.integers.less(value, other.value), name + " < " + other.name));
      add(both.and(a.circuit, a.integers.less(other.value, value), name + " > " + other.name));
    }
    integers.add(leaf);
  }
}
