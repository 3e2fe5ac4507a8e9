package dev.bmc.types;

import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.Span;
import dev.bmc.types.Demands.Need;
import dev.bmc.types.Node.Slot;
import java.util.ArrayList;
import java.util.List;

/** The typing rules of building values and taking them apart, at one level of definitions. */
final class Operations {
  /** An expression with its type. */
  record Operand(Expr expr, Node type) {
    Span span() {
      return expr.span();
    }
  }

  final int level;
  final Unifier unifier;
  final Demands demands;

  Operations(int level, Unifier unifier, Demands demands) {
    this.level = level;
    this.unifier = unifier;
    this.demands = demands;
  }

  Operations inner() {
    return new Operations(level + 1, unifier, demands);
  }

  Node of(int kinds) {
    return new Node(level, kinds);
  }

  Node unknown() {
    return of(0);
  }

  Node dynamic() {
    Node node = unknown();
    node.dynamic = true;
    return node;
  }

  /** {@code "x_OF_T"} is of the uninterpreted type T. */
  Node string(String text) {
    int mark = text.lastIndexOf("_OF_");
    if (mark <= 0 || !AnnotationParser.isSort(text.substring(mark + 4))) {
      return of(Kinds.STR);
    }
    Node node = of(Kinds.UNINTERPRETED);
    node.sorts = List.of(text.substring(mark + 4));
    return node;
  }

  Node setOf(Node element) {
    Node set = of(Kinds.SET);
    set.element = element;
    return set;
  }

  Node sequenceOf(Node element) {
    Node sequence = of(Kinds.SEQUENCE);
    sequence.value = element;
    return sequence;
  }

  Node function(Node key, Node value) {
    Node function = of(Kinds.FUNCTION);
    function.key = key;
    function.value = value;
    return function;
  }

  Node tuple(List<Node> elements) {
    if (elements.isEmpty()) {
      return of(Kinds.EMPTY);
    }
    Node tuple = of(Kinds.TUPLE);
    tuple.lengths = 1L << elements.size();
    for (Node element : elements) {
      tuple.putSlot(tuple.slots.size() + 1, new Slot(element, true));
    }
    return tuple;
  }

  Node record(List<String> fields, List<Node> values) {
    Node record = of(Kinds.RECORD);
    for (int i = 0; i < fields.size(); i++) {
      record.putSlot(fields.get(i), new Slot(values.get(i), true));
    }
    return record;
  }

  Node operator(List<Node> parameters, Node result) {
    Node operator = of(Kinds.OPERATOR);
    operator.signature = new ArrayList<>(parameters);
    operator.signature.add(result);
    return operator;
  }

  void need(Operand operand, Need need) {
    demands.add(operand.type(), need, null, operand.span());
  }

  Node element(Operand set) {
    need(set, Need.SET);
    return unifier.element(set.type());
  }

  Node item(Operand sequence) {
    need(sequence, Need.SEQUENCE);
    return unifier.value(sequence.type());
  }

  /** {@code function[key]}. A literal key selects its own field or index. */
  Node at(Operand function, Operand key) {
    Object slot = null;
    if (key.expr() instanceof Expr.StringLiteral field && key.type().root().has(Kinds.STR)) {
      slot = field.value();
    } else if (key.expr() instanceof Expr.IntLiteral index && index.value().bitLength() < 32) {
      slot = index.value().intValue();
    }
    if (slot != null) {
      demands.add(function.type(), Need.FUNCTION, slot, key.span());
      return unifier.slot(function.type(), slot);
    }
    need(function, Need.FUNCTION);
    unifier.equate(unifier.key(function.type()), key.type(), key.span());
    return unifier.value(function.type());
  }

  /** Calls an operator parameter, whose type may not be known yet. */
  Node call(Node operator, List<Node> arguments, Span span) {
    Node result = unknown();
    unifier.equate(operator, operator(arguments, result), span);
    return result;
  }
}
