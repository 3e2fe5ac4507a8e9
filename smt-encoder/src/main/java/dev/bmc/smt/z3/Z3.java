package dev.bmc.smt.z3;

import com.microsoft.z3.Global;
import com.microsoft.z3.Version;
import com.microsoft.z3.Z3Exception;
import org.jspecify.annotations.Nullable;

/** The embedded solver library. */
public final class Z3 {
  private static final long LEAST_MEBIBYTES = 1024;

  static {
    // With a limit, Z3 gives up before the operating system kills the process.
    long heap = Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() >> 20);
    Global.setParameter("memory_max_size", Long.toString(Math.max(LEAST_MEBIBYTES, heap)));
  }

  private Z3() {}

  /** Any call into Z3 can be the one that meets its limit on memory. */
  public static boolean ranOutOfMemory(@Nullable Throwable fault) {
    String message = fault instanceof Z3Exception ? String.valueOf(fault.getMessage()) : "";
    return message.contains("memory") || message.contains("allocation failed");
  }

  /** Loads the library on its first call, which a caller may overlap with other work. */
  public static String version() {
    return Version.getMajor() + "." + Version.getMinor() + "." + Version.getBuild();
  }
}
