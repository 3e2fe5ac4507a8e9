package dev.bmc.frontend.grammar;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** Feeds a lexer by UTF-16 unit, unlike ANTLR's own streams, so that its offsets are a span's. */
public final class Characters implements CharStream {
  private final String text;
  private int position;

  public Characters(String text, int start) {
    this.text = text;
    this.position = start;
  }

  /** Passes white space and comments, which nest. It stops at a comment that is never closed. */
  void skipBlanks() {
    while (position < text.length()) {
      char c = text.charAt(position);
      int next = position + 1;
      if (c == '\\' && text.startsWith("*", next)) {
        next = endOfLine(next);
      } else if (c == '(' && text.startsWith("*", next)) {
        next = endOfComment(next + 1);
      } else if (c != ' ' && "\n\r\t\f\u00A0\uFEFF".indexOf(c) < 0) {
        return;
      }
      if (next < 0) {
        return;
      }
      position = next;
    }
  }

  private int endOfLine(int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
      at++;
    }
    return at;
  }

  private int endOfComment(int from) {
    int at = from;
    for (int depth = 1; depth > 0; ) {
      int star = text.indexOf('*', at);
      if (star < 0) {
        return -1;
      }
      boolean opens = star > at && text.charAt(star - 1) == '(';
      boolean closes = !opens && text.startsWith(")", star + 1);
      depth += opens ? 1 : closes ? -1 : 0;
      at = star + (closes ? 2 : 1);
    }
    return at;
  }

  @Override
  public String getText(Interval interval) {
    return text.substring(interval.a, Math.min(interval.b + 1, text.length()));
  }

  @Override
  public void consume() {
    position++;
  }

  @Override
  public int LA(int ahead) {
    int at = position + ahead - 1;
    return at < text.length() ? text.charAt(at) : EOF;
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public int index() {
    return position;
  }

  @Override
  public void seek(int index) {
    position = index;
  }

  @Override
  public int size() {
    return text.length();
  }

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }
}
