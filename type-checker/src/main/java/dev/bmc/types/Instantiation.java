package dev.bmc.types;

import dev.bmc.types.Node.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the nodes for one use of a name, from its annotation or from its inferred type. */
final class Instantiation {
  /** Types can double with each definition; what lies past this many nodes is dynamic. */
  private static final int MAX_NODES = 1000;

  private final int level;
  private final IdentityHashMap<Node, Node> copies = new IdentityHashMap<>(8);
  private final Map<String, Node> parameters = new HashMap<>();
  private int size;

  Instantiation(int level) {
    this.level = level;
  }

  /** Copies all that is above {@code sharedLevel}, and shares the rest. */
  Node copy(Node original, int sharedLevel) {
    Node node = original.root();
    if (node.level <= sharedLevel) {
      return node;
    }
    Node copy = copies.get(node);
    if (copy != null) {
      return copy;
    }
    copy = new Node(level, 0);
    copies.put(node, copy);
    node.addInstance(copy);
    if (++size > MAX_NODES) {
      copy.dynamic = true;
      return copy;
    }
    copy.dynamic = node.dynamic;
    copy.built = node.built;
    copy.used = node.used;
    copy.lengths = node.lengths;
    copy.pin = node.pin;
    copy.sorts = node.sorts;
    copyParts(node, copy, sharedLevel);
    return copy;
  }

  private void copyParts(Node node, Node copy, int sharedLevel) {
    copy.element = copyPart(node.element, sharedLevel);
    copy.key = copyPart(node.key, sharedLevel);
    copy.value = copyPart(node.value, sharedLevel);
    for (Map.Entry<Object, Slot> slot : node.slots.entrySet()) {
      copy.putSlot(slot.getKey(), copySlot(slot.getValue(), sharedLevel));
    }
    for (Map.Entry<Object, Slot> tag : node.tags.entrySet()) {
      copy.putTag(tag.getKey(), copySlot(tag.getValue(), sharedLevel));
    }
    if (!node.signature.isEmpty()) {
      copy.signature = new ArrayList<>();
      for (Node part : node.signature) {
        copy.signature.add(copy(part, sharedLevel));
      }
    }
  }

  private @Nullable Node copyPart(@Nullable Node part, int sharedLevel) {
    return part == null ? null : copy(part, sharedLevel);
  }

  private Slot copySlot(Slot slot, int sharedLevel) {
    return new Slot(copy(slot.node(), sharedLevel), slot.built());
  }

  /** The nodes that stand for the annotation's type parameters. */
  Collection<Node> parameters() {
    return parameters.values();
  }

  /**
   * Nodes pinned to {@code type}.
   *
   * @param anySort values of any kind may stand for an uninterpreted type
   */
  Node of(Type type, String owner, boolean anySort) {
    Node node = new Node(level, 0);
    if (type instanceof Type.Parameter parameter) {
      Node known = parameters.putIfAbsent(parameter.name(), node);
      return known != null ? known : node;
    }
    if (++size > MAX_NODES || (anySort && type instanceof Type.Uninterpreted)) {
      node.dynamic = true;
      return node;
    }
    node.pin = new Node.Pin(owner, type);
    if (type instanceof Type.Basic) {
      node.built = type == Type.BOOL ? Kinds.BOOL : type == Type.INT ? Kinds.INT : Kinds.STR;
    } else if (type instanceof Type.Uninterpreted sort) {
      node.built = Kinds.UNINTERPRETED;
      node.sorts = List.of(sort.name());
    } else if (type instanceof Type.SetOf set) {
      node.built = Kinds.SET;
      node.element = of(set.element(), owner, anySort);
    } else if (type instanceof Type.SeqOf sequence) {
      node.built = Kinds.SEQUENCE;
      node.key = of(Type.INT, owner, anySort);
      node.value = of(sequence.element(), owner, anySort);
    } else if (type instanceof Type.Function function) {
      node.built = Kinds.FUNCTION;
      node.key = of(function.key(), owner, anySort);
      node.value = of(function.value(), owner, anySort);
    } else if (type instanceof Type.Tuple tuple) {
      node.built = Kinds.TUPLE;
      node.lengths = 1L << tuple.elements().size();
      for (Type element : tuple.elements()) {
        node.putSlot(node.slots.size() + 1, new Slot(of(element, owner, anySort), true));
      }
    } else if (type instanceof Type.RecordOf record) {
      node.built =
          Kinds.RECORD
              | (record.partial() ? Kinds.FEWER_FIELDS : 0)
              | (record.rest() != null ? Kinds.MORE_FIELDS : 0);
      for (Map.Entry<String, Type> field : record.fields().entrySet()) {
        node.putSlot(field.getKey(), new Slot(of(field.getValue(), owner, anySort), true));
      }
    } else if (type instanceof Type.Variant variant) {
      node.built = Kinds.VARIANT;
      for (Map.Entry<String, Type> option : variant.options().entrySet()) {
        node.putTag(option.getKey(), new Slot(of(option.getValue(), owner, anySort), true));
      }
    } else if (type instanceof Type.Operator operator) {
      node.built = Kinds.OPERATOR;
      node.signature = new ArrayList<>();
      for (Type parameter : operator.parameters()) {
        node.signature.add(of(parameter, owner, anySort));
      }
      node.signature.add(of(operator.result(), owner, anySort));
    }
    return node;
  }
}
