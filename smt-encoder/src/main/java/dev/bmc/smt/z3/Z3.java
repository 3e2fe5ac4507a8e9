package dev.bmc.smt.z3;

import com.microsoft.z3.Version;

/** The embedded solver library. */
public final class Z3 {
  private Z3() {}

  /** Loads the library on its first call, which a caller may overlap with other work. */
  public static String version() {
    return Version.getMajor() + "." + Version.getMinor() + "." + Version.getBuild();
  }
}
