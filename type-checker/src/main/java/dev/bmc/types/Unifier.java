package dev.bmc.types;

import dev.bmc.frontend.source.Span;
import dev.bmc.types.Node.Slot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Merges nodes, and gives access to their parts. Unlike values form a union. */
final class Unifier {
  /** {@code place} is where to report a contradiction; null makes a union instead. */
  private record Pair(Node left, Node right, @Nullable Span place) {}

  private final Findings findings;
  private final ArrayDeque<Pair> pending = new ArrayDeque<>();
  private final List<Node> merged = new ArrayList<>();

  Unifier(Findings findings) {
    this.findings = findings;
  }

  /** The two stand for the same values, so each must obey the other's annotation. */
  void equate(Node left, Node right, Span place) {
    pending.add(new Pair(left, right, place));
    drain();
  }

  /** The type of a value that is one or the other. */
  Node join(Node left, Node right) {
    pending.add(new Pair(left, right, null));
    drain();
    return left.root();
  }

  Node element(Node set) {
    Node root = set.root();
    root.used |= Kinds.SET;
    if (root.element == null) {
      root.element = root.newPart(0);
    }
    return root.element;
  }

  Node key(Node function) {
    Node root = function.root();
    root.used |= Kinds.FUNCTION;
    if (root.key == null) {
      root.key = root.newPart(keyKinds(root.built));
    }
    return root.key;
  }

  /** What the function gives at a key that is not known. */
  Node value(Node function) {
    Node root = function.root();
    root.used |= Kinds.FUNCTION;
    Node value = root.value;
    if (value == null) {
      value = root.newPart(0);
      root.value = value;
      collapse(root.slots, value, null);
      drain();
    }
    return value;
  }

  Node slot(Node function, Object name) {
    Node root = function.root();
    root.used |= name instanceof String ? Kinds.RECORD : Kinds.TUPLE;
    Slot slot = root.slots.get(name);
    if (slot == null) {
      slot = new Slot(root.value != null ? root.value : root.newPart(0), false);
      root.putSlot(name, slot);
    }
    return slot.node();
  }

  Node tag(Node variant, String name) {
    Node root = variant.root();
    root.used |= Kinds.VARIANT;
    Slot slot = root.tags.get(name);
    if (slot == null) {
      slot = new Slot(root.newPart(0), false);
      root.putTag(name, slot);
    }
    return slot.node();
  }

  private void drain() {
    while (!pending.isEmpty()) {
      Pair pair = pending.remove();
      Node left = pair.left().root();
      Node right = pair.right().root();
      if (left == right) {
        continue;
      }
      // Merging the smaller into the larger keeps the whole near linear.
      if (left.slots.size() >= right.slots.size()) {
        merge(left, right, pair.place());
      } else {
        merge(right, left, pair.place());
      }
    }
    for (Node node : merged) {
      node.root().spread();
    }
    merged.clear();
  }

  private void merge(Node kept, Node gone, @Nullable Span place) {
    if (!obeys(kept, gone, place) || !obeys(gone, kept, place)) {
      kept.pin = null;
    } else if (kept.pin == null) {
      kept.pin = gone.pin;
    }
    if (kept.has(Kinds.RECORD) && gone.has(Kinds.RECORD) && !sameFields(kept, gone)) {
      kept.built |= Kinds.FEWER_FIELDS;
    }
    Span uniform = kept.pin != null && Conformance.isUniform(kept.pin.type()) ? place : null;
    if (kept.value == null && gone.value != null) {
      collapse(kept.slots, gone.value, uniform);
    } else if (kept.value != null && gone.value == null) {
      collapse(gone.slots, kept.value, uniform);
    }
    addKeys(kept, gone, uniform);
    addKeys(gone, kept, uniform);
    gone.parent = kept;
    kept.level = Math.min(kept.level, gone.level);
    kept.dynamic |= gone.dynamic;
    kept.built |= gone.built;
    kept.used |= gone.used;
    kept.lengths |= gone.lengths;
    for (String sort : gone.sorts) {
      if (!kept.sorts.contains(sort)) {
        kept.sorts = new ArrayList<>(kept.sorts);
        kept.sorts.add(sort);
      }
    }
    for (Node instance : gone.instances) {
      kept.addInstance(instance);
    }
    mergeParts(kept, gone, place);
    merged.add(kept);
  }

  private void mergeParts(Node kept, Node gone, @Nullable Span place) {
    kept.element = both(kept.element, gone.element, place);
    kept.key = both(kept.key, gone.key, place);
    kept.value = both(kept.value, gone.value, place);
    for (Map.Entry<Object, Slot> slot : gone.slots.entrySet()) {
      kept.putSlot(slot.getKey(), both(kept.slots.get(slot.getKey()), slot.getValue(), place));
    }
    for (Map.Entry<Object, Slot> tag : gone.tags.entrySet()) {
      kept.putTag(tag.getKey(), both(kept.tags.get(tag.getKey()), tag.getValue(), place));
    }
    if (kept.signature.isEmpty()) {
      kept.signature = gone.signature;
    } else if (kept.signature.size() == gone.signature.size()) {
      for (int i = 0; i < kept.signature.size(); i++) {
        pending.add(new Pair(kept.signature.get(i), gone.signature.get(i), place));
      }
    }
  }

  private @Nullable Node both(@Nullable Node left, @Nullable Node right, @Nullable Span place) {
    if (left != null && right != null) {
      pending.add(new Pair(left, right, place));
    }
    return left != null ? left : right;
  }

  private Slot both(@Nullable Slot left, Slot right, @Nullable Span place) {
    if (left == null) {
      return right;
    }
    pending.add(new Pair(left.node(), right.node(), place));
    return left.built() ? left : right;
  }

  private void collapse(Map<Object, Slot> slots, Node value, @Nullable Span place) {
    for (Slot slot : slots.values()) {
      pending.add(new Pair(value, slot.node(), place));
    }
  }

  private void addKeys(Node function, Node other, @Nullable Span place) {
    int kinds = keyKinds(other.built);
    if (function.key != null && other.key == null && kinds != 0) {
      pending.add(new Pair(function.key, other.newPart(kinds), place));
    }
  }

  private boolean obeys(Node annotated, Node other, @Nullable Span place) {
    Node.Pin pin = annotated.pin;
    if (pin == null || Conformance.admits(pin.type(), other)) {
      return true;
    }
    if (place != null) {
      findings.contradiction(
          place,
          "expected "
              + pin.type()
              + " by the annotation of "
              + pin.owner()
              + ", found "
              + TypeReader.ofValues(other));
    }
    return false;
  }

  private static int keyKinds(int kinds) {
    return ((kinds & (Kinds.TUPLE | Kinds.SEQUENCE)) != 0 ? Kinds.INT : 0)
        | ((kinds & Kinds.RECORD) != 0 ? Kinds.STR : 0);
  }

  private static boolean sameFields(Node left, Node right) {
    return hasFieldsOf(left, right) && hasFieldsOf(right, left);
  }

  private static boolean hasFieldsOf(Node record, Node other) {
    if (record.has(Kinds.MORE_FIELDS)) {
      return true;
    }
    for (Map.Entry<Object, Slot> slot : other.slots.entrySet()) {
      Object name = slot.getKey();
      if (name instanceof String && slot.getValue().built() && !record.hasSlot(name)) {
        return false;
      }
    }
    return true;
  }
}
