package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Algorithm.Binding;
import dev.bmc.frontend.pluscal.Algorithm.Routine;
import dev.bmc.frontend.pluscal.Expression.Role;
import dev.bmc.frontend.pluscal.Statement.Call;
import dev.bmc.frontend.pluscal.Statement.Goto;
import dev.bmc.frontend.pluscal.Statement.Label;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives every label, routine and local variable a name of its own, since the translation has one
 * name space. Users' properties mention these names, so they are the standard translator's: of
 * those that clash, all but the last get an underscore and as much of their owner's name as needed.
 */
final class Names {
  /** In the order of renaming; the digit extends a name when the owner's name is used up. */
  private enum Kind {
    GLOBAL('0'),
    LABEL('1'),
    PROCEDURE('2'),
    PROCESS('3'),
    PROCESS_VARIABLE('4'),
    PROCEDURE_VARIABLE('5'),
    PARAMETER('6');

    private final char digit;

    Kind(char digit) {
      this.digit = digit;
    }
  }

  private record Entry(Kind kind, String owner, String name) {}

  private final Algorithm algorithm;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Map<String, String> unique = new HashMap<>();

  private Names(Algorithm algorithm) {
    this.algorithm = algorithm;
  }

  static Algorithm makeUnique(Algorithm algorithm) {
    Names names = new Names(algorithm);
    names.declareAll();
    names.choose();
    return algorithm.with(
        names.rename(algorithm.procedures()), names.rename(algorithm.processes()));
  }

  private void declareAll() {
    declare(Kind.GLOBAL, "", "pc", algorithm.start());
    if (!algorithm.procedures().isEmpty()) {
      declare(Kind.GLOBAL, "", "stack", algorithm.start());
    }
    declare(Kind.GLOBAL, "", algorithm.globals());
    for (Routine routine : algorithm.routines()) {
      boolean process = routine.identity() != null;
      if (!routine.name().isEmpty()) {
        declare(process ? Kind.PROCESS : Kind.PROCEDURE, "", routine.name(), routine.at());
      }
      declare(
          process ? Kind.PROCESS_VARIABLE : Kind.PROCEDURE_VARIABLE,
          routine.name(),
          routine.locals());
      declare(Kind.PARAMETER, routine.name(), routine.parameters());
      for (Label label : routine.labels()) {
        declare(Kind.LABEL, routine.name(), label.name(), label.at());
      }
    }
  }

  private void declare(Kind kind, String owner, List<Binding> variables) {
    for (Binding variable : variables) {
      String name = variable.name();
      if (entries.containsKey(key(Kind.GLOBAL, "", name))) {
        boolean reserved =
            name.equals("pc") || (name.equals("stack") && !algorithm.procedures().isEmpty());
        throw algorithm.fault(
            variable.at(),
            name
                + (reserved
                    ? " is a variable of the translation"
                    : " is already a global variable"));
      }
      declare(kind, owner, name, variable.at());
    }
  }

  private void declare(Kind kind, String owner, String name, int at) {
    if (entries.put(key(kind, owner, name), new Entry(kind, owner, name)) != null) {
      throw algorithm.fault(
          at, name + " is declared twice" + (owner.isEmpty() ? "" : " in " + owner));
    }
    count(name, 1);
  }

  private static String key(Kind kind, String owner, String name) {
    String space =
        switch (kind) {
          case LABEL -> "label ";
          case PROCEDURE, PROCESS -> "routine ";
          default -> "variable ";
        };
    return space + owner + " " + name;
  }

  private int count(String name, int change) {
    int count = uses.getOrDefault(name, 0) + change;
    uses.put(name, count);
    return count;
  }

  private void choose() {
    for (Kind kind : Kind.values()) {
      for (Map.Entry<String, Entry> keyed : entries.entrySet()) {
        Entry entry = keyed.getValue();
        if (entry.kind() == kind && kind != Kind.GLOBAL) {
          String suffix = "_" + entry.owner();
          String name = entry.name();
          count(name, -1);
          for (int i = 0; uses.getOrDefault(name, 0) > 0; i++) {
            name += i < suffix.length() ? suffix.charAt(i) : kind.digit;
          }
          count(name, 1);
          unique.put(keyed.getKey(), name);
        }
      }
    }
  }

  private String name(Kind kind, String owner, String name) {
    return unique.getOrDefault(key(kind, owner, name), name);
  }

  private List<Routine> rename(List<Routine> routines) {
    List<Routine> result = new ArrayList<>();
    for (Routine routine : routines) {
      String owner = routine.name();
      Map<String, Expression> replacements = new HashMap<>();
      for (Binding variable : routine.variables()) {
        String name = name(Kind.PARAMETER, owner, variable.name());
        replacements.put(
            variable.name(), new Expression.Builder(variable.at()).add(name, Role.NAME).build());
      }
      Substitution variables = new Substitution(algorithm.source(), replacements, "");
      result.add(
          new Routine(
              name(Kind.PROCESS, "", owner),
              routine.identity(),
              routine.fairness(),
              rename(routine.parameters(), owner, variables),
              rename(routine.locals(), owner, variables),
              renameTargets(variables.block(routine.body()), owner),
              routine.at()));
    }
    return result;
  }

  private List<Binding> rename(List<Binding> bindings, String owner, Substitution variables) {
    List<Binding> result = new ArrayList<>();
    for (Binding b : bindings) {
      result.add(
          new Binding(
              name(Kind.PARAMETER, owner, b.name()),
              b.picks(),
              variables.expression(b.value()),
              b.at()));
    }
    return result;
  }

  private List<Statement> renameTargets(List<Statement> block, String owner) {
    List<Statement> result = new ArrayList<>();
    for (Statement statement : block) {
      if (statement instanceof Label s) {
        result.add(new Label(name(Kind.LABEL, owner, s.name()), s.modifier(), s.at()));
      } else if (statement instanceof Goto s) {
        if (!s.label().equals("Done") && !entries.containsKey(key(Kind.LABEL, owner, s.label()))) {
          throw algorithm.fault(
              s.at(), "there is no label " + s.label() + (owner.isEmpty() ? "" : " in " + owner));
        }
        result.add(new Goto(name(Kind.LABEL, owner, s.label()), s.at()));
      } else if (statement instanceof Call s) {
        result.add(new Call(name(Kind.PROCEDURE, "", s.procedure()), s.arguments(), s.at()));
      } else {
        List<List<Statement>> blocks = new ArrayList<>();
        for (List<Statement> inner : statement.blocks()) {
          blocks.add(renameTargets(inner, owner));
        }
        result.add(statement.withBlocks(blocks));
      }
    }
    return result;
  }
}
