package dev.bmc.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A type under inference: a class of a union-find forest, with room for every kind of value at
 * once, so that merging two never fails. Only a root's fields mean anything.
 *
 * <p>No part has a higher level than its whole, and every part of a dynamic node is dynamic.
 */
final class Node {
  /** The level of what belongs to the whole spec, and is never polymorphic. */
  static final int GLOBAL = 0;

  /** What an annotation, written on {@code owner}, says of one node. */
  record Pin(String owner, Type type) {}

  /** A field, an index or a tag; it is not {@code built} when it is only ever read. */
  record Slot(Node node, boolean built) {}

  @Nullable Node parent;

  /** How many definitions enclose the outermost place that shares this node. */
  int level;

  /** Values of unknown kinds may arrive, so nothing done to it is an error. */
  boolean dynamic;

  /** The {@link Kinds} of the values that the spec builds here. */
  int built;

  /** The {@link Kinds} that operations expect here. */
  int used;

  /** Bit n says that there are tuples of length n, modulo 64. */
  long lengths;

  @Nullable Pin pin;
  List<String> sorts = List.of();
  @Nullable Node element;
  @Nullable Node key;

  /** What any key gives. Once it exists, every slot is merged with it. */
  @Nullable Node value;

  /** By field name or by integer index. */
  Map<Object, Slot> slots = Map.of();

  Map<Object, Slot> tags = Map.of();

  /** An operator's parameters, then its result. */
  List<Node> signature = List.of();

  /** Its copies at the calls of the polymorphic definition that it belongs to. */
  List<Node> instances = List.of();

  /** It is a parameter whose misuse is reported at each call, so not in the body too. */
  boolean checkedAtCalls;

  /** It is part of a parameter of an operator that is never called. */
  boolean anyArgument;

  Node(int level, int built) {
    this.level = level;
    this.built = built;
  }

  Node root() {
    Node root = this;
    while (root.parent != null) {
      root = root.parent;
    }
    for (Node node = this; node.parent != null; ) {
      Node next = node.parent;
      node.parent = root;
      node = next;
    }
    return root;
  }

  boolean has(int kinds) {
    return (built & kinds) != 0;
  }

  boolean hasSlot(Object name) {
    Slot slot = slots.get(name);
    return slot != null && slot.built();
  }

  Node newPart(int kinds) {
    Node part = new Node(level, kinds);
    part.dynamic = dynamic;
    return part;
  }

  void putSlot(Object name, Slot slot) {
    if (slots.isEmpty()) {
      slots = new HashMap<>();
    }
    slots.put(name, slot);
  }

  void putTag(Object name, Slot slot) {
    if (tags.isEmpty()) {
      tags = new HashMap<>();
    }
    tags.put(name, slot);
  }

  void addInstance(Node instance) {
    if (instances.isEmpty()) {
      instances = new ArrayList<>();
    }
    instances.add(instance);
  }

  List<Node> parts() {
    List<Node> parts = new ArrayList<>(signature);
    if (element != null) {
      parts.add(element);
    }
    if (key != null) {
      parts.add(key);
    }
    if (value != null) {
      parts.add(value);
    }
    for (Slot slot : slots.values()) {
      parts.add(slot.node());
    }
    for (Slot tag : tags.values()) {
      parts.add(tag.node());
    }
    return parts;
  }

  /**
   * Marks this root and its parts, as far as they belong to one definition, as open to any
   * argument.
   */
  void expectAnything() {
    if (level > GLOBAL && !anyArgument) {
      anyArgument = true;
      for (Node part : parts()) {
        part.root().expectAnything();
      }
    }
  }

  boolean containsItself() {
    Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    ArrayDeque<Node> open = new ArrayDeque<>(parts());
    while (!open.isEmpty()) {
      Node part = open.pop().root();
      if (seen.add(part)) {
        open.addAll(part.parts());
      }
    }
    return seen.contains(this);
  }

  /** Restores the invariant between this root and its parts. */
  void spread() {
    if (level == GLOBAL) {
      // An annotation binds its owner, not the unannotated variables that get the owner's values.
      pin = null;
    }
    if (((built | used) & (Kinds.SET | Kinds.ANY_FUNCTION | Kinds.OPERATOR)) == 0) {
      return;
    }
    for (Node each : parts()) {
      Node part = each.root();
      if (part.level > level || (dynamic && !part.dynamic)) {
        part.level = Math.min(part.level, level);
        part.dynamic |= dynamic;
        part.spread();
      }
    }
  }
}
