package dev.bmc.types;

import dev.bmc.types.Node.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Type} off a node. Where a node contains itself, the inner one is dynamic. */
final class TypeReader {
  /** Shared nodes are spelt out at each place, so a small graph can be a huge type. */
  private static final int MAX_SIZE = 2000;

  private final boolean withUses;
  private final IdentityHashMap<Node, Type.Parameter> parameters = new IdentityHashMap<>();
  private final Set<Node> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());
  private int names;
  private int size;

  private TypeReader(boolean withUses) {
    this.withUses = withUses;
  }

  /** From how values are built and from how they are used. */
  static Type of(Node node) {
    return new TypeReader(true).read(node);
  }

  /** From how values are built only: in an error, the use is what is wrong. */
  static Type ofValues(Node node) {
    return new TypeReader(false).read(node);
  }

  private Type read(@Nullable Node part) {
    if (part == null) {
      return Type.DYNAMIC;
    }
    Node node = part.root();
    if (++size > MAX_SIZE || !enclosing.add(node)) {
      return Type.DYNAMIC;
    }
    List<Type> alternatives = alternatives(node);
    enclosing.remove(node);
    if (!alternatives.isEmpty()) {
      return union(alternatives);
    }
    if (node.dynamic || node.level == Node.GLOBAL || !withUses) {
      return Type.DYNAMIC;
    }
    Type.Parameter parameter = parameters.get(node);
    if (parameter == null) {
      parameter = newParameter();
      parameters.put(node, parameter);
    }
    return parameter;
  }

  private Type.Parameter newParameter() {
    int index = names++;
    return new Type.Parameter((char) ('a' + index % 26) + (index < 26 ? "" : "" + index / 26));
  }

  private List<Type> alternatives(Node node) {
    int kinds = node.built | (withUses ? node.used : 0);
    List<Type> all = new ArrayList<>();
    if ((kinds & Kinds.BOOL) != 0) {
      all.add(Type.BOOL);
    }
    if ((kinds & Kinds.INT) != 0) {
      all.add(Type.INT);
    }
    if ((kinds & Kinds.STR) != 0) {
      all.add(Type.STR);
    }
    for (String sort : node.sorts) {
      all.add(new Type.Uninterpreted(sort));
    }
    if ((kinds & Kinds.SET) != 0) {
      all.add(new Type.SetOf(read(node.element)));
    }
    if ((kinds & Kinds.VARIANT) != 0) {
      all.add(variant(node));
    }
    if (node.has(Kinds.ANY_SEQUENCE | Kinds.RECORD)) {
      addBuiltFunctions(node, all);
    } else if ((kinds & Kinds.ANY_FUNCTION) != 0 && !node.has(Kinds.STR | Kinds.VARIANT)) {
      addUsedFunction(node, all);
    }
    if (!node.signature.isEmpty()) {
      List<Type> signature = new ArrayList<>();
      for (Node part : node.signature) {
        signature.add(read(part));
      }
      Type result = signature.remove(signature.size() - 1);
      all.add(new Type.Operator(List.copyOf(signature), result));
    }
    if ((kinds & Kinds.MODEL_VALUE) != 0) {
      if (all.isEmpty() && node.dynamic) {
        all.add(Type.DYNAMIC);
      }
      all.add(Type.MODEL_VALUE);
    }
    return all;
  }

  private void addBuiltFunctions(Node node, List<Type> all) {
    if (node.has(Kinds.FUNCTION)) {
      boolean sequence = node.has(Kinds.SEQUENCE) || (node.used & Kinds.SEQUENCE) != 0;
      all.add(sequence ? new Type.SeqOf(read(node.value)) : function(node));
      return;
    }
    if (node.has(Kinds.RECORD)) {
      Type.Parameter rest = node.has(Kinds.MORE_FIELDS) ? newParameter() : null;
      all.add(new Type.RecordOf(named(node.slots, true), node.has(Kinds.FEWER_FIELDS), rest));
    }
    if (node.has(Kinds.SEQUENCE) || (node.has(Kinds.TUPLE) && node.value != null)) {
      all.add(new Type.SeqOf(read(node.value)));
    } else if (node.has(Kinds.TUPLE)) {
      List<Type> elements = indexed(node);
      boolean oneLength = Long.bitCount(node.lengths) == 1 && !node.has(Kinds.EMPTY);
      all.add(oneLength ? new Type.Tuple(elements) : new Type.SeqOf(union(elements)));
    } else if (node.has(Kinds.EMPTY)) {
      all.add(new Type.SeqOf(read(node.value)));
    }
  }

  private void addUsedFunction(Node node, List<Type> all) {
    if ((node.used & Kinds.SEQUENCE) != 0) {
      all.add(new Type.SeqOf(read(unknownIfNull(node.value, node))));
    } else if ((node.used & Kinds.RECORD) != 0 && node.value == null) {
      all.add(new Type.RecordOf(named(node.slots, false), false, newParameter()));
    } else if ((node.used & Kinds.FUNCTION) != 0) {
      all.add(function(node));
    } else if ((node.used & Kinds.TUPLE) != 0) {
      List<Type> elements = indexed(node);
      if (elements.size() > 1 && elements.size() == node.slots.size()) {
        all.add(new Type.Tuple(elements));
      } else {
        List<Type> values = new ArrayList<>();
        for (Slot slot : node.slots.values()) {
          values.add(read(slot.node()));
        }
        all.add(new Type.Function(Type.INT, union(values)));
      }
    }
  }

  private Type function(Node node) {
    return new Type.Function(
        read(unknownIfNull(node.key, node)), read(unknownIfNull(node.value, node)));
  }

  private static Node unknownIfNull(@Nullable Node part, Node whole) {
    return part != null ? part : whole.newPart(0);
  }

  private Type variant(Node node) {
    boolean built = node.has(Kinds.VARIANT);
    return new Type.Variant(named(node.tags, !withUses), built ? null : newParameter());
  }

  private SortedMap<String, Type> named(Map<Object, Slot> slots, boolean builtOnly) {
    SortedMap<String, Node> nodes = new TreeMap<>();
    for (Map.Entry<Object, Slot> slot : slots.entrySet()) {
      if (slot.getKey() instanceof String name && (slot.getValue().built() || !builtOnly)) {
        nodes.put(name, slot.getValue().node());
      }
    }
    SortedMap<String, Type> types = new TreeMap<>();
    for (Map.Entry<String, Node> entry : nodes.entrySet()) {
      types.put(entry.getKey(), read(entry.getValue()));
    }
    return Collections.unmodifiableSortedMap(types);
  }

  private List<Type> indexed(Node node) {
    List<Type> elements = new ArrayList<>();
    for (Slot slot = node.slots.get(1);
        slot != null && (slot.built() || !node.has(Kinds.TUPLE));
        slot = node.slots.get(elements.size() + 1)) {
      elements.add(read(slot.node()));
    }
    return List.copyOf(elements);
  }

  private static Type union(List<Type> types) {
    if (types.size() == 1) {
      return types.get(0);
    }
    // Keyed by text: the first call of a record's own equals is slow.
    Map<String, Type> distinct = new LinkedHashMap<>();
    for (Type type : types) {
      for (Type each : type instanceof Type.Union union ? union.alternatives() : List.of(type)) {
        distinct.put(each.toString(), each);
      }
    }
    List<Type> alternatives = List.copyOf(distinct.values());
    return alternatives.size() == 1 ? alternatives.get(0) : new Type.Union(alternatives);
  }
}
