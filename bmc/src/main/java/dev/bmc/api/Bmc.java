package dev.bmc.api;

import dev.bmc.explicit.simulate.Simulation;
import java.util.function.Consumer;

/**
 * The checks. Each call blocks until it has a result, and reports bad input, limits and lack of
 * memory as verdicts, not as exceptions. Interrupting the calling thread ends a call with {@link
 * Verdict#UNKNOWN}. Calls share nothing, so any number can run at once.
 */
public final class Bmc {
  public static final String VERSION = "0.1.0";

  private Bmc() {}

  /** Looks for a violation within {@link Request#length} steps. */
  public static Result check(Request request) {
    return Supervisor.run(request, Searches::check);
  }

  /** The same, with the symbolic engine run by a backend. */
  public static Result check(Request request, Backend backend) {
    return Supervisor.run(request, run -> Searches.check(run, backend));
  }

  /** Visits every reachable state, breadth first. */
  public static Result explore(Request request) {
    return Supervisor.run(request, Searches::explore);
  }

  /** The same, with the search run by a backend. */
  public static Result explore(Request request, Backend backend) {
    return Supervisor.run(request, run -> Searches.explore(run, backend));
  }

  /** Looks for a proof for every length, or a counterexample of any length. */
  public static Result prove(Request request) {
    return Supervisor.run(request, Searches::prove);
  }

  /** Runs both engines; the verdict is {@code OK} when they agree, whatever they found. */
  public static Result compare(Request request) {
    return Supervisor.run(request, Comparison::run);
  }

  /** Makes random runs, and shrinks the first that fails. */
  public static Result simulate(Request request, Simulation simulation) {
    return simulate(request, simulation, 0, trace -> {});
  }

  /** Also gives the first runs to the receiver, in order, on another thread. */
  public static Result simulate(
      Request request, Simulation simulation, long traces, Consumer<Trace> receiver) {
    return Supervisor.run(
        request, run -> SimulationRun.simulate(run, simulation, traces, receiver));
  }

  /** Checks that a recorded execution is a behavior of the spec. */
  public static Result conform(Request request, LogOptions log) {
    return Supervisor.run(request, run -> ConformanceRun.conform(run, log));
  }

  /** Checks the root module's syntax, and reads no other module. */
  public static Result checkSyntax(Request request) {
    return Supervisor.run(request, Inspections::checkSyntax);
  }

  /** Checks syntax, names, arities and levels. */
  public static Result parse(Request request) {
    return Supervisor.run(request, Inspections::parse);
  }

  /** The result's output lists the types. */
  public static Result typecheck(Request request) {
    return Supervisor.run(request, Inspections::typecheck);
  }

  /** The result's output is the module with its PlusCal translated. */
  public static Result translate(Request request) {
    return Supervisor.run(request, Inspections::translate);
  }

  /** Writes the translation into the spec's file; over an edited one only if forced. */
  public static Result translateInPlace(Request request, boolean force) {
    return Supervisor.run(request, run -> Inspections.translateInPlace(run, force));
  }

  /** The result's output is the value of a constant expression, as TLA+. */
  public static Result eval(String expression, Request request) {
    return Supervisor.run(request, run -> Inspections.eval(expression, run));
  }
}
