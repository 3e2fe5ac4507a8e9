package dev.bmc.types;

import dev.bmc.frontend.source.Diagnostic;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A spec's {@code @type} and {@code @typeAlias} comments. An unreadable one binds nothing. */
final class Annotations {
  /** {@code size} counts its parts, with the aliases in it spelt out. */
  record Alias(Type type, int size) {}

  private final Findings findings;
  private final Map<String, Span> aliasTexts = new LinkedHashMap<>();
  private final Map<String, Alias> aliases = new HashMap<>();
  private final Set<String> expanding = new HashSet<>();
  private final IdentityHashMap<Span, @Nullable Type> parsed = new IdentityHashMap<>();

  Annotations(List<Span> aliasComments, Findings findings) {
    this.findings = findings;
    for (Span comment : aliasComments) {
      try {
        AnnotationParser parser = new AnnotationParser(comment, this);
        String name = parser.aliasName();
        aliasTexts.putIfAbsent(name, parser.rest());
      } catch (InputException e) {
        report(e, comment);
      }
    }
    for (Map.Entry<String, Span> alias : aliasTexts.entrySet()) {
      try {
        alias(alias.getKey());
      } catch (InputException e) {
        report(e, alias.getValue());
      }
    }
  }

  /** The annotated type of a name with {@code arity} parameters, if it has a usable one. */
  @Nullable Type of(@Nullable Span annotation, String name, int arity) {
    if (annotation == null) {
      return null;
    }
    if (!parsed.containsKey(annotation)) {
      parsed.put(annotation, parse(annotation));
    }
    Type type = parsed.get(annotation);
    int annotated = type instanceof Type.Operator operator ? operator.parameters().size() : 0;
    if (type != null && annotated != arity) {
      findings.contradiction(
          annotation,
          name + " has " + count(arity) + ", but its annotation " + type + " has " + annotated);
      return null;
    }
    return type;
  }

  private static String count(int parameters) {
    return parameters + (parameters == 1 ? " parameter" : " parameters");
  }

  private @Nullable Type parse(Span annotation) {
    try {
      return new AnnotationParser(annotation, this).wholeType();
    } catch (InputException e) {
      report(e, annotation);
      return null;
    }
  }

  @Nullable Alias alias(String name) {
    Span text = aliasTexts.get(name);
    if (text == null || aliases.containsKey(name)) {
      return aliases.get(name);
    }
    if (!expanding.add(name)) {
      throw new InputException(
          InputException.Kind.TYPE,
          text,
          "cannot read the annotation: the alias " + name + " is defined by itself");
    }
    try {
      AnnotationParser parser = new AnnotationParser(text, this);
      Alias alias = new Alias(parser.wholeType(), parser.size());
      aliases.put(name, alias);
      return alias;
    } finally {
      expanding.remove(name);
    }
  }

  private void report(InputException e, Span comment) {
    Diagnostic cause = e.diagnostics().get(0);
    findings.warning(cause.span() != null ? cause.span() : comment, cause.message());
  }
}
