package dev.bmc.types;

import dev.bmc.types.Node.Slot;
import java.util.List;
import java.util.Map;

/**
 * Whether the values of a node obey an annotation, looking one level deep. As in TLA+, tuples,
 * sequences and records are functions; and a model value may stand for anything.
 */
final class Conformance {
  private Conformance() {}

  static boolean admits(Type type, Node node) {
    int kinds = node.built & ~Kinds.MODEL_VALUE;
    if (kinds == 0) {
      return true;
    }
    if (node.level == Node.GLOBAL) {
      // An unannotated variable may hold other values at other times.
      return (kinds & admittedKinds(type)) != 0;
    }
    return (kinds & ~admittedKinds(type)) == 0 && admitsShape(type, node);
  }

  /** All its keys give values of one type. */
  static boolean isUniform(Type type) {
    return type instanceof Type.SeqOf || type instanceof Type.Function;
  }

  private static int admittedKinds(Type type) {
    if (type instanceof Type.Basic) {
      return type == Type.BOOL ? Kinds.BOOL : type == Type.INT ? Kinds.INT : Kinds.STR;
    } else if (type instanceof Type.Uninterpreted) {
      return Kinds.UNINTERPRETED;
    } else if (type instanceof Type.SetOf) {
      return Kinds.SET;
    } else if (type instanceof Type.SeqOf) {
      return Kinds.ANY_SEQUENCE;
    } else if (type instanceof Type.Tuple) {
      return Kinds.ANY_SEQUENCE & ~Kinds.EMPTY;
    } else if (type instanceof Type.RecordOf) {
      return Kinds.ANY_RECORD | Kinds.FUNCTION;
    } else if (type instanceof Type.Variant) {
      return Kinds.VARIANT;
    } else if (type instanceof Type.Function) {
      return Kinds.ANY_SEQUENCE | Kinds.ANY_RECORD;
    }
    return Kinds.OPERATOR;
  }

  private static boolean admitsShape(Type type, Node node) {
    if (type instanceof Type.Uninterpreted sort) {
      return node.sorts.equals(List.of(sort.name()));
    } else if (type instanceof Type.Tuple tuple) {
      return node.value != null || node.lengths == 1L << tuple.elements().size();
    } else if (type instanceof Type.RecordOf record) {
      return record.partial() || node.has(Kinds.FUNCTION) || hasFields(record, node);
    } else if (type instanceof Type.Variant variant) {
      return variant.rest() != null || within(node.tags, variant.options());
    } else if (type instanceof Type.Operator operator) {
      return node.signature.size() == operator.parameters().size() + 1;
    }
    return true;
  }

  private static boolean hasFields(Type.RecordOf record, Node node) {
    for (String field : record.fields().keySet()) {
      if (!node.hasSlot(field) && !node.has(Kinds.MORE_FIELDS)) {
        return false;
      }
    }
    return record.rest() != null
        || (!node.has(Kinds.FEWER_FIELDS) && within(node.slots, record.fields()));
  }

  private static boolean within(Map<Object, Slot> slots, Map<String, Type> allowed) {
    for (Map.Entry<Object, Slot> slot : slots.entrySet()) {
      if (slot.getValue().built() && !allowed.containsKey(slot.getKey().toString())) {
        return false;
      }
    }
    return true;
  }
}
