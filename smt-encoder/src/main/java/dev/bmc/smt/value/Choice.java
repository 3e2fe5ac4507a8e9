package dev.bmc.smt.value;

import org.jspecify.annotations.Nullable;

/**
 * Guarded alternatives. No assignment makes two guards true; where none is true the value is
 * undefined or unused. No option is a choice. Constants come first, distinct and by rank.
 */
public final class Choice implements Sym {
  public static final Choice UNDEFINED = new Choice(new Sym[0], new int[0]);

  final Sym[] options;
  final int[] guards;
  final int concrete;

  /** For small integers: entry i says that the value is option i or a later one; 0 until built. */
  int @Nullable [] atLeast;

  /** The same value with its concrete compound options merged part by part. */
  @Nullable Sym structural;

  Choice(Sym[] options, int[] guards) {
    this.options = options;
    this.guards = guards;
    this.concrete = Ranks.countConstants(options);
  }

  public int size() {
    return options.length;
  }

  public Sym option(int index) {
    return options[index];
  }

  public int guard(int index) {
    return guards[index];
  }

  boolean hasLazyOption() {
    for (int i = concrete; i < options.length; i++) {
      if (options[i] instanceof LazySet || options[i] instanceof Rule) {
        return true;
      }
    }
    return false;
  }

  boolean isConcrete() {
    return concrete == options.length;
  }
}
