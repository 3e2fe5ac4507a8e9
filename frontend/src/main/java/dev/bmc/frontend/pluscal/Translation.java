package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Algorithm.Binding;
import dev.bmc.frontend.pluscal.Algorithm.Routine;
import dev.bmc.frontend.pluscal.Expression.Role;
import dev.bmc.frontend.pluscal.Statement.Await;
import dev.bmc.frontend.pluscal.Statement.Goto;
import dev.bmc.frontend.pluscal.Statement.Label;
import dev.bmc.frontend.pluscal.Statement.While;
import dev.bmc.frontend.pluscal.Steps.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the declarations and definitions that an algorithm stands for. */
final class Translation {
  private final Algorithm algorithm;
  private final Options options;
  private final Text out;
  private final boolean hasPc;
  private final boolean mayTerminate;
  private final Set<String> perProcess = new HashSet<>();
  private final List<String> variables = new ArrayList<>();

  private Translation(Algorithm algorithm, Options options, String newline) {
    this.algorithm = algorithm;
    this.options = options;
    this.out = new Text(newline);
    boolean needsPc = options.keepsPc() || !algorithm.procedures().isEmpty();
    boolean endless = false;
    boolean jumpsToDone = false;
    for (Routine routine : algorithm.routines()) {
      for (Statement statement : Statement.flatten(routine.body())) {
        needsPc |=
            statement instanceof Goto
                || (statement instanceof Label label && !label.modifier().isEmpty());
        jumpsToDone |= statement instanceof Goto jump && jump.label().equals("Done");
      }
    }
    for (Routine process : algorithm.processes()) {
      List<Statement> body = process.body();
      boolean loopsForever =
          body.size() == 2 && body.get(1) instanceof While loop && loop.test().isTrue();
      needsPc |= !loopsForever || process.labels().size() > 1;
      endless |= loopsForever;
    }
    this.hasPc = needsPc;
    this.mayTerminate = !endless || jumpsToDone || (options.keepsPc() && !algorithm.multiprocess());
  }

  static Text write(Algorithm algorithm, Options options, String newline) {
    Translation translation = new Translation(algorithm, options, newline);
    translation.declarations();
    translation.init();
    for (Routine routine : algorithm.routines()) {
      translation.actions(routine);
    }
    translation.next();
    translation.define("Spec", algorithm.start());
    new SpecWriter(algorithm, options.fairness(), translation.out).write();
    translation.termination();
    return translation.out.line(0).line(0);
  }

  private void declarations() {
    List<Binding> globals = new ArrayList<>();
    if (hasPc) {
      globals.add(control("pc"));
    }
    globals.addAll(algorithm.globals());
    if (!algorithm.procedures().isEmpty()) {
      globals.add(control("stack"));
    }
    List<Binding> all = new ArrayList<>(globals);
    for (Routine routine : algorithm.routines()) {
      for (Binding variable : routine.variables()) {
        all.add(variable);
        if (takesSelf(routine)) {
          perProcess.add(variable.name());
        }
      }
    }
    if (all.isEmpty()) {
      throw algorithm.fault(algorithm.start(), "the algorithm has no variables");
    }
    boolean hasDefault = false;
    for (Binding variable : all) {
      variables.add(variable.name());
      // Only a value that the user left out is placed at its variable.
      hasDefault |=
          variable.value().first().text().equals(Algorithm.DEFAULT_VALUE)
              && variable.value().first().offset() == variable.at();
    }
    out.at(algorithm.start()).add(hasDefault ? "CONSTANT " + Algorithm.DEFAULT_VALUE : "");
    Expression definitions = algorithm.definitions();
    if (definitions == null) {
      declare(all);
    } else {
      declare(globals);
      definitions.write(out.line(0).line(0), Scope.plain());
      declare(all.subList(globals.size(), all.size()));
    }
    define("vars", algorithm.start()).add("<< ").list(variables).add(" >>");
  }

  private Binding control(String name) {
    return new Binding(name, false, Expression.of(name, algorithm.start()), algorithm.start());
  }

  private void declare(List<Binding> bindings) {
    for (int i = 0; i < bindings.size(); i++) {
      if (i == 0) {
        out.line(0).add("VARIABLES ");
      } else if (out.add(",").column() > 64) {
        out.line("VARIABLES ".length());
      } else {
        out.add(" ");
      }
      out.add(bindings.get(i).name(), bindings.get(i).at());
    }
  }

  private void init() {
    List<Binding> identities = identities();
    if (!identities.isEmpty()) {
      define("ProcSet", algorithm.start());
      for (int i = 0; i < identities.size(); i++) {
        Binding identity = identities.get(i);
        plain(out.add(i == 0 ? "" : " \\cup ").add(identity.picks() ? "(" : "{"), identity)
            .add(identity.picks() ? ")" : "}");
      }
    }
    int column = define("Init", algorithm.start()).column();
    for (Binding global : algorithm.globals()) {
      initial(global, null, column);
    }
    for (Routine routine : algorithm.routines()) {
      Binding identity = routine.identity();
      Expression owners =
          !takesSelf(routine)
              ? null
              : identity == null ? Expression.of("ProcSet", routine.at()) : identity.value();
      for (Binding variable : routine.variables()) {
        initial(variable, owners, column);
      }
    }
    out.at(algorithm.start());
    if (!algorithm.procedures().isEmpty()) {
      out.bullet("/\\", column)
          .add(identities.isEmpty() ? "stack = << >>" : "stack = [self \\in ProcSet |-> << >>]");
    }
    if (hasPc) {
      initialPc(identities, column);
    }
  }

  /** With owners, the variable has a value for each of them. */
  private void initial(Binding variable, @Nullable Expression owners, int column) {
    out.at(variable.at())
        .bullet("/\\", column)
        .add(variable.name())
        .add(variable.picks() ? " \\in " : " = ");
    if (owners == null) {
      variable.value().writeOperand(out, Scope.plain());
      return;
    }
    owners.write(out.add(variable.picks() ? "[" : "[self \\in "), Scope.plain());
    Expression.Builder self = new Expression.Builder(variable.at());
    if (variable.picks()) {
      // One set serves all processes, so another local variable in it is read at any one of them.
      self.add("CHOOSE self \\in ").add("owners", Role.NAME).add(" : TRUE");
    } else {
      self.add("self");
    }
    Scope scope =
        new Scope(self.build().substitute(Map.of("owners", owners)), perProcess, Set.of());
    variable.value().write(out.add(variable.picks() ? " -> " : " |-> "), scope);
    out.add("]");
  }

  private void initialPc(List<Binding> identities, int column) {
    out.bullet("/\\", column).add(identities.isEmpty() ? "pc = " : "pc = [self \\in ProcSet |-> ");
    int arms = out.column() + 2;
    for (int i = 0; i < algorithm.processes().size(); i++) {
      if (identities.size() > 1) {
        Binding identity = identities.get(i);
        (i == 0 ? out.add("CASE") : out.line(arms).add("[]"))
            .add(identity.picks() ? " self \\in " : " self = ");
        identity.value().writeOperand(out, Scope.plain());
        out.add(" -> ");
      }
      out.add("\"" + algorithm.processes().get(i).firstLabel() + "\"");
    }
    out.add(identities.isEmpty() ? "" : "]");
  }

  private void actions(Routine routine) {
    Binding identity = routine.identity();
    Expression self =
        takesSelf(routine)
            ? Expression.of("self", routine.at())
            : identity == null ? null : identity.value();
    Scope scope = new Scope(self, perProcess, Set.of());
    ActionWriter writer = new ActionWriter(algorithm, variables, out);
    for (Step step : Steps.of(algorithm, routine, hasPc)) {
      Label label = step.label();
      List<Statement> code = new ArrayList<>(step.body());
      if (hasPc) {
        Expression.Builder guard = new Expression.Builder(label.at()).add("pc", Role.CONTROL);
        code.add(0, new Await(guard.add(" = \"" + label.name() + "\"").build(), label.at()));
      }
      define(
          applied(
              hasPc ? label.name() : routine.name().isEmpty() ? "Next" : routine.name(), routine),
          label.at());
      writer.action(code, scope, label.at());
    }
    if (hasPc && !routine.name().isEmpty()) {
      labels(routine, define(applied(routine.name(), routine), routine.at()).column());
    }
  }

  private void labels(Routine routine, int column) {
    for (Label label : routine.labels()) {
      out.at(label.at()).bullet("\\/", column).add(applied(label.name(), routine));
    }
  }

  private void next() {
    if (!hasPc && !algorithm.multiprocess()) {
      return;
    }
    boolean stutters = mayTerminate && options.stuttersWhenDone();
    if (stutters) {
      define("Terminating", algorithm.end() - 1).add("(" + done() + ") /\\ UNCHANGED vars");
    }
    int column = define("Next", algorithm.start()).column();
    for (Routine routine : algorithm.routines()) {
      if (routine.name().isEmpty()) {
        labels(routine, column);
      } else if (!takesSelf(routine)) {
        out.at(routine.at()).bullet("\\/", column).add(routine.name());
      }
    }
    for (Routine routine : algorithm.routines()) {
      if (takesSelf(routine)) {
        Binding identity = routine.identity();
        out.at(routine.at()).bullet("\\/", column).add("\\E self \\in ");
        (identity == null ? out.add("ProcSet") : plain(out, identity))
            .add(" : " + applied(routine.name(), routine));
      }
    }
    if (stutters) {
      out.at(algorithm.end() - 1).bullet("\\/", column).add("Terminating");
    }
  }

  private void termination() {
    if (mayTerminate) {
      define("Termination", algorithm.start()).add("<>(" + done() + ")");
    }
  }

  private String done() {
    return algorithm.multiprocess()
        ? "\\A self \\in ProcSet : pc[self] = \"Done\""
        : "pc = \"Done\"";
  }

  private List<Binding> identities() {
    List<Binding> identities = new ArrayList<>();
    for (Routine process : algorithm.processes()) {
      if (process.identity() != null) {
        identities.add(process.identity());
      }
    }
    return identities;
  }

  /** True of a process set, and of a procedure that processes share. */
  private boolean takesSelf(Routine routine) {
    Binding identity = routine.identity();
    return identity == null ? algorithm.multiprocess() : identity.picks();
  }

  private String applied(String action, Routine routine) {
    return takesSelf(routine) ? action + "(self)" : action;
  }

  private Text define(String head, int at) {
    return out.line(0).line(0).at(at).add(head + " == ");
  }

  private static Text plain(Text out, Binding identity) {
    identity.value().write(out, Scope.plain());
    return out;
  }
}
