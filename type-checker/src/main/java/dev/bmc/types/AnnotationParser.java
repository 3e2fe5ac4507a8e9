package dev.bmc.types;

import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Parses one type in Apalache's syntax, where it stands in a comment. */
final class AnnotationParser {
  private static final int MAX_NESTING = 200;
  private static final int MAX_SIZE = 100_000;

  private final Span span;
  private final String text;
  private final Annotations aliases;
  private int at;
  private int nesting;
  private int size;

  AnnotationParser(Span span, Annotations aliases) {
    this.span = span;
    this.text = span.source().text();
    this.aliases = aliases;
    this.at = span.start();
  }

  /** The {@code name =} that starts an alias. */
  String aliasName() {
    String name = name("the name of the alias");
    expect("=");
    return name;
  }

  Span rest() {
    return new Span(span.source(), at, span.end());
  }

  Type wholeType() {
    Type type = type();
    skipBlanks();
    if (at < span.end() && !accept(";")) {
      throw expected("the end of the type");
    }
    return type;
  }

  private Type type() {
    Type first;
    if (accept("(")) {
      List<Type> parameters = types(")");
      if (accept("=>")) {
        return operator(parameters);
      }
      if (parameters.size() != 1) {
        throw expected("=> after an operator's parameters (a tuple is written <<A, B>>)");
      }
      first = parameters.get(0);
    } else {
      first = simpleType();
    }
    Type type = functionFrom(first);
    return accept("=>") ? operator(List.of(type)) : type;
  }

  private Type operator(List<Type> parameters) {
    Type result = functionFrom(simpleType());
    return parameters.isEmpty() ? result : new Type.Operator(parameters, result);
  }

  private Type functionFrom(Type key) {
    if (!accept("->")) {
      return key;
    }
    descend();
    Type value = functionFrom(simpleType());
    nesting--;
    return new Type.Function(key, value);
  }

  private Type nestedType() {
    descend();
    Type type = type();
    nesting--;
    return type;
  }

  private void descend() {
    if (++nesting > MAX_NESTING) {
      throw error(at, "the type is nested more than " + MAX_NESTING + " deep");
    }
  }

  private Type enclosedType() {
    Type type = nestedType();
    expect(")");
    return type;
  }

  private List<Type> types(String close) {
    List<Type> types = new ArrayList<>();
    if (!accept(close)) {
      do {
        types.add(nestedType());
      } while (accept(","));
      expect(close);
    }
    return List.copyOf(types);
  }

  int size() {
    return size;
  }

  private @Nullable Type alias(String name, int start) {
    Annotations.Alias alias = aliases.alias(name);
    if (alias == null) {
      return null;
    }
    size += alias.size();
    if (size > MAX_SIZE) {
      throw error(start, "the type has more than " + MAX_SIZE + " parts");
    }
    return alias.type();
  }

  private Type simpleType() {
    size++;
    if (accept("(")) {
      return enclosedType();
    } else if (accept("<<")) {
      return new Type.Tuple(types(">>"));
    } else if (accept("{")) {
      return record("}");
    } else if (accept("[")) {
      return record("]");
    }
    int start = at;
    if (accept("$")) {
      String name = name("the name of an alias");
      Type alias = alias(name, start);
      if (alias == null) {
        throw error(start, "no @typeAlias defines " + name);
      }
      return alias;
    }
    String name = name("a type");
    return accept("(") ? applied(name) : named(name, start);
  }

  private Type named(String name, int start) {
    for (Type basic : List.of(Type.BOOL, Type.INT, Type.STR)) {
      if (name.equals(basic.toString())) {
        return basic;
      }
    }
    if (name.length() == 1 && Character.isLowerCase(name.charAt(0))) {
      return new Type.Parameter(name);
    }
    if (!isSort(name)) {
      throw error(start, "unknown type " + name);
    }
    Type alias = alias(name, start);
    return alias != null ? alias : new Type.Uninterpreted(name);
  }

  /** The name of an uninterpreted type: capitals, digits and underscores. */
  static boolean isSort(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!(c >= 'A' && c <= 'Z') && c != '_' && !(i > 0 && c >= '0' && c <= '9')) {
        return false;
      }
    }
    return !name.isEmpty();
  }

  private Type applied(String name) {
    Type argument = enclosedType();
    if (name.equals("Set")) {
      return new Type.SetOf(argument);
    } else if (name.equals("Seq")) {
      return new Type.SeqOf(argument);
    } else if (name.equals("Variant") && argument instanceof Type.Parameter rest) {
      return new Type.Variant(Collections.emptySortedMap(), rest);
    }
    SortedMap<String, Type> options = new TreeMap<>();
    options.put(name, argument);
    Type.Parameter rest = null;
    while (rest == null && accept("|")) {
      int start = at;
      String tag = name("a tag");
      if (!accept("(")) {
        rest = rest(tag, "(");
      } else if (options.put(tag, enclosedType()) != null) {
        throw error(start, "the tag " + tag + " is given twice");
      }
    }
    return new Type.Variant(Collections.unmodifiableSortedMap(options), rest);
  }

  private Type record(String close) {
    SortedMap<String, Type> fields = new TreeMap<>();
    Type.Parameter rest = null;
    if (!accept(close)) {
      do {
        skipBlanks();
        int start = at;
        String field = name("a field");
        if (!accept(":")) {
          rest = rest(field, ":");
        } else if (fields.put(field, nestedType()) != null) {
          throw error(start, "the field " + field + " is given twice");
        }
      } while (rest == null && accept(","));
      expect(close);
    }
    return new Type.RecordOf(Collections.unmodifiableSortedMap(fields), close.equals("]"), rest);
  }

  private Type.Parameter rest(String name, String otherwise) {
    if (name.length() > 1 || !Character.isLowerCase(name.charAt(0))) {
      throw expected(otherwise + " after " + name);
    }
    return new Type.Parameter(name);
  }

  private String name(String what) {
    skipBlanks();
    int start = at;
    while (at < span.end()
        && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_')) {
      at++;
    }
    if (at == start) {
      throw expected(what);
    }
    return text.substring(start, at);
  }

  private void expect(String symbol) {
    if (!accept(symbol)) {
      throw expected(symbol);
    }
  }

  private boolean accept(String symbol) {
    skipBlanks();
    boolean found = at + symbol.length() <= span.end() && text.startsWith(symbol, at);
    at += found ? symbol.length() : 0;
    return found;
  }

  /** Also passes the marks that carry a comment over several lines, and the type's own comments. */
  private void skipBlanks() {
    while (at < span.end()) {
      if (text.startsWith("//", at)) {
        int lineEnd = text.indexOf('\n', at);
        at = lineEnd < 0 ? span.end() : Math.min(lineEnd, span.end());
      } else if (text.startsWith("\\*", at)
          || text.startsWith("(*", at)
          || text.startsWith("*)", at)) {
        at += 2;
      } else if (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == '*') {
        at++;
      } else {
        return;
      }
    }
  }

  private InputException expected(String what) {
    return error(at, "expected " + what);
  }

  private InputException error(int offset, String message) {
    Span place = new Span(span.source(), offset, offset);
    return new InputException(
        InputException.Kind.TYPE, place, "cannot read the annotation: " + message);
  }
}
