package dev.bmc.frontend.syntax;

import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Turns the tokens of one source into spans, names and strings. */
final class Tokens {
  private final Source source;

  Tokens(Source source) {
    this.source = source;
  }

  /** A token that stands for no text. */
  static CommonToken marker(int type, int offset) {
    CommonToken marker = new CommonToken(type, "");
    marker.setStartIndex(offset);
    marker.setStopIndex(offset - 1);
    return marker;
  }

  static InputException error(Span span, String message) {
    return new InputException(InputException.Kind.SYNTAX, span, message);
  }

  Span span(Token token) {
    return new Span(source, token.getStartIndex(), token.getStopIndex() + 1);
  }

  Span span(ParserRuleContext rule) {
    return new Span(source, rule.start.getStartIndex(), rule.stop.getStopIndex() + 1);
  }

  Span span(int start, int end) {
    return new Span(source, start, end);
  }

  String text(Token token) {
    return source.text().substring(token.getStartIndex(), token.getStopIndex() + 1);
  }

  Name name(Token token) {
    return new Name(Operator.canonical(text(token)), span(token));
  }

  /** The value of a string literal. */
  String unquote(Token token) {
    String quoted = text(token);
    StringBuilder value = new StringBuilder();
    for (int i = 1; i < quoted.length() - 1; i++) {
      char c = quoted.charAt(i);
      if (c == '\\') {
        int escape = "\"\\tnfr".indexOf(quoted.charAt(++i));
        if (escape < 0) {
          int at = token.getStartIndex() + i - 1;
          throw error(span(at, at + 2), "Unknown escape in a string; write \\\\ for a backslash");
        }
        c = "\"\\\t\n\f\r".charAt(escape);
      } else if (c == '\uFFFD') {
        int at = token.getStartIndex() + i;
        throw error(span(at, at + 1), "This string is not valid UTF-8; save the file as UTF-8");
      }
      value.append(c);
    }
    return value.toString();
  }
}
