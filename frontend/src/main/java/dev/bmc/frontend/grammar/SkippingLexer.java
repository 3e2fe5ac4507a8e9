package dev.bmc.frontend.grammar;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;

/**
 * A lexer over {@link Characters} that never sees white space or comments. They are most of a
 * spec's text, and nested comments are not regular. Its tokens' lines and columns mean nothing.
 */
public abstract class SkippingLexer extends Lexer {
  protected SkippingLexer(CharStream characters) {
    super(characters);
  }

  @Override
  public Token nextToken() {
    ((Characters) _input).skipBlanks();
    return super.nextToken();
  }
}
