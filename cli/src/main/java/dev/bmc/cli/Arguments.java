package dev.bmc.cli;

import static java.util.Objects.requireNonNull;

import dev.bmc.api.Engine;
import dev.bmc.api.Request;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** A parsed command line. A flag that the command does not have reads as not given. */
final class Arguments {
  private final ParseResult parsed;
  private final ProgressLine progress;

  Arguments(ParseResult parsed, ProgressLine progress) {
    this.parsed = parsed;
    this.progress = progress;
  }

  boolean has(Flag flag) {
    return !all(flag).isEmpty();
  }

  /** Every value given, in order. */
  List<String> all(Flag flag) {
    for (ArgSpec positional : parsed.matchedPositionals()) {
      if (flag.kind() == Flag.Kind.POSITIONAL && positional.paramLabel().equals(flag.label())) {
        return positional.originalStringValues();
      }
    }
    ArgSpec option = parsed.matchedOption(flag.name());
    if (option == null) {
      return List.of();
    }
    if (flag.kind() == Flag.Kind.SWITCH) {
      return option.<Boolean>getValue() ? List.of("") : List.of();
    }
    return option.originalStringValues();
  }

  /** The last value given. */
  @Nullable String text(Flag flag) {
    List<String> values = all(flag);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  /** The value of a positional parameter, or of an option known to be there. */
  String required(Flag flag) {
    return requireNonNull(text(flag));
  }

  @Nullable Path path(Flag flag) {
    return has(flag) ? Path.of(required(flag)) : null;
  }

  long number(Flag flag, long least, long most) {
    String text = required(flag);
    String wanted = flag.name() + " takes a whole number from " + least + " to " + most;
    try {
      long value = Long.parseLong(text);
      if (value >= least && value <= most) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw misuse(wanted + ", not '" + text + "'.");
    }
    throw misuse(wanted + ", not " + text + ".");
  }

  /** As a POSIX shell would take it. */
  String commandLine() {
    StringBuilder line = new StringBuilder(parsed.commandSpec().name());
    for (String word : parsed.originalArgs()) {
      boolean plain = word.matches("[\\w./=,:+-]+");
      line.append(' ').append(plain ? word : "'" + word.replace("'", "'\\''") + "'");
    }
    return line.toString();
  }

  ParameterException misuse(String message) {
    return new ParameterException(parsed.commandSpec().commandLine(), message);
  }

  /** A request for the SPEC parameter, with all the shared flags applied. */
  Request.Builder request() {
    return configure(Request.of(Path.of(required(Flags.SPEC))));
  }

  Request.Builder configure(Request.Builder request) {
    if (has(Flags.CONFIG) && has(Flags.NO_CONFIG)) {
      throw misuse("--config and --no-config exclude each other.");
    }
    request
        .config(path(Flags.CONFIG))
        .noConfig(has(Flags.NO_CONFIG))
        .init(text(Flags.INIT))
        .next(text(Flags.NEXT))
        .invariants(names(Flags.INV))
        .temporal(names(Flags.TEMPORAL))
        .cinit(text(Flags.CINIT))
        .noDeadlock(has(Flags.NO_DEADLOCK))
        .printer(progress::print)
        .progress(progress);
    for (String binding : all(Flags.CONST)) {
      int equals = binding.indexOf('=');
      if (equals <= 0) {
        throw misuse("--const takes NAME=EXPR, not '" + binding + "'.");
      }
      request.constant(binding.substring(0, equals).strip(), binding.substring(equals + 1));
    }
    for (String library : all(Flags.LIB)) {
      request.library(Path.of(library));
    }
    if (has(Flags.LENGTH)) {
      request.length((int) number(Flags.LENGTH, 0, Request.MAX_LENGTH));
    }
    if (has(Flags.WORKERS)) {
      request.workers((int) number(Flags.WORKERS, 1, Request.MAX_WORKERS));
    }
    if (has(Flags.TIMEOUT)) {
      request.timeout(seconds(Flags.TIMEOUT));
    }
    if (has(Flags.ENGINE)) {
      request.engine(engine(required(Flags.ENGINE)));
    }
    return request;
  }

  Duration seconds(Flag flag) {
    String text = required(flag);
    String wanted = flag.name() + " takes a positive number of seconds, not '" + text + "'.";
    try {
      long millis = (long) Math.ceil(1000 * new BigDecimal(text).doubleValue());
      if (millis > 0) {
        return Duration.ofMillis(millis);
      }
    } catch (NumberFormatException e) {
      throw misuse(wanted);
    }
    throw misuse(wanted);
  }

  private Engine engine(String label) {
    for (Engine engine : Engine.values()) {
      if (engine.label().equals(label)) {
        return engine;
      }
    }
    throw misuse("--engine takes symbolic, explicit or auto, not '" + label + "'.");
  }

  String[] names(Flag flag) {
    List<String> names = new ArrayList<>();
    for (String list : all(flag)) {
      for (String name : list.split(",", -1)) {
        if (name.isBlank()) {
          throw misuse(flag.name() + " takes names separated by commas, not '" + list + "'.");
        }
        names.add(name.strip());
      }
    }
    return names.toArray(new String[0]);
  }
}
