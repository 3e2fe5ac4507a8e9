package dev.bmc.smt.interpret;

import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.Choice;
import dev.bmc.smt.value.Sym;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Merges the branches of an action. */
public final class Branches {
  /** Beyond this, branches are merged before the next conjunct can multiply them. */
  private static final int MOST_APART = 200;

  private static final int FEW = 8;

  private final Algebra a;

  public Branches(Algebra algebra) {
    this.a = algebra;
  }

  /** Joins the branches that assign the same values. */
  List<Branch> joinEqual(List<Branch> branches) {
    if (branches.size() < 2 || anyFails(branches)) {
      return branches;
    }
    Map<List<@Nullable Sym>, Branch> distinct = new LinkedHashMap<>();
    for (Branch branch : branches) {
      distinct.merge(Arrays.asList(branch.frame().target()), branch, this::either);
    }
    return distinct.size() == branches.size() ? branches : new ArrayList<>(distinct.values());
  }

  /** Then their order matters. */
  private static boolean anyFails(List<Branch> branches) {
    for (Branch branch : branches) {
      if (branch.fails()) {
        return true;
      }
    }
    return false;
  }

  private Branch either(Branch x, Branch y) {
    return new Branch(a.circuit.or(x.guard(), y.guard()), x.frame(), x.route().common(y.route()));
  }

  List<Branch> fewer(List<Branch> branches) {
    if (branches.size() <= MOST_APART || anyFails(branches)) {
      return branches;
    }
    Map<BitSet, List<Branch>> alike = new LinkedHashMap<>();
    for (Branch branch : branches) {
      BitSet assigned = new BitSet();
      for (int i = 0; i < branch.frame().target().length; i++) {
        assigned.set(i, branch.frame().target()[i] != null);
      }
      alike.computeIfAbsent(assigned, key -> new ArrayList<>()).add(branch);
    }
    List<Branch> merged = new ArrayList<>();
    for (List<Branch> group : alike.values()) {
      List<Branch> possible = narrowed(group);
      if (!possible.isEmpty()) {
        merged.add(oneOf(possible));
      }
    }
    return merged;
  }

  /** Without the branches and the values that their guards are seen to rule out. */
  public List<Branch> narrowed(List<Branch> branches) {
    List<Branch> possible = new ArrayList<>();
    for (Branch branch : branches) {
      if (a.narrowing.assume(branch.guard())) {
        Frame frame = branch.frame();
        @Nullable Sym[] values = frame.target().clone();
        for (int i = 0; i < values.length; i++) {
          Sym value = values[i];
          Sym old = frame.initial ? null : frame.current[i];
          if (value != null) {
            values[i] = a.narrowing.narrow(value, old == null ? Choice.UNDEFINED : old);
          }
        }
        possible.add(new Branch(branch.guard(), frame.withTarget(values), branch.route()));
      }
    }
    return possible;
  }

  /** Any one of some branches that assign the same variables. */
  public Branch oneOf(List<Branch> branches) {
    Branch first = branches.get(0);
    if (branches.size() == 1) {
      return first;
    }
    int[] selectors =
        branches.size() <= FEW ? enabledOne(branches) : a.path.chooseOneOf(branches.size());
    int[] taken = new int[branches.size()];
    Route route = first.route();
    for (int i = 0; i < taken.length; i++) {
      taken[i] = a.circuit.implies(selectors[i], branches.get(i).guard());
      route = route.common(branches.get(i).route());
    }
    @Nullable Sym[] values = new Sym[first.frame().target().length];
    for (int variable = 0; variable < values.length; variable++) {
      if (first.frame().target()[variable] != null) {
        Sym[] options = new Sym[taken.length];
        for (int i = 0; i < options.length; i++) {
          options[i] = branches.get(i).frame().target()[variable];
        }
        values[variable] = a.merger.select(selectors, options);
      }
    }
    return new Branch(a.circuit.all(taken), first.frame().withTarget(values), route);
  }

  /**
   * Selectors that take an enabled branch whenever there is one, so that no input is a dead end.
   */
  private int[] enabledOne(List<Branch> branches) {
    int last = branches.size() - 1;
    int[] later = new int[last + 1];
    for (int i = last - 1; i >= 0; i--) {
      later[i] = a.circuit.or(later[i + 1], branches.get(i + 1).guard());
    }
    int[] selectors = new int[last + 1];
    int noneYet = Circuit.TRUE;
    for (int i = 0; i < last; i++) {
      int wanted = a.circuit.or(a.path.choose(Gate.BOOL_INPUT), Circuit.not(later[i]));
      int takes = a.circuit.and(branches.get(i).guard(), wanted);
      selectors[i] = a.circuit.and(noneYet, takes);
      noneYet = a.circuit.and(noneYet, Circuit.not(takes));
    }
    selectors[last] = noneYet;
    a.circuit.markExclusive(selectors.clone());
    return selectors;
  }
}
