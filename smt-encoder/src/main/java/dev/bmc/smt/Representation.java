package dev.bmc.smt;

/**
 * The sizes at which the encoder leaves one representation of a value for the next. All give the
 * same verdicts; those after the first exist so that tests can force each representation.
 */
public enum Representation {
  AUTO(300, 64, 400, 2000, 32, false),
  /** Every integer that varies is an SMT integer. */
  INTEGERS(1, 64, 400, 2000, 32, false),
  /** A set's new members are symbolic slots, and compound values are merged part by part. */
  SLOTS(300, 1, 1, 0, 32, false),
  /** An action picks one symbolic member of a set instead of branching on each. */
  PICKS(300, 64, 400, 2000, 0, false),
  /** Picks, with SMT arrays behind the picked sets and functions over integers. */
  ARRAYS(300, 64, 400, 2000, 0, true);

  private final int integers;
  private final int compounds;
  private final int expansion;
  private final int universe;
  private final int branches;
  private final boolean arrays;

  Representation(
      int integers, int compounds, int expansion, int universe, int branches, boolean arrays) {
    this.integers = integers;
    this.compounds = compounds;
    this.expansion = expansion;
    this.universe = universe;
    this.branches = branches;
    this.arrays = arrays;
  }

  /** The most values that an integer takes as guarded alternatives. */
  public int integers() {
    return integers;
  }

  /** The most concrete sets or functions that are kept whole as guarded alternatives. */
  public int compounds() {
    return compounds;
  }

  /** The most concrete members that one symbolic member of a set is expanded to. */
  public int expansion() {
    return expansion;
  }

  /** The most concrete members that a set gathers before its new ones share slots. */
  public int universe() {
    return universe;
  }

  /** The largest lazy set on whose members an action branches. */
  public int branches() {
    return branches;
  }

  public boolean arrays() {
    return arrays;
  }
}
