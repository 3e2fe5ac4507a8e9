package dev.bmc.cli;

import java.io.PrintWriter;

/**
 * Where a command writes, and what it may assume about the reader.
 *
 * @param width the columns that a line should fit
 */
record Terminal(
    PrintWriter out, PrintWriter err, boolean colour, int width, ProgressLine progress) {
  private static final int DEFAULT_WIDTH = 100;
  private static final int LEAST_WIDTH = 40;

  enum Style {
    BOLD("1"),
    FAINT("2"),
    RED("1;31"),
    GREEN("1;32"),
    YELLOW("1;33"),
    CYAN("36");

    private final String code;

    Style(String code) {
      this.code = code;
    }
  }

  static Terminal plain(PrintWriter out, PrintWriter err) {
    return new Terminal(out, err, false, DEFAULT_WIDTH, ProgressLine.periodic(err));
  }

  /** The Unix launcher says which streams are terminals, and how wide: Java 17 cannot tell. */
  static Terminal detect(PrintWriter out, PrintWriter err) {
    boolean capable = !"dumb".equals(System.getenv("TERM"));
    String noColour = System.getenv("NO_COLOR");
    boolean colour =
        capable && Boolean.getBoolean("bmc.tty.out") && (noColour == null || noColour.isEmpty());
    int columns = Integer.getInteger("bmc.columns", 0);
    int width = columns == 0 ? DEFAULT_WIDTH : Math.max(LEAST_WIDTH, columns);
    boolean live = capable && Boolean.getBoolean("bmc.tty.err");
    ProgressLine progress = live ? ProgressLine.live(err, width) : ProgressLine.periodic(err);
    return new Terminal(out, err, colour, width, progress);
  }

  String paint(Style style, String text) {
    return colour ? "\033[" + style.code + "m" + text + "\033[0m" : text;
  }
}
