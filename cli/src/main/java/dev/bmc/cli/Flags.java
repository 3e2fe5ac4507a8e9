package dev.bmc.cli;

import static dev.bmc.cli.Flag.positional;
import static dev.bmc.cli.Flag.repeated;
import static dev.bmc.cli.Flag.single;
import static dev.bmc.cli.Flag.toggle;

import java.util.ArrayList;
import java.util.List;

/** The flags that several commands share. */
final class Flags {
  static final Flag SPEC = positional("SPEC", "The root module; .tla may be left off.");

  static final Flag CONFIG =
      single("--config", "FILE", "The cfg to read. Default: SPEC.cfg, if it exists.");
  static final Flag NO_CONFIG = toggle("--no-config", "Read no cfg.");
  static final Flag INIT =
      single("--init", "NAME", "The initial predicate. Default: the cfg's, else Init.");
  static final Flag NEXT =
      single("--next", "NAME", "The next-state action. Default: the cfg's, else Next.");
  static final Flag INV =
      repeated("--inv", "A,B", "State, action and trace invariants, in place of the cfg's.");
  static final Flag TEMPORAL =
      repeated("--temporal", "P,Q", "Temporal properties, in place of the cfg's.");
  static final Flag CINIT =
      single("--cinit", "NAME", "Leave the constants symbolic, constrained by this predicate.");
  static final Flag CONST =
      repeated("--const", "NAME=EXPR", "Set a constant to a TLA+ expression. Repeatable.");
  static final Flag NO_DEADLOCK = toggle("--no-deadlock", "Do not check for deadlock.");
  static final Flag LIB =
      repeated("--lib", "DIR", "A folder or jar of more modules; also TLA_PATH. Repeatable.");

  static final Flag LENGTH =
      single("--length", "N", "The most steps; 0 means the initial states. Default: 10.");
  static final Flag ENGINE =
      single("--engine", "ENGINE", "symbolic, explicit, or auto (default), which races both.");
  static final Flag WORKERS = single("--workers", "N", "Threads to use. Default: all cores.");
  static final Flag TIMEOUT =
      single("--timeout", "SECONDS", "End with 'unknown' after this long. Default: no limit.");

  static final Flag OUT_DIR =
      single("--out-dir", "DIR", "Where counterexamples go. Default: under ~/.cache/bmc.");
  static final Flag STATS =
      toggle("--stats", "Show states, and encoding and solving time, by depth.");
  static final Flag REPORT = single("--report", "FILE", "Write a self-contained HTML report.");
  static final Flag JSON = toggle("--json", "Print one JSON object and nothing else on stdout.");

  private Flags() {}

  /** The flags of a command that searches a model: the spec, its own, then the shared ones. */
  static List<Flag> search(Flag... own) {
    List<Flag> all = new ArrayList<>();
    all.add(SPEC);
    all.addAll(List.of(own));
    all.addAll(List.of(CONFIG, NO_CONFIG, INIT, NEXT, INV, TEMPORAL, CINIT, CONST, NO_DEADLOCK));
    all.addAll(List.of(LIB, WORKERS, TIMEOUT, OUT_DIR, STATS, REPORT, JSON));
    return all;
  }
}
