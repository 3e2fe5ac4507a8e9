package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.LayoutStream;
import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Words the syntax errors of TLA+. */
final class TlaErrors extends ErrorReporter {
  private final Tokens tokens;
  private final LayoutStream stream;

  TlaErrors(Tokens tokens, LayoutStream stream) {
    this.tokens = tokens;
    this.stream = stream;
  }

  @Override
  InputException unexpected(Parser parser) {
    ParserRuleContext rule = parser.getContext();
    String expected = describe(parser.getExpectedTokens(), rule);
    boolean bracket =
        rule instanceof TlaParser.EnclosedContext || rule instanceof TlaParser.ArgumentsContext;
    if (bracket && rule.start != parser.getCurrentToken()) {
      expected += " for the '" + tokens.text(rule.start) + "' at " + place(rule.start);
    }
    return expected(expected);
  }

  InputException expected(String what) {
    Token found = stream.get(stream.index());
    String message =
        switch (found.getType()) {
          case TlaLexer.UNKNOWN -> unknownCharacter(found);
          case TlaLexer.DEFINED_AS -> "Expected " + what + ", found '=='; equality is '='";
          default -> "Expected " + what + ", found " + describe(found) + layoutHint();
        };
    return Tokens.error(tokens.span(found), message);
  }

  private String unknownCharacter(Token token) {
    int character = tokens.span(token).source().text().codePointAt(token.getStartIndex());
    if (character == '"') {
      return "This string is not closed on its line";
    } else if (character == 0xFFFD) {
      return "This byte is not valid UTF-8; save the file as UTF-8";
    }
    boolean plain = character > ' ' && character < 0x7F;
    return "TLA+ has no use for the character "
        + (plain ? "'" + (char) character + "'" : String.format(Locale.ROOT, "U+%04X", character));
  }

  private String describe(Token found) {
    return switch (found.getType()) {
      case Token.EOF -> "the end of the text";
      case TlaLexer.MODULE_END -> "the end of the module";
      case TlaLexer.DASHES -> "a line of dashes";
      case TlaLexer.DEFINITION ->
          "the definition that starts with '" + tokens.text(stream.get(stream.index() + 1)) + "'";
      default -> "'" + tokens.text(found) + "'";
    };
  }

  private String layoutHint() {
    Token bullet = stream.endedBullet();
    int type = stream.get(stream.index()).getType();
    if (bullet == null
        || type == Token.EOF
        || type == TlaLexer.MODULE_END
        || type == TlaLexer.DEFINITION) {
      return "";
    }
    return "; a list item ends at the first token that is not to the right of its bullet, the '"
        + tokens.text(bullet)
        + "' at "
        + place(bullet);
  }

  private String place(Token token) {
    Position position = tokens.span(token).position();
    return "line " + position.line() + ", column " + position.column();
  }

  private static String describe(IntervalSet types, ParserRuleContext rule) {
    if (rule instanceof TlaParser.UnitContext) {
      return "a definition or INSTANCE after LOCAL";
    } else if (types.contains(TlaLexer.NUMBER) && types.contains(TlaLexer.STRING)) {
      return "an expression";
    } else if (types.contains(TlaLexer.NAME)) {
      return "a name";
    } else if (types.contains(TlaLexer.QED_STEP)) {
      return "a proof step or QED";
    }
    List<String> names = new ArrayList<>();
    for (int type : types.toArray()) {
      names.add(describe(type));
    }
    return String.join(" or ", names);
  }

  private static String describe(int type) {
    return switch (type) {
      case TlaLexer.DEFINITION -> "a definition";
      case TlaLexer.DASHES -> "'----'";
      case TlaLexer.DEFINED_AS -> "'=='";
      case TlaLexer.ARROW -> "'->'";
      case TlaLexer.MAPS_TO -> "'|->'";
      case TlaLexer.SUBSTITUTE -> "'<-'";
      case TlaLexer.RANGLE -> "'>>'";
      case TlaLexer.RANGLE_SUB -> "'>>_'";
      default -> TlaLexer.VOCABULARY.getDisplayName(type);
    };
  }
}
