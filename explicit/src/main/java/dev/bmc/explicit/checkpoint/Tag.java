package dev.bmc.explicit.checkpoint;

/** The byte that starts a value in a checkpoint. */
final class Tag {
  static final int FALSE = 0;
  static final int TRUE = 1;
  static final int INTEGER = 2;
  static final int STRING = 3;
  static final int MODEL_VALUE = 4;
  static final int SET = 5;
  static final int FUNCTION = 6;

  private Tag() {}
}
