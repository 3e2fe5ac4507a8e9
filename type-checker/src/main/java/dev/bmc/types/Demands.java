package dev.bmc.types;

import dev.bmc.frontend.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What operations ask of their operands. It is judged last, when all the values that can reach an
 * operand are known, and is an error only if none of them will do.
 */
final class Demands {
  enum Need {
    BOOLEAN("a Boolean", Kinds.BOOL, Kinds.BOOL),
    INTEGER("an integer", Kinds.INT, Kinds.INT),
    SET("a set", Kinds.SET, Kinds.SET),
    /** TLC takes a string for a sequence. */
    SEQUENCE("a sequence", Kinds.SEQUENCE, Kinds.ANY_SEQUENCE | Kinds.STR),
    FUNCTION("a function", 0, Kinds.ANY_FUNCTION),
    VARIANT("a variant", Kinds.VARIANT, Kinds.VARIANT | Kinds.RECORD);

    private final String description;
    private final int suggests;
    private final int accepts;

    Need(String description, int suggests, int accepts) {
      this.description = description;
      this.suggests = suggests;
      this.accepts = accepts;
    }
  }

  /** {@code slot} is the field, index or tag that is needed too. */
  private record Demand(Node operand, Need need, @Nullable Object slot, Span span) {}

  private final List<Demand> demands = new ArrayList<>();

  /** A library is not the user's to mend, and its operators serve many kinds of value. */
  boolean inLibrary;

  void add(Node operand, Need need, @Nullable Object slot, Span span) {
    Node root = operand.root();
    root.used |= need.suggests;
    if (!inLibrary && (slot != null || !root.has(need.accepts))) {
      demands.add(new Demand(root, need, slot, span));
    }
  }

  /** A parameter that its operator treats in one way only passes that need on to each argument. */
  void passOn(Node parameter, Node argument, Span span) {
    Node root = parameter.root();
    if (root.built != 0 || root.dynamic || argument.root().has(Kinds.MODEL_VALUE)) {
      return;
    }
    for (Need need : List.of(Need.BOOLEAN, Need.INTEGER, Need.SET)) {
      if (root.used == need.suggests) {
        root.checkedAtCalls = true;
        add(argument, need, null, span);
      }
    }
  }

  void judge(Findings findings) {
    for (Demand demand : demands) {
      Node operand = demand.operand().root();
      Node offender = operand.checkedAtCalls ? null : offender(operand, demand);
      if (offender == null) {
        continue;
      }
      String message = describe(demand, TypeReader.ofValues(offender));
      Node.Pin pin = offender.pin;
      if (pin == null || offender.has(Kinds.FEWER_FIELDS)) {
        findings.warning(demand.span(), message);
      } else {
        findings.contradiction(demand.span(), message + ", by the annotation of " + pin.owner());
      }
    }
  }

  /** The operand at one of its operator's calls, if it fails at all of them. */
  private static @Nullable Node offender(Node operand, Demand demand) {
    Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
    ArrayDeque<Node> open = new ArrayDeque<>(4);
    open.push(operand);
    Node offender = null;
    while (!open.isEmpty()) {
      Node node = open.pop().root();
      boolean unknown =
          (node.built == 0 && node.instances.isEmpty()) || (node.anyArgument && node.pin == null);
      if (unknown || node.dynamic || supports(node, demand.need(), demand.slot())) {
        return null;
      }
      if (offender == null && node.built != 0) {
        offender = node;
      }
      if (seen.add(node)) {
        for (Node instance : node.instances) {
          open.push(instance);
        }
      }
    }
    return offender;
  }

  private static boolean supports(Node node, Need need, @Nullable Object slot) {
    if (slot == null) {
      return node.has(need.accepts);
    }
    if (need == Need.VARIANT) {
      // Unannotated, a tag that nothing builds is only a case that does not arise.
      return (node.pin != null && node.pin.type() instanceof Type.Variant variant)
          ? variant.rest() != null || variant.options().containsKey(slot.toString())
          : node.has(need.accepts);
    }
    if (node.hasSlot(slot) || (node.built & Kinds.ANY_FUNCTION) == Kinds.EMPTY) {
      return true;
    }
    if (node.has(Kinds.FUNCTION) && node.key != null) {
      Node key = node.key.root();
      return key.built == 0
          || key.dynamic
          || key.anyArgument
          || !key.instances.isEmpty()
          || key.has(Kinds.UNINTERPRETED | (slot instanceof String ? Kinds.STR : Kinds.INT));
    }
    if (slot instanceof String) {
      return node.has(Kinds.MORE_FIELDS)
          || (node.has(Kinds.VARIANT) && (slot.equals("tag") || slot.equals("value")));
    }
    return node.has(Kinds.SEQUENCE) || (node.has(Kinds.TUPLE) && node.value != null);
  }

  private static String describe(Demand demand, Type found) {
    Object slot = demand.slot();
    if (slot == null) {
      return "expected " + demand.need().description + ", found " + found;
    }
    String what =
        demand.need() == Need.VARIANT ? "tag" : slot instanceof String ? "field" : "index";
    return "no " + what + " " + slot + " in " + found;
  }
}
