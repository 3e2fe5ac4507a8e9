package dev.bmc.frontend.model;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.frontend.resolve.Linker;
import dev.bmc.frontend.resolve.ResolvedSpec;
import dev.bmc.frontend.resolve.Target;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Config;
import dev.bmc.frontend.syntax.Config.Assignment;
import dev.bmc.frontend.syntax.Node;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells the linker the values of the constants, and the replacements of definitions. */
final class ConstantBinder {
  /** The value of a PlusCal variable that is given none: a model value, unless the cfg sets it. */
  private static final String PLUSCAL_DEFAULT = "defaultInitValue";

  private final ResolvedSpec spec;
  private final Linker linker;
  private final Formulas formulas;
  private final Problems problems;
  private final Map<String, String> written = new LinkedHashMap<>();
  private final List<Constant> unset = new ArrayList<>();

  ConstantBinder(ResolvedSpec spec, Linker linker, Formulas formulas, Problems problems) {
    this.spec = spec;
    this.linker = linker;
    this.formulas = formulas;
    this.problems = problems;
  }

  Map<String, String> written() {
    return Collections.unmodifiableMap(written);
  }

  void bind(Config config, ModelOptions options) {
    Map<String, List<Assignment>> byName = new LinkedHashMap<>();
    for (Assignment assignment : config.assignments()) {
      Name module = assignment.module();
      String key = (module == null ? "" : "[" + module.text() + "]") + assignment.name().text();
      byName.putIfAbsent(key, new ArrayList<>());
      requireNonNull(byName.get(key)).add(assignment);
    }
    for (Map.Entry<String, List<Assignment>> entry : byName.entrySet()) {
      if (!options.constants().containsKey(entry.getKey())) {
        bind(entry.getKey(), entry.getValue());
      }
    }
    for (Map.Entry<String, String> flag : options.constants().entrySet()) {
      bindFlag(Formulas.fromFlag("--const", flag.getKey()), flag.getValue());
    }
  }

  /** Only an operator given by cases, {@code F(1) = a F(2) = b}, has several assignments. */
  private void bind(String key, List<Assignment> assignments) {
    Assignment last = assignments.get(assignments.size() - 1);
    Name name = last.name();
    Target target = last.module() == null ? spec.find(name) : spec.findIn(last.module(), name);
    if (target == null && last.module() == null && !last.replacement()) {
      spec.note(name.span(), "Unused: " + formulas.unknown(name));
      return;
    } else if (target == null) {
      problems.add(name.span(), unknown(last));
      return;
    } else if (!isReplaceable(target, name)) {
      return;
    }
    String text = last.value().span().text();
    for (Assignment other : assignments) {
      if (other.arguments().isEmpty() && !other.value().span().text().equals(text)) {
        problems.add(name.span(), "'" + name.text() + "' is given two values");
      }
    }
    written.put(key, last.arguments().isEmpty() ? text : "by cases");
    if (last.replacement()) {
      replace(target, new Name(text, last.value().span()));
    } else {
      linker.replace(target, target.redefine(target.parameters(), byCases(target, assignments)));
    }
  }

  private String unknown(Assignment assignment) {
    Name module = assignment.module();
    return module == null
        ? formulas.unknown(assignment.name())
        : "Module " + module.text() + " does not define '" + assignment.name().text() + "'";
  }

  private boolean isReplaceable(Target target, Name name) {
    if (!target.isReplaceable()) {
      problems.add(name.span(), "'" + name.text() + "' is neither a constant nor a definition");
    }
    return target.isReplaceable();
  }

  private void replace(Target target, Name name) {
    Target replacement = spec.find(name);
    if (replacement == null) {
      problems.add(name.span(), formulas.unknown(name));
    } else if (!replacement.signature().equals(target.signature())) {
      problems.add(
          name.span(), "'" + name.text() + "' must take the parameters of '" + target.name() + "'");
    } else {
      linker.replace(target, target.redefine(replacement.parameters(), replacement.use()));
    }
  }

  /** A value without arguments holds for all of them. */
  private Expr byCases(Target target, List<Assignment> assignments) {
    Span span = assignments.get(0).name().span();
    List<Expr> parameters = new ArrayList<>();
    for (Local parameter : target.parameters()) {
      parameters.add(new Expr.LocalRef(parameter, List.of(), span));
    }
    Expr cases = new Expr.Apply(Builtin.NO_CASE_ARM, List.of(), span);
    for (Assignment assignment : assignments) {
      List<Expr> arguments = values(assignment.arguments());
      Expr value = value(assignment.value());
      if (arguments.isEmpty()) {
        cases = value;
      } else if (!target.signature().equals(Collections.nCopies(arguments.size(), 0))) {
        problems.add(
            assignment.name().span(), "These arguments do not fit '" + target.name() + "'");
      } else {
        List<Expr> sides =
            List.of(
                new Expr.Apply(Builtin.TUPLE, parameters, span),
                new Expr.Apply(Builtin.TUPLE, arguments, span));
        Expr matches = new Expr.Apply(Builtin.EQUAL, sides, span);
        cases = new Expr.Apply(Builtin.IF, List.of(matches, value, cases), span);
      }
    }
    return cases;
  }

  private static List<Expr> values(List<Node> nodes) {
    List<Expr> values = new ArrayList<>();
    for (Node node : nodes) {
      values.add(value(node));
    }
    return values;
  }

  private static Expr value(Node node) {
    Span span = node.span();
    if (node instanceof Node.Numeral numeral) {
      return new Expr.IntLiteral(numeral.value(), span);
    } else if (node instanceof Node.Text text) {
      return new Expr.StringLiteral(text.value(), span);
    } else if (node instanceof Node.Form form) {
      Builtin operator = form.shape() == Node.Shape.SET ? Builtin.SET_OF : Builtin.TUPLE;
      return new Expr.Apply(operator, values(form.operands()), span);
    }
    String word = span.text();
    return word.equals("TRUE") || word.equals("FALSE")
        ? new Expr.BoolLiteral(word.equals("TRUE"), span)
        : new Expr.ModelValueLiteral(word, span);
  }

  private void bindFlag(Name name, String value) {
    Target target = spec.find(name);
    written.put(name.text(), value);
    if (target == null) {
      problems.add(name.span(), formulas.unknown(name));
    } else if (!target.parameters().isEmpty()) {
      replace(target, Formulas.fromFlag("--const " + name.text(), value));
    } else if (isReplaceable(target, name)) {
      Source text = new Source("--const " + name.text(), value);
      Expr expr = spec.expression(text, InputException.Kind.CONFIG);
      linker.replace(target, target.redefine(List.of(), expr));
    }
  }

  /**
   * Deals with the constants that have no value yet, and returns those that {@code --cinit} leaves
   * open. Throws if anything about the constants is wrong.
   */
  List<Variable> settle(ModelOptions options) {
    String cinitName = options.cinit();
    Target cinit =
        cinitName == null ? null : formulas.target(Formulas.fromFlag("--cinit", cinitName));
    problems.throwIfAny();
    Set<String> picked = new HashSet<>();
    if (cinit != null) {
      findPicked(cinit.use(), picked, new HashSet<>());
      picked.removeAll(options.constants().keySet());
    }
    List<Variable> rigid = new ArrayList<>();
    for (Constant constant : spec.constants()) {
      boolean hasValue = linker.hasValue(constant);
      if (cinit != null
          && constant.arity() == 0
          && (!hasValue || picked.contains(constant.name()))) {
        written.remove(constant.name());
        rigid.add(linker.leaveOpen(constant));
      } else if (!hasValue) {
        standIn(constant);
      }
    }
    return rigid;
  }

  private void standIn(Constant constant) {
    String name = constant.name();
    Span span = constant.span();
    Expr value;
    if (name.equals(PLUSCAL_DEFAULT)) {
      value = new Expr.ModelValueLiteral(name, span);
      spec.addWord(name);
    } else {
      Expr reason = new Expr.StringLiteral(noValue(constant), span);
      value = new Expr.Apply(Builtin.UNSUPPORTED, List.of(reason), span);
      unset.add(constant);
    }
    Target target = requireNonNull(spec.find(new Name(name, span)));
    linker.replace(target, target.redefine(target.parameters(), value));
  }

  /** Called once all formulas are linked: a constant that none of them reaches needs no value. */
  void requireValuesOfUsed() {
    for (Constant constant : unset) {
      if (linker.isUsed(constant)) {
        problems.add(constant.span(), noValue(constant));
      }
    }
  }

  private static String noValue(Constant constant) {
    return "The constant '" + constant.name() + "' has no value; set it in the cfg or with --const";
  }

  /** The constants C of which the predicate says {@code C = e}, {@code C \in S} or the like. */
  private static void findPicked(Expr expr, Set<String> picked, Set<Definition> seen) {
    if (expr instanceof Expr.Call call && seen.add(call.definition())) {
      findPicked(call.definition().body(), picked, seen);
    } else if (expr instanceof Expr.Let let) {
      findPicked(let.body(), picked, seen);
    } else if (expr instanceof Expr.Binder binder && binder.binding() == Expr.Binding.EXISTS) {
      findPicked(binder.body(), picked, seen);
    } else if (expr instanceof Expr.Apply apply) {
      switch (apply.operator()) {
        case AND, OR -> {
          for (Expr operand : apply.arguments()) {
            findPicked(operand, picked, seen);
          }
        }
        case EQUAL, IN, SUBSET_EQ -> {
          Expr left = apply.arguments().get(0);
          if (left instanceof Expr.Apply primed && primed.operator() == Builtin.PRIME) {
            left = primed.arguments().get(0);
          }
          if (left instanceof Expr.ConstantRef reference) {
            picked.add(reference.constant().name());
          }
        }
        default -> {}
      }
    }
  }
}
