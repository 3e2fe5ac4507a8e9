package dev.bmc.frontend.syntax;

import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/** Stops a parser at its first error. Whoever calls the parser decides where to resume. */
abstract class ErrorReporter implements ANTLRErrorStrategy {

  /** The exception for the parser's current token. */
  abstract RuntimeException unexpected(Parser parser);

  @Override
  public Token recoverInline(Parser parser) {
    throw unexpected(parser);
  }

  @Override
  public void reportError(Parser parser, RecognitionException cause) {
    throw unexpected(parser);
  }

  @Override
  public void recover(Parser parser, RecognitionException cause) {
    throw unexpected(parser);
  }

  @Override
  public boolean inErrorRecoveryMode(Parser parser) {
    return false;
  }

  @Override
  public void reset(Parser parser) {}

  @Override
  public void sync(Parser parser) {}

  @Override
  public void reportMatch(Parser parser) {}
}
