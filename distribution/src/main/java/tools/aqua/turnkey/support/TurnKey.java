package tools.aqua.turnkey.support;

import java.io.File;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;

/**
 * Stands in for the class through which Z3's bindings load their native libraries. The original
 * copies 35 MB to a temporary folder at every start; this one loads the files beside the jar.
 */
public final class TurnKey {
  private TurnKey() {}

  /** Called by {@code com.microsoft.z3.Native}, whose call fixes the signature. */
  public static void load(String prefix, Function<String, InputStream> resources) {
    String system = System.getProperty("os.name");
    boolean windows = system.startsWith("Windows");
    String family = windows ? "windows" : system.startsWith("Mac") ? "osx" : "linux";
    String processor = System.getProperty("os.arch").replace("x86_64", "amd64");
    File lib = new File(System.getProperty("java.class.path")).getAbsoluteFile().getParentFile();
    File folder = new File(lib, prefix + "/" + family + "/" + processor);
    if (!windows) {
      System.load(new File(folder, System.mapLibraryName("z3java")).getPath());
      return;
    }
    // Windows does not look for a library's dependencies beside it.
    for (String name : List.of("vcruntime140", "vcruntime140_1", "libz3", "libz3java")) {
      File library = new File(folder, name + ".dll");
      if (library.exists()) {
        System.load(library.getPath());
      }
    }
  }
}
