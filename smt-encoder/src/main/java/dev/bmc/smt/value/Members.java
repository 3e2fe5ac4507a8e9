package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.TRUE;

import org.jspecify.annotations.Nullable;

/**
 * A finite set: the members whose guards are true. Constants come first, distinct and by rank; the
 * symbolic members after them may be equal to any other.
 */
public final class Members implements Sym {

  final Sym[] members;
  final int[] guards;
  final int concrete;

  /** The members are 1..n and each guard implies the one before: the domain of a sequence. */
  final boolean prefix;

  /** The constant that it equals, once somebody has asked. */
  @Nullable Const whole;

  Members(Sym[] members, int[] guards, boolean prefix) {
    this.members = members;
    this.guards = guards;
    this.concrete = Ranks.countConstants(members);
    this.prefix = prefix || (Ranks.countsFromOne(members) && isFixed(guards.length - 1));
  }

  static Members empty() {
    return new Members(new Sym[0], new int[0], true);
  }

  public int size() {
    return members.length;
  }

  public Sym member(int index) {
    return members[index];
  }

  public int guard(int index) {
    return guards[index];
  }

  boolean isConcrete() {
    return concrete == members.length;
  }

  /** It is one concrete set. */
  boolean isFixed() {
    return isConcrete() && isFixed(guards.length);
  }

  private boolean isFixed(int count) {
    for (int i = 0; i < count; i++) {
      if (guards[i] != TRUE) {
        return false;
      }
    }
    return true;
  }

  /** Negative when it is not among the constants. */
  int indexOf(Const member) {
    return Ranks.find(members, concrete, member);
  }
}
