package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Expression.Place;
import dev.bmc.frontend.pluscal.Expression.Role;
import dev.bmc.frontend.pluscal.Expression.Word;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Runs the grammar over an algorithm, words its errors, and cuts expressions out of its tokens. */
final class Syntax {
  private static final int MAX_DEPTH = 1000;
  private static final int TAB_WIDTH = 8;

  private final Source source;
  private final CommonTokenStream tokens;
  private final int[] columns;

  // The newer character streams count code points, where a Source counts chars.
  @SuppressWarnings("deprecation")
  Syntax(Source source, int start) {
    this.source = source;
    CharStream characters = new org.antlr.v4.runtime.ANTLRInputStream(source.text());
    characters.seek(start);
    this.tokens = new CommonTokenStream(new PlusCalLexer(characters));
    this.columns = columns(source.text());
  }

  PlusCalParser.AlgorithmContext parse() {
    PlusCalParser parser = new ShallowParser();
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    parser.setErrorHandler(new FirstError());
    return parser.algorithm();
  }

  Expression expression(ParserRuleContext context) {
    List<Word> words = new ArrayList<>();
    for (int i = context.start.getTokenIndex(); i <= context.stop.getTokenIndex(); i++) {
      Token token = tokens.get(i);
      int offset = token.getStartIndex();
      Place place = new Place(token.getLine(), columns[offset], columns[token.getStopIndex() + 1]);
      words.add(
          new Word(
              token.getText(), role(i, i == context.start.getTokenIndex()), offset, place, null));
    }
    return new Expression(words);
  }

  private Role role(int index, boolean first) {
    return switch (tokens.get(index).getType()) {
      case PlusCalLexer.NAME, PlusCalLexer.AWAIT, PlusCalLexer.ALGORITHM ->
          !first && isField(index) ? Role.OTHER : Role.NAME;
      case PlusCalLexer.OPEN_PAREN,
          PlusCalLexer.OPEN_BRACKET,
          PlusCalLexer.OPEN_BRACE,
          PlusCalLexer.OPEN_TUPLE ->
          Role.OPEN;
      case PlusCalLexer.CLOSE_PAREN,
          PlusCalLexer.CLOSE_BRACKET,
          PlusCalLexer.CLOSE_BRACE,
          PlusCalLexer.CLOSE_TUPLE ->
          Role.CLOSE;
      case PlusCalLexer.SYMBOL, PlusCalLexer.EQUAL, PlusCalLexer.IN -> Role.OPERATOR;
      default -> Role.OTHER;
    };
  }

  private boolean isField(int index) {
    int before = tokens.get(index - 1).getType();
    int after = tokens.get(index + 1).getType();
    return before == PlusCalLexer.DOT
        || ((before == PlusCalLexer.OPEN_BRACKET || before == PlusCalLexer.COMMA)
            && (after == PlusCalLexer.MAPS_TO || after == PlusCalLexer.COLON));
  }

  private static int[] columns(String text) {
    int[] columns = new int[text.length() + 1];
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int width =
          c == '\t' ? TAB_WIDTH - columns[i] % TAB_WIDTH : Character.isLowSurrogate(c) ? 0 : 1;
      columns[i + 1] = c == '\n' ? 0 : columns[i] + width;
    }
    return columns;
  }

  private final class ShallowParser extends PlusCalParser {
    private int depth;

    ShallowParser() {
      super(tokens);
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
      if (++depth > MAX_DEPTH) {
        int at = getCurrentToken().getStartIndex();
        throw new UnsupportedException(
            new Span(source, at, at), "the algorithm is nested too deeply");
      }
      super.enterRule(context, state, rule);
    }

    @Override
    public void exitRule() {
      depth--;
      super.exitRule();
    }
  }

  private final class FirstError extends DefaultErrorStrategy {
    @Override
    public void sync(Parser parser) {}

    @Override
    public Token recoverInline(Parser parser) {
      throw unexpected(parser.getCurrentToken(), parser);
    }

    @Override
    public void reportError(Parser parser, RecognitionException error) {
      throw unexpected(error.getOffendingToken(), parser);
    }

    private InputException unexpected(Token token, Parser parser) {
      String message =
          switch (token.getType()) {
            case Token.EOF -> "the file ends inside the algorithm";
            case PlusCalLexer.CLOSE_COMMENT -> "the comment ends inside the algorithm";
            case PlusCalLexer.OPEN_STRING -> "this string is not closed on its line";
            default ->
                "unexpected '" + token.getText() + "' in the algorithm" + hint(token, parser);
          };
      return Faults.at(source, token.getStartIndex(), message);
    }

    private String hint(Token token, Parser parser) {
      IntervalSet expected = parser.getExpectedTokens();
      boolean inStatement =
          switch (token.getType()) {
            case PlusCalLexer.ASSIGN,
                PlusCalLexer.COLON,
                PlusCalLexer.NAME,
                PlusCalLexer.IF,
                PlusCalLexer.EITHER,
                PlusCalLexer.WHILE,
                PlusCalLexer.WITH,
                PlusCalLexer.CALL,
                PlusCalLexer.RETURN,
                PlusCalLexer.GOTO,
                PlusCalLexer.PRINT,
                PlusCalLexer.ASSERT,
                PlusCalLexer.AWAIT,
                PlusCalLexer.SKIP_ ->
                true;
            default -> false;
          };
      boolean blockMayEnd =
          expected.contains(PlusCalLexer.END) || expected.contains(PlusCalLexer.CLOSE_BRACE);
      if (inStatement && blockMayEnd) {
        return ": is a ';' missing before this statement?";
      }
      if (expected.contains(PlusCalLexer.NUMBER)) {
        return ": expected an expression";
      }
      if (expected.contains(PlusCalLexer.ASSIGN) || expected.contains(PlusCalLexer.COLON)) {
        return ": expected ':='";
      }
      if (expected.contains(PlusCalLexer.SKIP_)) {
        return ": expected a statement";
      }
      List<String> names = new ArrayList<>();
      for (int type : expected.toList()) {
        String literal = parser.getVocabulary().getLiteralName(type);
        if (literal != null) {
          names.add(literal);
        }
      }
      if (expected.contains(PlusCalLexer.NAME) || names.isEmpty()) {
        return expected.contains(PlusCalLexer.NAME) ? ": expected a name" : "";
      }
      return ": expected " + String.join(" or ", names);
    }
  }
}
