package dev.bmc.explicit.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.model.Properties;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A hash of all that decides which states a search finds and accepts. Comments do not count. */
public final class ModelDigest {
  private final MessageDigest digest;
  private final Map<Definition, Integer> definitions = new HashMap<>();

  private ModelDigest() {
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  public static byte[] of(Model model) {
    ModelDigest hash = new ModelDigest();
    for (Variable variable : model.variables()) {
      hash.add(variable.name());
    }
    hash.add(model.spec().words());
    Model.Behavior behavior = Objects.requireNonNull(model.behavior());
    Properties properties = model.properties();
    hash.add(properties.deadlock());
    for (List<Formula> formulas :
        List.<List<Formula>>of(
            List.of(behavior.init(), behavior.next()),
            behavior.constraints(),
            behavior.actionConstraints(),
            properties.invariants(),
            properties.actionInvariants(),
            properties.initial(),
            properties.actions(),
            model.view() == null ? List.of() : List.of(model.view()),
            model.symmetry() == null ? List.of() : List.of(model.symmetry()))) {
      hash.add(formulas.size());
      for (Formula formula : formulas) {
        hash.addTree(formula.expr());
      }
    }
    for (Definition invariant : properties.traceInvariants()) {
      hash.addTree(invariant.body());
    }
    return hash.digest.digest();
  }

  private void addTree(Expr expr) {
    add(label(expr));
    add(expr.children().size());
    for (Expr child : expr.children()) {
      addTree(child);
    }
    if (expr instanceof Expr.Call call) {
      Definition callee = call.definition();
      Integer earlier = definitions.putIfAbsent(callee, definitions.size());
      add(earlier == null ? callee.parameters() : earlier);
      if (earlier == null) {
        addTree(callee.body());
      }
    }
  }

  /** What a node has beside its children. */
  private static String label(Expr expr) {
    if (expr instanceof Expr.BoolLiteral e) {
      return "boolean " + e.value();
    } else if (expr instanceof Expr.IntLiteral e) {
      return "integer " + e.value();
    } else if (expr instanceof Expr.StringLiteral e) {
      return "string " + e.value();
    } else if (expr instanceof Expr.ModelValueLiteral e) {
      return "model value " + e.name();
    } else if (expr instanceof Expr.VariableRef e) {
      return "variable " + e.variable().index();
    } else if (expr instanceof Expr.LocalRef e) {
      return "local " + e.local().name();
    } else if (expr instanceof Expr.Apply e) {
      return "apply " + e.operator().name();
    } else if (expr instanceof Expr.Lambda e) {
      return "lambda " + e.parameters();
    } else if (expr instanceof Expr.Binder e) {
      return e.binding().name() + " " + e.bound().local().name();
    } else if (expr instanceof Expr.SetMap e) {
      return "map " + e.bounds().stream().map(Expr.Bound::local).map(Local::name).toList();
    } else if (expr instanceof Expr.RecordOf e) {
      return "record " + e.fields();
    } else if (expr instanceof Expr.RecordSet e) {
      return "records " + e.fields();
    }
    return expr instanceof Expr.Except ? "except" : expr instanceof Expr.Let ? "let" : "call";
  }

  private void add(Object part) {
    String text = part.toString();
    digest.update((text.length() + ":" + text).getBytes(UTF_8));
  }
}
