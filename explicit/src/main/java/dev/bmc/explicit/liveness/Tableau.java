package dev.bmc.explicit.liveness;

import dev.bmc.eval.temporal.Atom;
import dev.bmc.eval.temporal.Ltl;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The automaton of a formula, built as far as the steps that it reads take it. A node is a set of
 * formulas that must hold from here on; node 0 holds the whole formula. A run is accepted when no
 * eventuality stays in its nodes for ever.
 */
final class Tableau {
  /** A tree of the atoms that a node has asked about; a leaf has the nodes that may follow. */
  private static final class Decision {
    @Nullable Atom atom;
    final @Nullable Decision[] branches = new Decision[2];
    int @Nullable [] successors;

    Decision branch(boolean value) {
      int side = value ? 1 : 0;
      Decision branch = branches[side];
      if (branch == null) {
        branch = new Decision();
        branches[side] = branch;
      }
      return branch;
    }
  }

  private final Behaviors behaviors;
  private final List<Ltl> formulas = new ArrayList<>();
  private final Map<Ltl, Integer> formulaNumbers = new HashMap<>();
  private final List<BitSet> nodes = new ArrayList<>();
  private final Map<BitSet, Integer> nodeNumbers = new HashMap<>();
  private final List<Decision> decisions = new ArrayList<>();

  Tableau(Ltl formula, Behaviors behaviors) {
    this.behaviors = behaviors;
    node(formula.is(true) ? new BitSet() : only(formula));
  }

  int[] successors(int node, int edge) {
    Decision decision = decisions.get(node);
    while (decision.atom != null) {
      decision = decision.branch(behaviors.holds(decision.atom, edge));
    }
    return decision.successors != null ? decision.successors : learn(node, edge);
  }

  /** For each eventuality met so far, the nodes that still wait for it. */
  List<BitSet> waiting() {
    List<BitSet> all = new ArrayList<>();
    for (int formula = 0; formula < formulas.size(); formula++) {
      if (formulas.get(formula) instanceof Ltl.Eventually) {
        BitSet waiting = new BitSet();
        for (int node = 0; node < nodes.size(); node++) {
          waiting.set(node, nodes.get(node).get(formula));
        }
        all.add(waiting);
      }
    }
    return all;
  }

  private int[] learn(int node, int edge) {
    Map<Atom, Boolean> asked = new LinkedHashMap<>();
    List<Ltl> due = new ArrayList<>();
    BitSet members = nodes.get(node);
    for (int i = members.nextSetBit(0); i >= 0; i = members.nextSetBit(i + 1)) {
      due.add(formulas.get(i));
    }
    List<BitSet> ways =
        ways(new Ltl.And(due), atom -> asked.computeIfAbsent(atom, a -> behaviors.holds(a, edge)));
    int[] successors = new int[ways.size()];
    for (int i = 0; i < successors.length; i++) {
      successors[i] = node(ways.get(i));
    }
    Decision decision = decisions.get(node);
    for (Map.Entry<Atom, Boolean> answer : asked.entrySet()) {
      decision.atom = answer.getKey();
      decision = decision.branch(answer.getValue());
    }
    decision.successors = successors;
    return successors;
  }

  /** The least sets of formulas that, holding after this step, make a formula hold before it. */
  private List<BitSet> ways(Ltl formula, Predicate<Atom> step) {
    if (formula instanceof Ltl.Literal literal) {
      return step.test(literal.atom()) == literal.positive() ? List.of(new BitSet()) : List.of();
    } else if (formula instanceof Ltl.Always always) {
      return both(ways(always.operand(), step), List.of(only(formula)));
    } else if (formula instanceof Ltl.Eventually eventually) {
      return either(ways(eventually.operand(), step), List.of(only(formula)));
    } else if (formula instanceof Ltl.And and) {
      List<BitSet> ways = List.of(new BitSet());
      for (Ltl operand : and.operands()) {
        ways = ways.isEmpty() ? ways : both(ways, ways(operand, step));
      }
      return ways;
    }
    List<BitSet> ways = List.of();
    for (Ltl operand : formula.disjuncts()) {
      ways = ways.contains(new BitSet()) ? ways : either(ways, ways(operand, step));
    }
    return ways;
  }

  private List<BitSet> both(List<BitSet> left, List<BitSet> right) {
    List<BitSet> unions = new ArrayList<>();
    for (BitSet first : left) {
      for (BitSet second : right) {
        BitSet union = (BitSet) first.clone();
        union.or(second);
        unions.add(union);
      }
    }
    return either(List.of(), unions);
  }

  private List<BitSet> either(List<BitSet> least, List<BitSet> more) {
    List<BitSet> kept = new ArrayList<>(least);
    for (BitSet way : more) {
      behaviors.poll.run();
      if (kept.stream().noneMatch(other -> includes(way, other))) {
        kept.removeIf(other -> includes(other, way));
        kept.add(way);
      }
    }
    return kept;
  }

  private static boolean includes(BitSet whole, BitSet part) {
    BitSet rest = (BitSet) part.clone();
    rest.andNot(whole);
    return rest.isEmpty();
  }

  private BitSet only(Ltl formula) {
    Integer number = formulaNumbers.get(formula);
    if (number == null) {
      number = formulas.size();
      formulaNumbers.put(formula, number);
      formulas.add(formula);
    }
    BitSet set = new BitSet();
    set.set(number);
    return set;
  }

  private int node(BitSet members) {
    Integer number = nodeNumbers.get(members);
    if (number == null) {
      number = nodes.size();
      nodeNumbers.put(members, number);
      nodes.add(members);
      decisions.add(new Decision());
    }
    return number;
  }
}
