package dev.bmc.types;

import org.jspecify.annotations.Nullable;

/** What is known of a name: its annotation if it has one, else its inferred node. */
final class Binding {
  private final String name;
  private final @Nullable Type annotated;
  private final Node node;
  private final int outerLevel;
  private boolean polymorphic;

  Binding(String name, @Nullable Type annotated, Node node, int outerLevel) {
    this.name = name;
    this.annotated = annotated;
    this.node = node;
    this.outerLevel = outerLevel;
  }

  /** Until its body is finished, a definition's recursive calls share its one type. */
  void generalize() {
    polymorphic = true;
  }

  Node use(int level) {
    if (annotated != null) {
      return new Instantiation(level).of(annotated, name, false);
    }
    return polymorphic ? new Instantiation(level).copy(node, outerLevel) : node;
  }

  boolean isInferred() {
    return polymorphic && annotated == null;
  }

  Node parameter(int index) {
    return node.root().signature.get(index);
  }

  /** With no call to tell, an operator's parameters may be anything. */
  void assumeAnyArgumentsIfUnused() {
    Node root = node.root();
    if (isInferred() && root.instances.isEmpty()) {
      for (int i = 0; i + 1 < root.signature.size(); i++) {
        root.signature.get(i).root().expectAnything();
      }
    }
  }

  Type type() {
    return annotated != null ? annotated : TypeReader.of(node);
  }
}
