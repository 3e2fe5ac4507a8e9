package dev.bmc.frontend.source;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers errors, so that the user sees several at once. Past twenty, it gives up. */
public final class Problems {
  private static final int MAX = 20;

  private final InputException.Kind kind;
  private final List<Diagnostic> errors = new ArrayList<>();

  public Problems(InputException.Kind kind) {
    this.kind = kind;
  }

  public void add(@Nullable Span span, String message) {
    Diagnostic error = new Diagnostic(span, message);
    if (errors.size() < MAX && !errors.contains(error)) {
      errors.add(error);
    }
    if (errors.size() == MAX) {
      throwIfAny();
    }
  }

  public void add(InputException exception) {
    for (Diagnostic error : exception.diagnostics()) {
      add(error.span(), error.message());
    }
  }

  /** There must be an error. */
  public InputException exception() {
    return new InputException(kind, errors);
  }

  public void throwIfAny() {
    if (!errors.isEmpty()) {
      throw exception();
    }
  }
}
