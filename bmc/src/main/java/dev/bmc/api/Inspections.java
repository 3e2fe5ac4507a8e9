package dev.bmc.api;

import dev.bmc.eval.EvaluationException;
import dev.bmc.eval.Evaluator;
import dev.bmc.frontend.Frontend;
import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Query;
import dev.bmc.frontend.pluscal.PlusCal;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.types.TypeChecker;
import dev.bmc.types.Typing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The jobs that search nothing. */
final class Inspections {
  private Inspections() {}

  static Answer checkSyntax(Run run) {
    run.warn(Frontend.checkSyntax(run.request().requiredSpec()));
    return new Answer(Verdict.OK, "The syntax is right.");
  }

  static Answer parse(Run run) {
    String name = load(run).name();
    return new Answer(Verdict.OK, "The syntax, names and levels of " + name + " are right.");
  }

  static Answer typecheck(Run run) {
    Spec spec = load(run);
    Typing typing = TypeChecker.check(spec);
    List<Diagnostic> errors = new ArrayList<>(typing.contradictions());
    errors.addAll(typing.warnings());
    if (!errors.isEmpty()) {
      throw new InputException(InputException.Kind.TYPE, errors);
    }
    List<String> lines = new ArrayList<>();
    for (Constant constant : spec.constants()) {
      lines.add("CONSTANT " + constant.name() + ": " + typing.of(constant) + "\n");
    }
    for (Variable variable : spec.variables()) {
      lines.add("VARIABLE " + variable.name() + ": " + typing.of(variable) + "\n");
    }
    for (Definition definition : spec.definitions()) {
      if (definition.module().equals(spec.name())) {
        lines.add(definition.name() + ": " + typing.of(definition) + "\n");
      }
    }
    return Answer.printing(spec.name() + " has no type errors.", String.join("", lines));
  }

  static Answer translate(Run run) {
    return Answer.printing("The algorithm is translated.", translation(run));
  }

  static Answer translateInPlace(Run run, boolean force) {
    Path file = Frontend.specFile(run.request().requiredSpec());
    if (!force) {
      PlusCal.requireUnedited(Frontend.read(file));
    }
    try {
      Files.writeString(file, translation(run));
    } catch (IOException e) {
      return Answer.unknown(Phrases.cannotWrite(file, e));
    }
    return new Answer(Verdict.OK, "The translation in " + file + " is up to date.");
  }

  static Answer eval(String expression, Run run) {
    Request request = run.request();
    Query query = Frontend.constantExpression(expression, request.spec(), request.model());
    try {
      String value =
          new Evaluator(query.model(), List.of(), request.printer())
                  .evaluate(query.formula().expr())
                  .settled()
              + "\n";
      return Answer.printing("The expression has a value.", value);
    } catch (EvaluationException e) {
      return Failures.withoutTrace(e.violation(), e.calls());
    }
  }

  private static String translation(Run run) {
    return PlusCal.translate(Frontend.read(run.request().requiredSpec()));
  }

  private static Spec load(Run run) {
    Spec spec = Frontend.load(run.request().requiredSpec(), run.request().model().libraries());
    run.warn(spec.notes());
    return spec;
  }
}
