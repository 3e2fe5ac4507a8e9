package dev.bmc.differential;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a random spec, as a tree so that it can be shrunk.
 *
 * @param simplest what may stand in its place; null when nothing may
 * @param parts strings and terms
 */
record Term(String sort, String simplest, List<Object> parts) {
  static Term of(Object... parts) {
    return new Term("", null, List.of(parts));
  }

  Term or(String replacement) {
    return new Term(sort, replacement, parts);
  }

  static Term joined(List<?> items, String separator) {
    List<Object> parts = new ArrayList<>();
    for (Object item : items) {
      if (!parts.isEmpty()) {
        parts.add(separator);
      }
      parts.add(item);
    }
    return of(parts.toArray());
  }

  /** Every term that is one simplification away, the boldest first. */
  List<Term> simplifications() {
    List<Term> all = new ArrayList<>();
    if (simplest != null && !toString().equals(simplest)) {
      all.add(new Term(sort, simplest, List.of(simplest)));
    }
    if (!sort.isEmpty()) {
      addNearest(sort, all);
    }
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Term part) {
        for (Term simpler : part.simplifications()) {
          List<Object> changed = new ArrayList<>(parts);
          changed.set(i, simpler);
          all.add(new Term(sort, simplest, changed));
        }
      }
    }
    return all;
  }

  private void addNearest(String wanted, List<Term> found) {
    for (Object each : parts) {
      if (each instanceof Term part) {
        if (part.sort.equals(wanted)) {
          found.add(part);
        } else {
          part.addNearest(wanted, found);
        }
      }
    }
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    parts.forEach(text::append);
    return text.toString();
  }
}
