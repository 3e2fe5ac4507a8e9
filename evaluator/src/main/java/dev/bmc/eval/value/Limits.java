package dev.bmc.eval.value;

import dev.bmc.frontend.source.UnsupportedException;

/** Past these, evaluation is refused. */
public final class Limits {
  /** Members of a set, or entries of a function, that is written out. */
  public static final int SET_SIZE = 1 << 22;

  /** Members of a set that is gone through one by one. */
  public static final long STREAM_SIZE = 1L << 32;

  /** Members of a still larger set that are tried, in case one of the first decides. */
  public static final int TRIED_MEMBERS = 1 << 18;

  public static final int INTEGER_BITS = 1 << 20;
  public static final int RECURSION_DEPTH = 100_000;

  /** A thread's stack that is enough for {@link #RECURSION_DEPTH}. */
  public static final long STACK_BYTES = 512L << 20;

  private Limits() {}

  public static void checkSize(long size) {
    if (size > SET_SIZE) {
      throw new UnsupportedException(
          null, "a value of " + size + " elements is past the limit of " + SET_SIZE);
    }
  }
}
