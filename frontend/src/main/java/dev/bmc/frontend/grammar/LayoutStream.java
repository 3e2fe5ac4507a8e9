package dev.bmc.frontend.grammar;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rule of bulleted lists: an item ends at the first token that is not to the right of
 * its bullet. The parser sees such a token as {@code NEXT_BULLET} or {@code OFFSIDE}. It can look
 * one token ahead only, which is all that the grammar needs.
 */
public final class LayoutStream extends CommonTokenStream {
  private final List<OpenList> lists = new ArrayList<>();
  private int brackets;
  private Token current;

  private static final class OpenList {
    final Token bullet;
    final int brackets;
    boolean itemHasCase;

    OpenList(Token bullet, int brackets) {
      this.bullet = bullet;
      this.brackets = brackets;
    }
  }

  /** The tokens carry their indexes, and end with EOF. */
  public LayoutStream(List<? extends Token> all) {
    super(new ListTokenSource(all));
    tokens.addAll(all);
    fetchedEOF = true;
    p = 0;
    current = tokens.get(0);
  }

  void openList(Token bullet) {
    lists.add(new OpenList(bullet, brackets));
    current = look();
  }

  /** The last item is over, so the next token is {@code LIST_END}. */
  void closeList() {
    current = disguise(tokens.get(p - 1), TlaLexer.LIST_END);
  }

  /** The bullet whose item the next token ends, if it does. */
  public @Nullable Token endedBullet() {
    return current == tokens.get(p) ? null : innermost().bullet;
  }

  @Override
  public Token LT(int ahead) {
    return ahead == 1 ? current : tokens.get(Math.max(p + ahead, 0));
  }

  @Override
  public int LA(int ahead) {
    return LT(ahead).getType();
  }

  @Override
  public void consume() {
    int type = current.getType();
    switch (type) {
      case TlaLexer.LIST_END -> lists.remove(lists.size() - 1);
      case TlaLexer.NEXT_BULLET -> innermost().itemHasCase = false;
      case TlaLexer.LPAREN, TlaLexer.LBRACKET, TlaLexer.LBRACE, TlaLexer.LANGLE -> brackets++;
      case TlaLexer.RPAREN, TlaLexer.RBRACKET, TlaLexer.RBRACE, TlaLexer.RANGLE -> brackets--;
      case TlaLexer.RBRACKET_SUB, TlaLexer.RANGLE_SUB -> brackets--;
      case TlaLexer.CASE -> {
        if (!lists.isEmpty() && innermost().brackets == brackets) {
          innermost().itemHasCase = true;
        }
      }
      default -> {}
    }
    if (type != TlaLexer.LIST_END) {
      p++;
    }
    current = look();
  }

  /** Resumes at a token outside every list. */
  public void resumeAt(int index) {
    lists.clear();
    p = index;
    current = look();
  }

  private Token look() {
    Token next = tokens.get(p);
    if (lists.isEmpty()) {
      return next;
    }
    OpenList list = innermost();
    int offset = next.getCharPositionInLine() - list.bullet.getCharPositionInLine();
    if (offset == 0 && next.getType() == list.bullet.getType()) {
      return disguise(next, TlaLexer.NEXT_BULLET);
    }
    return offset <= 0 || isArmOfOuterCase(next, list) ? disguise(next, TlaLexer.OFFSIDE) : next;
  }

  /** In {@code CASE p -> /\ a [] q -> b}, the list ends at the box wherever that stands. */
  private boolean isArmOfOuterCase(Token next, OpenList list) {
    return next.getType() == TlaLexer.BOX
        && list.brackets == brackets
        && !list.itemHasCase
        && switch (tokens.get(p - 1).getType()) {
          case TlaLexer.NAME, TlaLexer.NUMBER, TlaLexer.DECIMAL, TlaLexer.STRING -> true;
          case TlaLexer.RPAREN, TlaLexer.RBRACKET, TlaLexer.RBRACE, TlaLexer.RANGLE -> true;
          case TlaLexer.POSTFIX, TlaLexer.AT -> true;
          default -> false;
        };
  }

  private OpenList innermost() {
    return lists.get(lists.size() - 1);
  }

  private static Token disguise(Token token, int type) {
    CommonToken disguised = new CommonToken(token);
    disguised.setType(type);
    return disguised;
  }
}
