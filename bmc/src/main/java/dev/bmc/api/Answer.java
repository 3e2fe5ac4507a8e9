package dev.bmc.api;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A job's part of a {@link Result}. Built up by one thread, then handed over. */
final class Answer {
  static final String OUT_OF_MEMORY = "The Java heap is full";
  static final String NO_INITIAL_STATE =
      "No state satisfies the initial predicate, so nothing is checked.";

  private final Verdict verdict;
  private final String message;
  @Nullable Engine engine;
  @Nullable String method;
  boolean complete;
  boolean cutShort;
  Result.@Nullable Counts counts;
  Result.@Nullable StatesWithin statesWithin;
  @Nullable String output;
  final List<Diagnostic> errors = new ArrayList<>();
  final List<Diagnostic> warnings = new ArrayList<>();
  final List<Failure> failures = new ArrayList<>();
  final List<Table> tables = new ArrayList<>();
  final List<Table> statistics = new ArrayList<>();

  Answer(Verdict verdict, String message) {
    this.verdict = verdict;
    this.message = message;
  }

  static Answer unknown(String message) {
    return new Answer(Verdict.UNKNOWN, message);
  }

  /** A search met a limit, or something that it cannot do. */
  static Answer stopped(Diagnostic reason) {
    return reason.span() == null
        ? unknown(Phrases.sentence(reason.message()))
        : rejecting(Verdict.UNKNOWN, List.of(reason));
  }

  static Answer holds(String scope, boolean complete) {
    Answer answer = new Answer(Verdict.OK, "Nothing is violated " + scope + ".");
    answer.complete = complete;
    return answer;
  }

  static Answer printing(String message, String output) {
    Answer answer = new Answer(Verdict.OK, message);
    answer.output = output;
    return answer;
  }

  static Answer rejecting(Verdict verdict, List<Diagnostic> errors) {
    Diagnostic first = errors.get(0);
    String place = first.span() == null ? "" : first.span().position() + ": ";
    Answer answer = new Answer(verdict, place + Phrases.sentence(first.message()));
    answer.errors.addAll(errors);
    return answer;
  }

  /** Runs the work, and turns each way in which it may end into a verdict. */
  static Answer of(Supplier<Answer> work) {
    try {
      return work.get();
    } catch (InputException e) {
      Verdict verdict =
          switch (e.kind()) {
            case SYNTAX -> Verdict.SYNTAX_ERROR;
            case TYPE -> Verdict.TYPE_ERROR;
            case CONFIG -> Verdict.CONFIG_ERROR;
          };
      return rejecting(verdict, e.diagnostics());
    } catch (UnsupportedException e) {
      return stopped(e.diagnostic());
    } catch (CancellationException e) {
      return unknown("Interrupted.");
    } catch (OutOfMemoryError e) {
      return unknown(OUT_OF_MEMORY + ".");
    } catch (StackOverflowError e) {
      return unknown("The spec nests or recurses too deeply.");
    } catch (LinkageError e) {
      return unknown("A library cannot be loaded: " + e + ".");
    } catch (RuntimeException | AssertionError e) {
      StackTraceElement[] frames = e.getStackTrace();
      return unknown(
          "A fault of bmc: " + e + (frames.length == 0 ? "." : " at " + frames[0] + "."));
    }
  }

  /** The same findings under another conclusion. */
  Answer restated(Verdict conclusion, String sentence) {
    Answer answer = new Answer(conclusion, sentence);
    answer.engine = engine;
    answer.counts = counts;
    answer.errors.addAll(errors);
    answer.warnings.addAll(warnings);
    answer.failures.addAll(failures);
    answer.tables.addAll(tables);
    answer.statistics.addAll(statistics);
    return answer;
  }

  void warnOfIdle(List<String> actions, @Nullable Integer length) {
    if (!actions.isEmpty() && !Integer.valueOf(0).equals(length)) {
      warn(
          "Never enabled"
              + (complete || length == null ? ": " : " within the bound: ")
              + String.join(", ", actions)
              + ".");
    }
  }

  void warn(String sentence) {
    warnings.add(new Diagnostic(null, sentence));
  }

  Verdict verdict() {
    return verdict;
  }

  String message() {
    return message;
  }
}
