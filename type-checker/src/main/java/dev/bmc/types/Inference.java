package dev.bmc.types;

import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Constant;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Formula;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Spec;
import dev.bmc.frontend.ir.Variable;
import dev.bmc.types.Demands.Need;
import dev.bmc.types.Operations.Operand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** One pass over a spec that gives every expression a node. Each definition is visited once. */
final class Inference implements Expr.Visitor<Operations, Node> {
  private final Findings findings = new Findings();
  private final Demands demands = new Demands();
  private final Unifier unifier = new Unifier(findings);
  private final Annotations annotations;
  private final IdentityHashMap<Local, Node> locals = new IdentityHashMap<>();
  private final Set<Definition> usersOwn = Collections.newSetFromMap(new IdentityHashMap<>());

  /** By variable, constant, definition or call of {@code Gen}. */
  private final IdentityHashMap<Object, Binding> bindings = new IdentityHashMap<>();

  private Inference(Spec spec) {
    annotations = new Annotations(spec.typeAliases(), findings);
    usersOwn.addAll(spec.definitions());
  }

  static Typing of(Spec spec) {
    return new Inference(spec).run(spec);
  }

  private Typing run(Spec spec) {
    Operations top = new Operations(Node.GLOBAL, unifier, demands);
    for (Variable variable : spec.variables()) {
      Type annotated = annotations.of(variable.annotation(), variable.name(), 0);
      bindings.put(variable, new Binding(variable.name(), annotated, top.unknown(), Node.GLOBAL));
    }
    for (Constant constant : spec.constants()) {
      Type annotated = annotations.of(constant.annotation(), constant.name(), constant.arity());
      bindings.put(constant, new Binding(constant.name(), annotated, top.dynamic(), Node.GLOBAL));
    }
    for (Definition definition : spec.definitions()) {
      binding(definition, top);
    }
    for (Formula assumption : spec.assumptions()) {
      predicate(assumption.expr(), top.inner());
    }
    for (Binding binding : bindings.values()) {
      binding.assumeAnyArgumentsIfUnused();
    }
    demands.judge(findings);
    return new InferredTyping(bindings, findings.contradictions(), findings.warnings());
  }

  private Binding binding(Definition definition, Operations outer) {
    Binding binding = bindings.get(definition);
    if (binding == null) {
      boolean inLibrary = demands.inLibrary;
      demands.inLibrary = !usersOwn.contains(definition);
      binding = infer(definition, outer);
      demands.inLibrary = inLibrary;
    }
    return binding;
  }

  private Binding infer(Definition definition, Operations outer) {
    Operations types = outer.inner();
    Type annotated =
        annotations.of(definition.annotation(), definition.name(), definition.parameters().size());
    List<Node> parameters = bind(definition.parameters(), types);
    Node result = types.unknown();
    Node type = parameters.isEmpty() ? result : types.operator(parameters, result);
    Instantiation declared = new Instantiation(types.level);
    if (annotated != null) {
      unifier.join(type, declared.of(annotated, definition.name(), isSetFromOutside(definition)));
    }
    Binding binding = new Binding(definition.name(), annotated, type, outer.level);
    bindings.put(definition, binding);
    unifier.equate(result, definition.body().accept(this, types), definition.body().span());
    binding.generalize();
    for (Node parameter : declared.parameters()) {
      if (parameter.root().containsItself()) {
        findings.contradiction(
            definition.span(),
            definition.name() + " has the type " + annotated + " only if a type contains itself");
      }
    }
    return binding;
  }

  /** A cfg written for TLC gives numbers or strings for a constant of an uninterpreted type. */
  private static boolean isSetFromOutside(Definition definition) {
    return definition.annotation() != null
        && definition.annotation().source() != definition.body().span().source();
  }

  private List<Node> bind(List<Local> parameters, Operations types) {
    List<Node> nodes = new ArrayList<>();
    for (Local parameter : parameters) {
      Node node = types.unknown();
      locals.put(parameter, node);
      nodes.add(node);
    }
    return nodes;
  }

  private Node bind(Expr.Bound bound, Operations types) {
    Node element = types.element(operand(bound.set(), types));
    locals.put(bound.local(), element);
    return element;
  }

  private Operand operand(Expr expr, Operations types) {
    return new Operand(expr, expr.accept(this, types));
  }

  private List<Operand> operands(List<Expr> exprs, Operations types) {
    List<Operand> operands = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      operands.add(operand(expr, types));
    }
    return operands;
  }

  private List<Node> nodes(List<Expr> exprs, Operations types) {
    List<Node> nodes = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      nodes.add(expr.accept(this, types));
    }
    return nodes;
  }

  private void predicate(Expr expr, Operations types) {
    types.need(operand(expr, types), Need.BOOLEAN);
  }

  @Override
  public Node visit(Expr.BoolLiteral e, Operations types) {
    return types.of(Kinds.BOOL);
  }

  @Override
  public Node visit(Expr.IntLiteral e, Operations types) {
    return types.of(Kinds.INT);
  }

  @Override
  public Node visit(Expr.StringLiteral e, Operations types) {
    return types.string(e.value());
  }

  @Override
  public Node visit(Expr.ModelValueLiteral e, Operations types) {
    return types.of(Kinds.MODEL_VALUE);
  }

  @Override
  public Node visit(Expr.VariableRef e, Operations types) {
    Binding binding = bindings.get(e.variable());
    return binding == null ? types.dynamic() : binding.use(types.level);
  }

  @Override
  public Node visit(Expr.ConstantRef e, Operations types) {
    Binding binding = bindings.get(e.constant());
    Node constant = binding == null ? types.dynamic() : binding.use(types.level);
    return e.arguments().isEmpty()
        ? constant
        : types.call(constant, nodes(e.arguments(), types), e.span());
  }

  @Override
  public Node visit(Expr.LocalRef e, Operations types) {
    Node local = locals.get(e.local());
    if (local == null) {
      // The parameter of an instance, seen from one of the instance's definitions.
      local = types.dynamic();
    }
    return e.arguments().isEmpty()
        ? local
        : types.call(local, nodes(e.arguments(), types), e.span());
  }

  @Override
  public Node visit(Expr.Call e, Operations types) {
    List<Operand> arguments = operands(e.arguments(), types);
    Node variant = new BuiltinRules(types, arguments).variantResult(e.definition());
    if (variant != null) {
      return variant;
    }
    Binding binding = binding(e.definition(), types);
    Node type = binding.use(types.level);
    if (arguments.isEmpty()) {
      return type;
    }
    List<Node> signature = type.root().signature;
    for (int i = 0; i < arguments.size(); i++) {
      Operand argument = arguments.get(i);
      if (binding.isInferred()) {
        demands.passOn(binding.parameter(i), argument.type(), argument.span());
      }
      unifier.equate(signature.get(i), argument.type(), argument.span());
    }
    return signature.get(arguments.size());
  }

  @Override
  public Node visit(Expr.Apply e, Operations types) {
    if (e.operator() == Builtin.UNCHANGED && e.arguments().get(0) instanceof Expr.VariableRef) {
      return types.of(Kinds.BOOL);
    }
    Node result = new BuiltinRules(types, operands(e.arguments(), types)).result(e);
    if (e.operator() == Builtin.GEN) {
      bindings.put(e, new Binding("Gen", null, result, Node.GLOBAL));
    }
    return result;
  }

  @Override
  public Node visit(Expr.Lambda e, Operations types) {
    List<Node> parameters = bind(e.parameters(), types);
    return types.operator(parameters, e.body().accept(this, types));
  }

  @Override
  public Node visit(Expr.Let e, Operations types) {
    for (Definition definition : e.definitions()) {
      bindings.remove(definition);
      if (!demands.inLibrary) {
        usersOwn.add(definition);
      }
    }
    for (Definition definition : e.definitions()) {
      binding(definition, types);
    }
    return e.body().accept(this, types);
  }

  @Override
  public Node visit(Expr.Binder e, Operations types) {
    Node element = bind(e.bound(), types);
    if (e.binding() == Expr.Binding.FUNCTION) {
      return types.function(element, e.body().accept(this, types));
    }
    if (isFreshValue(e)) {
      return types.of(Kinds.MODEL_VALUE);
    }
    predicate(e.body(), types);
    return switch (e.binding()) {
      case CHOOSE -> element;
      case FILTER -> types.setOf(element);
      default -> types.of(Kinds.BOOL);
    };
  }

  /** {@code CHOOSE v : v \notin S}, which a cfg replaces by a model value. */
  private static boolean isFreshValue(Expr.Binder e) {
    return e.binding() == Expr.Binding.CHOOSE
        && e.bound().set() instanceof Expr.Apply set
        && set.operator() == Builtin.ANY
        && e.body() instanceof Expr.Apply not
        && not.operator() == Builtin.NOT
        && not.arguments().get(0) instanceof Expr.Apply in
        && in.operator() == Builtin.IN;
  }

  @Override
  public Node visit(Expr.SetMap e, Operations types) {
    for (Expr.Bound bound : e.bounds()) {
      bind(bound, types);
    }
    return types.setOf(e.body().accept(this, types));
  }

  @Override
  public Node visit(Expr.Except e, Operations types) {
    Operand function = operand(e.function(), types);
    Node old = types.at(function, operand(e.key(), types));
    locals.put(e.old(), old);
    unifier.equate(old, e.value().accept(this, types), e.value().span());
    return function.type();
  }

  @Override
  public Node visit(Expr.RecordOf e, Operations types) {
    return types.record(e.fields(), nodes(e.values(), types));
  }

  @Override
  public Node visit(Expr.RecordSet e, Operations types) {
    List<Node> values = new ArrayList<>();
    for (Expr set : e.sets()) {
      values.add(types.element(operand(set, types)));
    }
    return types.setOf(types.record(e.fields(), values));
  }
}
