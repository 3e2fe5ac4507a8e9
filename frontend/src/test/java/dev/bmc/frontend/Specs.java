package dev.bmc.frontend;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import java.util.List;

/** Small specs from text, and their IR as S-expressions. In a table, ¶ stands for a line break. */
final class Specs {
  private Specs() {}

  /** The units start on line 2. */
  static Source module(String units) {
    return new Source("M.tla", "---- MODULE M ----\n" + lines(units) + "\n====\n");
  }

  static String lines(String text) {
    return text.replace('¶', '\n');
  }

  static Definition definition(Spec spec, String name) {
    return spec.definitions().stream()
        .filter(definition -> definition.name().equals(name))
        .reduce((first, last) -> last)
        .orElseThrow();
  }

  /** The body of {@code op}. */
  static String op(String units) {
    return show(definition(Frontend.load(module(units)), "op").body());
  }

  static String errors(InputException.Kind kind, Runnable action) {
    InputException thrown = catchThrowableOfType(InputException.class, action::run);
    if (thrown == null || thrown.kind() != kind) {
      throw new AssertionError("Expected an error of kind " + kind, thrown);
    }
    return thrown.diagnostics().stream().map(Specs::brief).collect(joining(" ¶ "));
  }

  static String brief(Diagnostic error) {
    return error.span() == null ? error.message() : error.span().position() + " " + error.message();
  }

  static String show(Expr expr) {
    String head = head(expr);
    List<Expr> children = expr.children();
    return children.isEmpty()
        ? head
        : children.stream().map(Specs::show).collect(joining(" ", "(" + head + " ", ")"));
  }

  private static String head(Expr expr) {
    if (expr instanceof Expr.BoolLiteral e) {
      return e.value() ? "TRUE" : "FALSE";
    } else if (expr instanceof Expr.IntLiteral e) {
      return e.value().toString();
    } else if (expr instanceof Expr.StringLiteral e) {
      return '"' + e.value() + '"';
    } else if (expr instanceof Expr.ModelValueLiteral e) {
      return "#" + e.name();
    } else if (expr instanceof Expr.VariableRef e) {
      return e.variable().name();
    } else if (expr instanceof Expr.ConstantRef e) {
      return e.constant().name();
    } else if (expr instanceof Expr.LocalRef e) {
      return e.local().name();
    } else if (expr instanceof Expr.Call e) {
      return e.definition().name();
    } else if (expr instanceof Expr.Apply e) {
      return e.operator().name();
    } else if (expr instanceof Expr.Lambda e) {
      return "LAMBDA " + e.parameters();
    } else if (expr instanceof Expr.Let e) {
      return e.definitions().stream().map(Specs::show).collect(joining("; ", "LET ", " IN"));
    } else if (expr instanceof Expr.Binder e) {
      return e.binding() + " " + e.bound().local();
    } else if (expr instanceof Expr.SetMap e) {
      return "MAP " + e.bounds().stream().map(Expr.Bound::local).toList();
    } else if (expr instanceof Expr.RecordOf e) {
      return "RECORD " + e.fields();
    }
    return expr instanceof Expr.RecordSet e ? "RECORDS " + e.fields() : "EXCEPT";
  }

  static String show(Definition definition) {
    String parameters = definition.parameters().isEmpty() ? "" : definition.parameters().toString();
    return definition.name() + parameters + " == " + show(definition.body());
  }
}
