package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.Characters;
import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Lexes one module or expression, and settles the tokens whose meaning depends on others. */
final class Tokenizer {
  private static final int TAB_WIDTH = 8;

  private final Source source;
  private final List<CommonToken> lexed = new ArrayList<>();
  private final BitSet definitionStarts = new BitSet();

  private Tokenizer(Source source) {
    this.source = source;
  }

  /** The tokens from {@code start} to the end of the module that begins there, and then EOF. */
  static List<CommonToken> tokenize(Source source, int start) {
    Tokenizer tokenizer = new Tokenizer(source);
    tokenizer.lex(start);
    tokenizer.measureColumns();
    tokenizer.findDefinitions();
    return tokenizer.classify();
  }

  private void lex(int start) {
    Characters characters = new Characters(source.text(), start);
    TlaLexer lexer = new TlaLexer(characters);

    int openModules = 0;
    int end = start;
    for (Token next = lexer.nextToken(); next.getType() != Token.EOF; next = lexer.nextToken()) {
      CommonToken token = (CommonToken) next;
      Words.classify(token, source.text());
      int type = token.getType();
      if (type == TlaLexer.UNCLOSED_COMMENT) {
        throw Tokens.error(new Tokens(source).span(token), "This comment is never closed with *)");
      } else if (type == TlaLexer.MODULE && typeAt(lexed.size() - 1) == TlaLexer.DASHES) {
        openModules++;
      }
      lexed.add(token);
      end = token.getStopIndex() + 1;
      characters.seek(end);
      if (type == TlaLexer.MODULE_END && --openModules == 0) {
        break;
      }
    }
    lexed.add(Tokens.marker(Token.EOF, end));
  }

  /** Columns decide what a bulleted list holds. They count code points, with SANY's tab stops. */
  private void measureColumns() {
    String text = source.text();
    int at = text.lastIndexOf('\n', lexed.get(0).getStartIndex() - 1) + 1;
    int line = 0;
    int column = 0;
    for (CommonToken token : lexed) {
      for (int start = token.getStartIndex(); at < start; at++) {
        char c = text.charAt(at);
        if (c >= ' ') {
          column += c < Character.MIN_LOW_SURROGATE || c > Character.MAX_LOW_SURROGATE ? 1 : 0;
        } else if (c == '\n' || c == '\r') {
          line++;
          column = 0;
        } else {
          column += c == '\t' ? TAB_WIDTH - column % TAB_WIDTH : 1;
        }
      }
      token.setLine(line);
      token.setCharPositionInLine(column);
    }
  }

  /** Walks back from each {@code ==}, since nothing else marks where a definition begins. */
  private void findDefinitions() {
    Deque<Integer> open = new ArrayDeque<>();
    int lastOpening = 0;
    for (int i = 0; i < lexed.size(); i++) {
      switch (typeAt(i)) {
        case TlaLexer.LPAREN, TlaLexer.LBRACKET -> open.push(i);
        case TlaLexer.RPAREN, TlaLexer.RBRACKET, TlaLexer.RBRACKET_SUB ->
            lastOpening = open.isEmpty() ? i : open.pop();
        case TlaLexer.DEFINED_AS -> {
          int start = headStart(i - 1, lastOpening);
          if (typeAt(start) == TlaLexer.NAME || isPrefix(typeAt(start))) {
            definitionStarts.set(start);
          }
        }
        default -> {}
      }
    }
  }

  private int headStart(int last, int lastOpening) {
    int type = typeAt(last);
    if (type == TlaLexer.RPAREN || type == TlaLexer.RBRACKET) {
      return lastOpening - 1;
    } else if (type == TlaLexer.POSTFIX) {
      return last - 1;
    } else if (type != TlaLexer.NAME || last < 2 || startsLine(last)) {
      return last;
    } else if (isInfix(typeAt(last - 1)) && typeAt(last - 2) == TlaLexer.NAME) {
      return last - 2;
    }
    return isPrefix(typeAt(last - 1)) ? last - 1 : last;
  }

  private List<CommonToken> classify() {
    List<CommonToken> tokens = new ArrayList<>(lexed.size() + definitionStarts.cardinality());
    for (int i = 0; i < lexed.size(); i++) {
      CommonToken token = lexed.get(i);
      if (definitionStarts.get(i)) {
        CommonToken marker = Tokens.marker(TlaLexer.DEFINITION, token.getStartIndex());
        marker.setCharPositionInLine(token.getCharPositionInLine());
        marker.setTokenIndex(tokens.size());
        tokens.add(marker);
      }
      token.setType(typeInContext(i));
      token.setTokenIndex(tokens.size());
      tokens.add(token);
    }
    return tokens;
  }

  private int typeInContext(int i) {
    int type = typeAt(i);
    int before = typeAt(i - 1);
    if (isPrefix(type) || isInfix(type) || type == TlaLexer.POSTFIX) {
      if (before == TlaLexer.BANG) {
        return TlaLexer.NAME;
      }
      // An operator passed by name: the grammar takes any INFIX token as a name.
      return mayPrecedeOperatorName(before) && !startsOperand(i + 1) ? TlaLexer.INFIX : type;
    } else if (type == TlaLexer.STEP && typeAt(i + 1) == TlaLexer.QED) {
      return TlaLexer.QED_STEP;
    } else if (type == TlaLexer.CASE && before == TlaLexer.STEP) {
      return TlaLexer.STEP_CASE;
    } else if (type >= TlaLexer.ASSUME && type <= TlaLexer.WITNESS && isField(i)) {
      return TlaLexer.NAME;
    }
    return type;
  }

  /** A keyword can name a field. */
  private boolean isField(int i) {
    int before = typeAt(i - 1);
    int after = typeAt(i + 1);
    return before == TlaLexer.DOT
        || ((before == TlaLexer.LBRACKET || before == TlaLexer.COMMA)
            && (after == TlaLexer.MAPS_TO || after == TlaLexer.COLON));
  }

  private static boolean mayPrecedeOperatorName(int type) {
    return type == TlaLexer.LPAREN
        || type == TlaLexer.COMMA
        || type == TlaLexer.SUBSTITUTE
        || type == TlaLexer.DEF;
  }

  private boolean startsOperand(int i) {
    return !definitionStarts.get(i)
        && switch (typeAt(i)) {
          case TlaLexer.NAME, TlaLexer.NUMBER, TlaLexer.DECIMAL, TlaLexer.STRING, TlaLexer.AT ->
              true;
          case TlaLexer.LPAREN, TlaLexer.LBRACKET, TlaLexer.LBRACE, TlaLexer.LANGLE -> true;
          case TlaLexer.PREFIX, TlaLexer.BOX, TlaLexer.MINUS, TlaLexer.AND, TlaLexer.OR -> true;
          case TlaLexer.IF, TlaLexer.CASE, TlaLexer.LET, TlaLexer.CHOOSE, TlaLexer.FAIRNESS -> true;
          case TlaLexer.FORALL, TlaLexer.EXISTS, TlaLexer.UNDERSCORE -> true;
          case TlaLexer.TEMPORAL_FORALL, TlaLexer.TEMPORAL_EXISTS -> true;
          default -> false;
        };
  }

  private static boolean isPrefix(int type) {
    return type == TlaLexer.PREFIX || type == TlaLexer.BOX;
  }

  private static boolean isInfix(int type) {
    return switch (type) {
      case TlaLexer.INFIX, TlaLexer.AND, TlaLexer.OR -> true;
      case TlaLexer.EQUALS, TlaLexer.MEMBER, TlaLexer.MINUS -> true;
      default -> false;
    };
  }

  private boolean startsLine(int i) {
    return lexed.get(i).getLine() != lexed.get(i - 1).getLine();
  }

  private int typeAt(int i) {
    return i >= 0 && i < lexed.size() ? lexed.get(i).getType() : Token.EOF;
  }
}
