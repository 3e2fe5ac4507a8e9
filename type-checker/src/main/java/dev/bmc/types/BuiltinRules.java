package dev.bmc.types;

import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.types.Demands.Need;
import dev.bmc.types.Node.Slot;
import dev.bmc.types.Operations.Operand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types of the built-in operators, and of those of the module Variants. */
final class BuiltinRules {
  private final Operations types;
  private final Unifier unifier;
  private final List<Operand> operands;

  BuiltinRules(Operations types, List<Operand> operands) {
    this.types = types;
    this.unifier = types.unifier;
    this.operands = operands;
  }

  Node result(Expr.Apply e) {
    return switch (e.operator()) {
      case NOT, AND, OR, IMPLIES, EQUIVALENT, ENABLED, COMPOSE, ALWAYS, EVENTUALLY, LEADS_TO ->
          all(Need.BOOLEAN, Kinds.BOOL);
      case ACTION_OR_STUTTER, ACTION_AND_CHANGE, WEAK_FAIRNESS, STRONG_FAIRNESS ->
          first(Need.BOOLEAN, Kinds.BOOL);
      case ASSERT ->
          operands.get(0).expr() instanceof Expr.BoolLiteral literal && !literal.value()
              ? types.unknown()
              : first(Need.BOOLEAN, Kinds.BOOL);
      case UNCHANGED, TLC_SET -> types.of(Kinds.BOOL);
      case IF -> {
        types.need(operands.get(0), Need.BOOLEAN);
        yield unifier.join(type(1), type(2));
      }
      case NO_CASE_ARM -> types.unknown();
      case UNSUPPORTED, TLC_GET, JSON_DESERIALIZE, ND_JSON_DESERIALIZE -> types.dynamic();
      case GEN -> {
        types.need(operands.get(0), Need.INTEGER);
        // One type for all the calls of the operator around it, so that their contexts decide it.
        Node generated = types.dynamic();
        generated.level = Node.GLOBAL;
        yield generated;
      }
      case PRIME -> type(0);
      case PRINT -> type(1);
      case TO_STRING, TO_JSON -> types.of(Kinds.STR);

      case EQUAL -> equate(type(0), type(1), e);
      case IN -> equate(type(0), element(1), e);
      case SUBSET_EQ -> equate(element(0), element(1), e);
      case UNION, INTERSECTION, DIFFERENCE -> types.setOf(joined(elements()));
      case POWERSET -> types.setOf(types.setOf(element(0)));
      case BIG_UNION -> types.setOf(types.element(new Operand(operands.get(0).expr(), element(0))));
      case SET_OF -> types.setOf(joined(operandTypes()));
      case PRODUCT -> types.setOf(types.tuple(elements()));
      case FUNCTION_SET -> types.setOf(types.function(element(0), element(1)));
      case PERMUTATIONS -> types.setOf(types.function(element(0), element(0)));
      case STRINGS -> types.setOf(types.of(Kinds.STR));
      case NAT, INT -> types.setOf(types.of(Kinds.INT));
      case ANY -> types.setOf(types.dynamic());
      case CARDINALITY -> first(Need.SET, Kinds.INT);
      case IS_FINITE_SET -> first(Need.SET, Kinds.BOOL);
      case RANDOM_ELEMENT, GUESS -> element(0);

      case PLUS, MINUS, TIMES, POWER, DIVIDE, MODULO, NEGATE -> all(Need.INTEGER, Kinds.INT);
      case LESS, LESS_EQ, GREATER, GREATER_EQ -> all(Need.INTEGER, Kinds.BOOL);
      case RANGE -> types.setOf(all(Need.INTEGER, Kinds.INT));

      case TUPLE -> types.tuple(operandTypes());
      case AT -> types.at(operands.get(0), operands.get(1));
      case DOMAIN -> {
        types.need(operands.get(0), Need.FUNCTION);
        yield types.setOf(unifier.key(type(0)));
      }
      case MAPS_TO -> types.function(type(0), type(1));
      case MERGE -> merge();

      case SEQ -> types.setOf(types.sequenceOf(element(0)));
      case LEN -> first(Need.SEQUENCE, Kinds.INT);
      case HEAD -> item(0);
      case APPEND -> types.sequenceOf(unifier.join(item(0), type(1)));
      case CONCAT -> {
        item(0);
        item(1);
        yield unifier.join(type(0), type(1));
      }
      case TAIL, SUB_SEQ -> {
        item(0);
        for (Operand bound : operands.subList(1, operands.size())) {
          types.need(bound, Need.INTEGER);
        }
        yield type(0);
      }
      case SELECT_SEQ -> {
        Node test = types.call(type(1), List.of(item(0)), operands.get(1).span());
        types.need(new Operand(operands.get(1).expr(), test), Need.BOOLEAN);
        yield types.sequenceOf(item(0));
      }
      case FOLD_SET -> fold(element(2));
      case FOLD_SEQ -> fold(item(2));
    };
  }

  /** Null unless it is an operator of Variants, with a literal tag where it takes one. */
  @Nullable Node variantResult(Definition definition) {
    if (!definition.module().equals("Variants") || operands.isEmpty()) {
      return null;
    }
    if (definition.name().equals("VariantTag")) {
      return first(Need.VARIANT, Kinds.STR);
    }
    if (operands.size() < 2 || !(operands.get(0).expr() instanceof Expr.StringLiteral tag)) {
      return null;
    }
    return switch (definition.name()) {
      case "Variant" -> {
        Node variant = types.of(Kinds.VARIANT);
        variant.putTag(tag.value(), new Slot(type(1), true));
        yield variant;
      }
      case "VariantFilter" -> types.setOf(payload(element(1), tag));
      case "VariantGetUnsafe" -> payload(type(1), tag);
      case "VariantGetOrElse" -> unifier.join(payload(type(1), tag), type(operands.size() - 1));
      default -> null;
    };
  }

  private Node payload(Node variant, Expr.StringLiteral tag) {
    types.demands.add(variant, Need.VARIANT, tag.value(), tag.span());
    return unifier.tag(variant, tag.value());
  }

  /** {@code f @@ g} has the fields of both, so that they differ does not make it partial. */
  private Node merge() {
    types.need(operands.get(0), Need.FUNCTION);
    types.need(operands.get(1), Need.FUNCTION);
    Node both = unifier.join(type(0), type(1));
    both.built &= ~Kinds.FEWER_FIELDS;
    return both;
  }

  private Node fold(Node element) {
    Node next = types.call(type(0), List.of(type(1), element), operands.get(0).span());
    return unifier.join(type(1), next);
  }

  private Node equate(Node left, Node right, Expr e) {
    unifier.equate(left, right, e.span());
    return types.of(Kinds.BOOL);
  }

  private Node all(Need need, int result) {
    for (Operand operand : operands) {
      types.need(operand, need);
    }
    return types.of(result);
  }

  private Node first(Need need, int result) {
    types.need(operands.get(0), need);
    return types.of(result);
  }

  private Node joined(List<Node> alternatives) {
    Node all = types.unknown();
    for (Node alternative : alternatives) {
      all = unifier.join(all, alternative);
    }
    return all;
  }

  private Node type(int index) {
    return operands.get(index).type();
  }

  private Node element(int index) {
    return types.element(operands.get(index));
  }

  private Node item(int index) {
    return types.item(operands.get(index));
  }

  private List<Node> operandTypes() {
    List<Node> all = new ArrayList<>();
    for (Operand operand : operands) {
      all.add(operand.type());
    }
    return all;
  }

  private List<Node> elements() {
    List<Node> all = new ArrayList<>();
    for (Operand operand : operands) {
      all.add(types.element(operand));
    }
    return all;
  }
}
