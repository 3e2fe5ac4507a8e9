package dev.bmc.smt.value;

/** A set whose members can be tested and picked without listing them. */
public non-sealed interface LazySet extends Sym {
  /** A member, where {@code valid} is true; some choice of inputs gives each member. */
  record Pick(Sym value, int valid) {}

  /** At least the number of members that a list would need; infinite when there is no list. */
  double size();

  int contains(Sym value);

  Pick pick();

  /** Called only when the size is finite and within the limit. */
  Members list();

  /** The literal that it is a finite set. */
  int finite();
}
