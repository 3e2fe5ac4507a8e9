package dev.bmc.api;

import java.util.List;

/** Measurements. A cell is a {@code String}, a {@code Long}, or a {@code Double} of seconds. */
public record Table(String title, List<String> columns, List<List<Object>> rows) {
  public boolean isNumeric(int column) {
    return !rows.isEmpty() && rows.get(0).get(column) instanceof Number;
  }
}
