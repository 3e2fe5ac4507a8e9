package dev.bmc.frontend.source;

/** A place in a user's file; lines and columns count from 1. */
public record Position(String file, int line, int column, String lineText) {
  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
